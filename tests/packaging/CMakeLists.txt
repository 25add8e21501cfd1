# A game's build, which gets wishdir in the way that WAY names. scripts/check-packaging.sh runs it.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

if(WAY STREQUAL "fetch")
  include(FetchContent)
  FetchContent_Declare(wishdir GIT_REPOSITORY ${URL} GIT_TAG main)
  FetchContent_MakeAvailable(wishdir)
else()
  find_package(wishdir 0.1 REQUIRED COMPONENTS io)
  add_executable(level level.c)
  target_link_libraries(level PRIVATE wishdir::io)
endif()

add_executable(game game.c)
target_link_libraries(game PRIVATE wishdir::wishdir)
