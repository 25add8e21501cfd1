# A game's build, with wishdir inside it. scripts/check-subproject.sh runs it.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

add_subdirectory(../.. wishdir)
add_executable(game game.c)
target_link_libraries(game PRIVATE wishdir::wishdir)
