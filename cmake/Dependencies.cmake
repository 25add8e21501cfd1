# Each library is the system's copy if there is one, and otherwise a pinned release.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW) # Unpacked files get the time of unpacking.
endif()

# Downloads and unpacks a release, and sets `out` to its folder. Its own build is not run.
function(wishdir_download out name url sha256)
  message(STATUS "${name} is not installed, so using ${url}")
  FetchContent_Declare(${name} URL ${url} URL_HASH SHA256=${sha256} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  set(${out} ${${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

function(wishdir_use_jsmn target)
  # It is one portable header, so a build for another platform takes this machine's too.
  find_path(JSMN_INCLUDE_DIR jsmn.h PATHS /usr/include /usr/local/include CMAKE_FIND_ROOT_PATH_BOTH)
  if(NOT JSMN_INCLUDE_DIR)
    wishdir_download(JSMN_INCLUDE_DIR jsmn
      https://github.com/zserge/jsmn/archive/refs/tags/v1.1.0.tar.gz
      5f0913a10657fe7ec8d5794ccf00a01000e3e1f2f1e1f143c34a0f7b47edcb38)
  endif()
  # The copy keeps the other headers of its folder, which are this machine's, out of the build.
  configure_file(${JSMN_INCLUDE_DIR}/jsmn.h ${PROJECT_BINARY_DIR}/jsmn/jsmn.h COPYONLY)
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/jsmn)
endfunction()

# Expat is optional, so it is not downloaded. 2.4 brought the limits on entities.
function(wishdir_use_expat target)
  find_package(EXPAT 2.4 QUIET)
  if(NOT EXPAT_FOUND)
    message(WARNING "Expat 2.4 or later is not installed, so this build will refuse SVG and "
      ".path.gmx files. -DWISHDIR_XML=OFF asks for that.")
    return()
  endif()
  target_link_libraries(${target} PRIVATE EXPAT::EXPAT)
  target_compile_definitions(${target} PUBLIC $<BUILD_INTERFACE:WDI_HAS_EXPAT>)
endfunction()

function(wishdir_use_cmocka target)
  find_path(CMOCKA_INCLUDE_DIR cmocka.h)
  find_library(CMOCKA_LIBRARY cmocka)
  if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
    wishdir_download(folder cmocka
      https://cmocka.org/files/1.1/cmocka-1.1.7.tar.xz
      810570eb0b8d64804331f82b29ff47c790ce9cd6b163e98d47a4807047ecad82)
    # Else cmocka turns this on for the whole build.
    set(BUILD_SHARED_LIBS OFF CACHE BOOL "Build shared libraries")
    set(WITH_EXAMPLES OFF CACHE BOOL "Build cmocka's examples")
    add_subdirectory(${folder} ${PROJECT_BINARY_DIR}/cmocka EXCLUDE_FROM_ALL)
    set(CMOCKA_INCLUDE_DIR ${folder}/include)
    set(CMOCKA_LIBRARY cmocka)
  endif()
  target_include_directories(${target} SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
  target_link_libraries(${target} PUBLIC ${CMOCKA_LIBRARY})
endfunction()
