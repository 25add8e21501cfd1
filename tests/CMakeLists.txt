# Each tests/PART/test_NAME.c is one program and one ctest test, PART.NAME.
set(WISHDIR_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
  "Other people's levels and recordings; tests that need them are skipped without it")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(wishdir_test_support STATIC ${support_sources})
wishdir_set_flags(wishdir_test_support)
target_include_directories(wishdir_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(wishdir_test_support PUBLIC
  TEST_DATA_DIR="${CMAKE_CURRENT_SOURCE_DIR}/data" TEST_SHARED_DIR="${WISHDIR_SHARED_DIR}")
target_link_libraries(wishdir_test_support PUBLIC
  wishdir $<TARGET_NAME_IF_EXISTS:wishdir_io>)
wishdir_use_cmocka(wishdir_test_support)
target_compile_definitions(wishdir_test_support PRIVATE
  TEST_COMMAND="$<TARGET_FILE_DIR:wishdir>/wishdir${CMAKE_EXECUTABLE_SUFFIX}")

add_custom_target(determinism) # The programs that pin hashes.

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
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
