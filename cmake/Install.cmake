# What `cmake --install` and CPack put where: the tools, libwild, the docs, and the runtime as source and prebuilt.
include(CMakePackageConfigHelpers)
set(share ${CMAKE_INSTALL_DATADIR}/wild)
set(config ${CMAKE_INSTALL_DATADIR}/cmake/wild)

install(TARGETS wildc wilddump wildlink wildhunk EXPORT wild-tools)
install(TARGETS wild EXPORT wild-library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT wild-tools NAMESPACE wild:: DESTINATION ${config})
install(EXPORT wild-library NAMESPACE wild:: DESTINATION ${config})
install(DIRECTORY libwild/include/ runtime-loader-68k/format/include/ TYPE INCLUDE)
foreach(tool wildc wilddump wildlink wildhunk)
  install(FILES ${PROJECT_BINARY_DIR}/${tool}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
install(DIRECTORY docs examples TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY runtime-loader-68k/ DESTINATION ${share}/runtime PATTERN CMakeLists.txt EXCLUDE)
# A game needs only one include path, for the loader and the engine alike.
install(DIRECTORY runtime-loader-68k/include/ DESTINATION ${share}/runtime/loader FILES_MATCHING PATTERN *.h PATTERN *.i)
install(FILES cmake/amiga.ld examples/c-cmake/amiga-toolchain.cmake docs/wild.xsd DESTINATION ${share})
if(WILD_AMIGA)
  foreach(file wildloader.o wildloader-elf.o wildruntime.o wildruntime-elf.o wildengine.o wildengine-elf.o wildgame.o
               wildgame-elf.o wildwalk wildview wildworld)
    install(FILES ${wild_amiga_dir}/${file} DESTINATION ${share}/amiga)
  endforeach()
  # With these beside it, the installed assembly can be assembled as it is.
  set(built ${PROJECT_BINARY_DIR}/runtime-loader-68k)
  install(FILES ${built}/core/core.dir/offsets.i DESTINATION ${share}/runtime/core)
  install(FILES ${built}/render/render.dir/offsets.i DESTINATION ${share}/runtime/render)
  install(FILES ${built}/amiga/painter.dir/offsets.i DESTINATION ${share}/runtime/amiga)
endif()

configure_package_config_file(cmake/wild-config.cmake.in wild-config.cmake INSTALL_DESTINATION ${config} PATH_VARS share)
write_basic_package_version_file(wild-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/wild-config.cmake ${PROJECT_BINARY_DIR}/wild-config-version.cmake
              cmake/Dependencies.cmake cmake/WildScene.cmake DESTINATION ${config})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Wild project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "binutils-m68k-linux-gnu, gcc-m68k-linux-gnu, fs-uae")
include(CPack)
