# The npm package's two modules: wishdir.wasm is the core, and wishdir-io.wasm adds wishdir_io.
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

# There is no file system, and the module has no room for the reports.
get_target_property(io_sources wishdir_io SOURCES)
list(FILTER io_sources EXCLUDE REGEX "/(system_[a-z]+|source_file|output_file|report/.*)\\.c$")
# The browser parses XML.
list(TRANSFORM io_sources REPLACE "^.*/xml_expat\\.c$" ${PROJECT_SOURCE_DIR}/xml_host.c)
set_target_properties(wishdir_io PROPERTIES SOURCES "${io_sources}")

# What a character's step runs is built for speed, and the rest for size.
set(hot_sources "/src/(mover/|collide/(kernels/|(cast|contacts|region)\\.c))")
foreach(target wishdir wishdir_collide)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX ${hot_sources})
  set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES COMPILE_OPTIONS -O2)
endforeach()

# The rest of the arguments are files of flags that name the exports.
function(add_module target name source library)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/../src/generated/ OUTPUT_VARIABLE exports)
  list(TRANSFORM exports PREPEND @ OUTPUT_VARIABLE export_flags)
  add_executable(${target} ${source})
  wishdir_set_flags(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm LINK_DEPENDS "${exports}")
  target_link_libraries(${target} PRIVATE ${library})
  # With the stack first, an overflow traps instead of overwriting data. At any other level than
  # -O0, clang would run whichever wasm-opt it found.
  target_link_options(${target} PRIVATE -O0 -mexec-model=reactor ${export_flags}
    -Wl,--export=calloc,--export=free,--strip-all,--compress-relocations
    -Wl,--stack-first,-z,stack-size=1048576,--max-memory=2147483648)
endfunction()

file(CONFIGURE OUTPUT empty.c CONTENT "typedef int nothing;\n")
add_module(core_module wishdir ${PROJECT_BINARY_DIR}/empty.c wishdir core-exports.txt)
add_module(io_module wishdir-io glue.c wishdir_io core-exports.txt io-exports.txt)

# The core has a limit on its size, and a second pass still finds some. The lowest addresses are
# the far end of the stack.
add_custom_command(TARGET core_module POST_BUILD VERBATIM
  COMMAND wasm-opt -Oz -Oz --low-memory-unused --zero-filled-memory --enable-simd --enable-bulk-memory
    --enable-sign-ext --enable-nontrapping-float-to-int wishdir.wasm -o wishdir.wasm)
