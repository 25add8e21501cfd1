# The workloads and the stress battery need no peer, and the tests use them too.
file(GLOB workload_sources CONFIGURE_DEPENDS workload/*.c)
add_library(wishdir_workload STATIC ${workload_sources} libraries/wishdir.c)
wishdir_set_flags(wishdir_workload)
target_include_directories(wishdir_workload PUBLIC .)
target_link_libraries(wishdir_workload PUBLIC wishdir)

if(NOT WISHDIR_BENCH)
  return()
endif()

set(WISHDIR_JOLT_PREFIX "" CACHE PATH "Holds conda-forge's Jolt; empty leaves Jolt out")
set(WISHDIR_EMBREE_PREFIX "" CACHE PATH "Holds Embree 4; empty looks for the system's")

file(GLOB harness_sources CONFIGURE_DEPENDS *.c)
add_executable(wishdir_bench ${harness_sources})
wishdir_set_flags(wishdir_bench)
find_package(Threads REQUIRED)
target_link_libraries(wishdir_bench PRIVATE wishdir_workload wishdir_io Threads::Threads)

add_executable(wishdir_bench_workload web/workload.c levels.c)
wishdir_set_flags(wishdir_bench_workload)
target_link_libraries(wishdir_bench_workload PRIVATE wishdir_workload wishdir_io)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(JOIN " " compiler ${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}
  ${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}
  "$<JOIN:$<FILTER:$<TARGET_PROPERTY:wishdir,COMPILE_OPTIONS>,INCLUDE,^-[fmO]>, >")
target_compile_definitions(wishdir_bench PRIVATE BENCH_COMPILER="${compiler}")

# The package's own CMake target turns on a profiler and a debug renderer that its library lacks,
# so the library's configuration is spelt out here.
if(WISHDIR_JOLT_PREFIX)
  enable_language(CXX)
  add_library(jolt INTERFACE)
  target_compile_features(jolt INTERFACE cxx_std_17)
  target_compile_options(jolt INTERFACE
    -fno-rtti -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c -mfpmath=sse)
  target_compile_definitions(jolt INTERFACE
    NDEBUG JPH_SHARED_LIBRARY JPH_CROSS_PLATFORM_DETERMINISTIC JPH_OBJECT_STREAM JPH_USE_AVX2
    JPH_USE_AVX JPH_USE_SSE4_1 JPH_USE_SSE4_2 JPH_USE_LZCNT JPH_USE_TZCNT JPH_USE_F16C)
  target_include_directories(jolt SYSTEM INTERFACE ${WISHDIR_JOLT_PREFIX}/include)
  target_link_libraries(jolt INTERFACE ${WISHDIR_JOLT_PREFIX}/lib/libJolt.so -pthread)
  # For the prefix's own libstdc++, which its Embree needs.
  target_link_directories(jolt INTERFACE ${WISHDIR_JOLT_PREFIX}/lib)

  add_library(wishdir_bench_jolt OBJECT libraries/jolt.cpp)
  wishdir_set_flags(wishdir_bench_jolt)
  target_compile_definitions(wishdir_bench_jolt INTERFACE BENCH_HAS_JOLT)
  target_link_libraries(wishdir_bench_jolt PUBLIC wishdir_workload PRIVATE jolt)
  target_link_libraries(wishdir_bench PRIVATE wishdir_bench_jolt)

  add_executable(example.jolt ../examples/jolt/main.cpp ../examples/jolt/jolt_collider.cpp)
  wishdir_set_flags(example.jolt)
  target_compile_options(example.jolt PRIVATE -Wno-double-promotion)
  target_link_libraries(example.jolt PRIVATE wishdir jolt)
endif()

find_path(embree_include embree4/rtcore.h HINTS ${WISHDIR_EMBREE_PREFIX}/include NO_CACHE)
find_library(embree_library embree4 HINTS ${WISHDIR_EMBREE_PREFIX}/lib NO_CACHE)
if(embree_include AND embree_library)
  target_sources(wishdir_bench PRIVATE libraries/embree.c)
  target_compile_definitions(wishdir_bench PRIVATE BENCH_HAS_EMBREE)
  target_include_directories(wishdir_bench SYSTEM PRIVATE ${embree_include})
  # It needs the C++ library that is installed beside it, which may be newer than the system's.
  get_filename_component(embree_folder ${embree_library} DIRECTORY)
  target_link_directories(wishdir_bench PRIVATE ${embree_folder})
  target_link_libraries(wishdir_bench PRIVATE ${embree_library})
endif()
