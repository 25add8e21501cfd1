cmake_minimum_required(VERSION 3.21)
project(wishdir VERSION 0.1.0 DESCRIPTION "The motion layer of a game" LANGUAGES C)

# As a subproject, wishdir builds the core only, which needs nothing but a C compiler.
option(WISHDIR_IO "Build wishdir_io and the command line (needs jsmn)" ${PROJECT_IS_TOP_LEVEL})
option(WISHDIR_TESTS "Build the tests and examples (needs cmocka)" ${PROJECT_IS_TOP_LEVEL})
option(WISHDIR_WERROR "Treat warnings as errors" OFF)
option(WISHDIR_SIMD "Use SIMD; the scalar code gives the same bits" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Flags.cmake)
include(cmake/Core.cmake)
if(WISHDIR_IO)
  include(cmake/Io.cmake)
endif()
if(WISHDIR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
