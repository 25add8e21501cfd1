# wishdir.wasm: the library and glue.c, with the functions that exports.txt names.
cmake_minimum_required(VERSION 3.21)
project(wishdir_wasm LANGUAGES C)

# jsmn.h is taken alone, since the host's C library lies beside it.
find_file(jsmn_header jsmn.h PATHS /usr/include /usr/local/include)
if(jsmn_header)
  configure_file(${jsmn_header} jsmn/jsmn.h COPYONLY)
  set(JSMN_INCLUDE_DIR ${PROJECT_BINARY_DIR}/jsmn)
endif()

set(WISHDIR_IO ON CACHE BOOL "")
set(WISHDIR_XML OFF CACHE BOOL "")
add_subdirectory(../../.. wishdir EXCLUDE_FROM_ALL)

# There is no file system. The readers and writers are built for size, and the core for speed.
get_target_property(io_sources wishdir_io SOURCES)
list(FILTER io_sources EXCLUDE REGEX "/(system_[a-z]+|source_file|output_file)\\.c$")
set_target_properties(wishdir_io PROPERTIES SOURCES "${io_sources}")
target_compile_options(wishdir_io PRIVATE -Oz)

set(exports ${PROJECT_SOURCE_DIR}/../src/generated/exports.txt)
add_executable(wishdir_wasm glue.c)
wishdir_set_flags(wishdir_wasm)
set_target_properties(wishdir_wasm PROPERTIES OUTPUT_NAME wishdir SUFFIX .wasm LINK_DEPENDS ${exports})
target_link_libraries(wishdir_wasm PRIVATE wishdir_io)
# With the stack first, an overflow traps instead of overwriting data. At any other level
# than -O0, clang would run whichever wasm-opt it found.
target_link_options(wishdir_wasm PRIVATE -O0 -mexec-model=reactor @${exports}
  -Wl,--export=calloc,--export=free,--strip-all
  -Wl,--stack-first,-z,stack-size=1048576,--max-memory=2147483648)
