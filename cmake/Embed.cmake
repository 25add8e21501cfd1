# Lets the sources of `target` hold each named file, as the bytes of an array and a closing 0:
#
#     static const unsigned char style[] = {
#     #include "embedded/report.css.inc"
#     };
#
# The bytes are written when configuring, so that a linter needs no build before it.
function(wishdir_embed target)
  foreach(path ${ARGN})
    get_filename_component(path ${path} ABSOLUTE BASE_DIR ${PROJECT_SOURCE_DIR})
    get_filename_component(name ${path} NAME)
    file(READ ${path} digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${digits}00")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${name}.inc CONTENT "${bytes}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
