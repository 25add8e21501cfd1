# The language, warnings and float rules that every target of the project is built with.
function(wishdir_set_flags target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /fp:precise)
    return()
  endif()
  # A fused multiply-add rounds once where other machines round twice. GCC's vectoriser makes
  # them from alternating sums and differences, whatever -ffp-contract says.
  target_compile_options(${target} PRIVATE
    -ffp-contract=off -fno-math-errno $<$<COMPILE_LANG_AND_ID:C,GNU>:-fno-tree-vectorize>
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion -Wvla -Wformat=2 -Wundef
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
    $<$<BOOL:${WISHDIR_WERROR}>:-Werror>)
  if(MINGW)
    # Its isfinite() and isnan() draw this warning for every double.
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
    # Its sqrt(), which only an unoptimised build calls, runs on the x87 and so rounds twice.
    target_compile_definitions(${target} PRIVATE sqrt=__builtin_sqrt)
  endif()
endfunction()

# A caller's structs are laid out by its headers, so the soname must change whenever the size of a
# public struct does.
function(wishdir_set_library_version target)
  set_target_properties(${target} PROPERTIES SOVERSION 1 DEFINE_SYMBOL WD_BUILDING_SHARED)
endfunction()

# The C files of the named folders of src/.
function(wishdir_sources out)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(${out} ${files} PARENT_SCOPE)
endfunction()
