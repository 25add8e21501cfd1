# The tests that are not cmocka programs.

# Each examples/NAME.c is a program, example.NAME, that must run to a clean exit.
file(GLOB example_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c)
foreach(source ${example_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(example.${name} ${source})
  wishdir_set_flags(example.${name})
  target_link_libraries(example.${name} PRIVATE wishdir $<TARGET_NAME_IF_EXISTS:wishdir_io>)
  add_test(NAME example.${name} COMMAND example.${name})
endforeach()

# The check reads ELF, and instrumented code has imports and globals of its own.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND NOT BUILD_SHARED_LIBS
   AND NOT CMAKE_C_FLAGS MATCHES "sanitize|coverage|profile")
  add_test(NAME core.symbols
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-symbols.sh $<TARGET_FILE:wishdir>)
endif()
