# The core library, wishdir::wishdir.
wishdir_sources(core_sources base mover conformance character friction strafe jump track voxel shot scene)
add_library(wishdir ${core_sources})
add_library(wishdir::wishdir ALIAS wishdir)
wishdir_set_flags(wishdir)
wishdir_set_library_version(wishdir)
target_include_directories(wishdir
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${PROJECT_SOURCE_DIR}/src)
if(UNIX)
  target_link_libraries(wishdir PUBLIC m)
endif()
# For madvise() and posix_memalign(), which strict C hides.
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/base/memory.c
  PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE)

# Adds a folder of src/ to the core as a target of its own, which can have its own flags.
function(wishdir_add_objects target folder)
  wishdir_sources(sources ${folder})
  add_library(${target} OBJECT ${sources})
  wishdir_set_flags(${target})
  if(BUILD_SHARED_LIBS)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_definitions(${target} PRIVATE WD_BUILDING_SHARED)
  endif()
  target_include_directories(${target} PRIVATE
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_sources(wishdir PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

# Only this part uses the SIMD layer, so only it is rebuilt when SIMD is turned on or off.
wishdir_add_objects(wishdir_collide collide)
if(NOT WISHDIR_SIMD)
  target_compile_definitions(wishdir_collide PRIVATE WDI_SCALAR)
endif()

# On x86-64 the kernels are also compiled for AVX2 and AVX-512, and a world picks at run time. The
# compiler is asked, not the processor's name, so that 32-bit and universal builds say no. GCC for
# Windows does not align the stack for the wide registers that it spills there (its bug 54412).
include(CheckCSourceCompiles)
check_c_source_compiles([[
#if !defined(__x86_64__) || !defined(__GNUC__) || (defined(_WIN32) && !defined(__clang__))
#error
#endif
int main(void) { return __builtin_cpu_supports("avx512vbmi2"); }
]] WISHDIR_CAN_DETECT_AVX)

function(wishdir_add_kernels form)
  string(TOUPPER ${form} name)
  wishdir_add_objects(wishdir_${form} collide/kernels)
  target_compile_definitions(wishdir_${form} PRIVATE WDI_KERNELS_${name})
  target_compile_options(wishdir_${form} PRIVATE -mbmi -mpopcnt ${ARGN})
  target_compile_definitions(wishdir_collide PRIVATE WDI_HAS_${name}_KERNELS)
endfunction()

if(WISHDIR_SIMD AND WISHDIR_AVX2 AND WISHDIR_CAN_DETECT_AVX)
  wishdir_add_kernels(avx2 -mavx2)
  if(WISHDIR_AVX512)
    wishdir_add_kernels(avx512 -mavx512dq -mavx512vl -mbmi2)
  endif()
endif()
