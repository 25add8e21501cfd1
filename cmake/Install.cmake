# `cmake --install`: the libraries and their headers, the command, and the files by which CMake and
# pkg-config find them. A static and a shared build may be installed into one prefix.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wishdir)
if(BUILD_SHARED_LIBS)
  set(linkage shared)
else()
  set(linkage static)
endif()

# The pkg-config files find the prefix from where they lie, so an installed tree can be moved.
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH pc_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})

# `pc_libs` are the further flags that the library is linked with.
function(wishdir_install_library target pc_description pc_requires pc_libs)
  target_include_directories(${target} PUBLIC $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  install(TARGETS ${target} EXPORT ${target})
  install(EXPORT ${target} NAMESPACE wishdir:: FILE ${target}-${linkage}.cmake
    DESTINATION ${package_folder})
  string(REPLACE _ - pc_name ${target})
  configure_file(${PROJECT_SOURCE_DIR}/packaging/wishdir.pc.in ${pc_name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

wishdir_install_library(wishdir "${PROJECT_DESCRIPTION}" "" -lm)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/wishdir TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

set(needs_expat OFF)
if(TARGET wishdir_io)
  get_target_property(io_links wishdir_io LINK_LIBRARIES)
  if(EXPAT::EXPAT IN_LIST io_links)
    set(needs_expat ON)
    set(expat_flag -lexpat)
  endif()
  set_target_properties(wishdir_io PROPERTIES EXPORT_NAME io)
  wishdir_install_library(wishdir_io "wishdir's file formats and reports"
    "wishdir = ${PROJECT_VERSION}" "${expat_flag}")
  install(TARGETS wishdir_cli)
  # The page is made by running the command.
  if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    set(writer ${PROJECT_SOURCE_DIR}/packaging/write-man-page.sh)
    add_custom_command(OUTPUT wishdir.1 COMMAND ${writer} $<TARGET_FILE:wishdir_cli> wishdir.1
      DEPENDS wishdir_cli ${writer})
    add_custom_target(wishdir_man_page ALL DEPENDS wishdir.1)
    install(FILES ${PROJECT_BINARY_DIR}/wishdir.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
  if(BUILD_SHARED_LIBS)
    set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
    file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(wishdir_cli PROPERTIES INSTALL_RPATH ${origin}/${bin_to_lib})
    set_target_properties(wishdir_io PROPERTIES INSTALL_RPATH ${origin})
  endif()
endif()

configure_file(${PROJECT_SOURCE_DIR}/packaging/wishdir-config.cmake.in wishdir-config.cmake @ONLY)
# Source that was written for one release builds against every later one.
write_basic_package_version_file(wishdir-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/wishdir-config.cmake
  ${PROJECT_BINARY_DIR}/wishdir-config-version.cmake DESTINATION ${package_folder})
