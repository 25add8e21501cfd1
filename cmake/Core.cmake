# The core library, wishdir::wishdir.
wishdir_sources(core_sources base collide mover character scene)
add_library(wishdir ${core_sources})
add_library(wishdir::wishdir ALIAS wishdir)
wishdir_set_flags(wishdir)
target_include_directories(wishdir
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${PROJECT_SOURCE_DIR}/src)
if(UNIX)
  target_link_libraries(wishdir PUBLIC m)
endif()
if(NOT WISHDIR_SIMD)
  target_compile_definitions(wishdir PRIVATE WDI_SCALAR)
endif()
