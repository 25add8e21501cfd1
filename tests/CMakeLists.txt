# Each tests/PART/test_NAME.c is one program and one ctest test, PART.NAME.
set(WISHDIR_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
  "Other people's levels and recordings; tests that need them are skipped without it")

# For another platform there is no cmocka, and only the programs that pin hashes are built.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
set(parts *)
if(CMAKE_CROSSCOMPILING)
  set(parts determinism)
  list(FILTER support_sources EXCLUDE REGEX "/command\\.c$")
  list(APPEND support_sources determinism/cross/cmocka.c)
endif()
add_library(wishdir_test_support STATIC ${support_sources})
wishdir_set_flags(wishdir_test_support)
target_include_directories(wishdir_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(wishdir_test_support PUBLIC
  TEST_DATA_DIR="${CMAKE_CURRENT_SOURCE_DIR}/data" TEST_SHARED_DIR="${WISHDIR_SHARED_DIR}")
target_link_libraries(wishdir_test_support PUBLIC
  wishdir $<TARGET_NAME_IF_EXISTS:wishdir_io>)
if(CMAKE_CROSSCOMPILING)
  target_include_directories(wishdir_test_support PUBLIC determinism/cross)
else()
  wishdir_use_cmocka(wishdir_test_support)
endif()
target_compile_definitions(wishdir_test_support PRIVATE
  TEST_COMMAND="$<TARGET_FILE_DIR:wishdir>/wishdir${CMAKE_EXECUTABLE_SUFFIX}")

add_custom_target(determinism) # The programs that pin hashes, and the one that prints them.
if(TARGET wishdir_io)
  add_executable(hash_ticks determinism/hash_ticks.c)
  wishdir_set_flags(hash_ticks)
  target_link_libraries(hash_ticks PRIVATE wishdir_io)
  add_dependencies(determinism hash_ticks)
endif()

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${parts}/test_*.c)
foreach(source ${test_sources})
  string(REGEX REPLACE "(.+)/test_(.+)\\.c" "\\1.\\2" name ${source})
  add_executable(${name} ${source})
  wishdir_set_flags(${name})
  target_link_libraries(${name} PRIVATE wishdir_test_support wishdir_workload)
  add_test(NAME ${name} COMMAND ${name})
  if(name MATCHES "^cli\\." AND TARGET wishdir_cli)
    add_dependencies(${name} wishdir_cli)
  elseif(name MATCHES "^determinism\\.")
    add_dependencies(determinism ${name})
  endif()
endforeach()

if(TARGET mover.threads)
  find_package(Threads REQUIRED)
  target_link_libraries(mover.threads PRIVATE Threads::Threads)
endif()
