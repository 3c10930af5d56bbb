# What `cmake --install` and CPack ship. Every path is relative, so the result may be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/riposte)
# A program finds its stock art, fonts and converter beside itself, so they share one folder.
set(engine_folder ${CMAKE_INSTALL_LIBDIR}/riposte)

install(DIRECTORY include/riposte TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(TARGETS riposte_core EXPORT riposte)
if(TARGET riposte_core_shared)
    install(TARGETS riposte_core_shared EXPORT riposte)
endif()

cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
    OUTPUT_VARIABLE up_to_prefix)
function(riposte_pkg_config name description libraries)
    configure_file(packaging/riposte.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
riposte_pkg_config(riposte-core "The deterministic core of a melee action game" "-lriposte_core -lm")

if(NOT RIPOSTE_CORE_ONLY)
    install(TARGETS riposte_engine EXPORT riposte)
    install(TARGETS riposte_engine_static)
    install(TARGETS riposte riposte-convert riposte-bake riposte-submarine DESTINATION ${engine_folder})
    install(DIRECTORY ${PROJECT_BINARY_DIR}/stock ${PROJECT_BINARY_DIR}/fonts ${PROJECT_BINARY_DIR}/licences games
        DESTINATION ${engine_folder} PATTERN ".*" EXCLUDE)
    # The manual, and what it links to, lie as they do in the source.
    install(DIRECTORY data docs examples games include TYPE DOC PATTERN ".*" EXCLUDE)
    install(DIRECTORY art/submarine DESTINATION ${CMAKE_INSTALL_DOCDIR}/art)
    install(DIRECTORY tests/proving_ground DESTINATION ${CMAKE_INSTALL_DOCDIR}/tests)
    foreach(file README.md CHANGELOG.md CONTRIBUTING.md art/LICENSE src/app/editor/editor.h src/content/document.h
            src/present/ui/gui.h tests/embedding/test_ctypes.py tests/submarine/test_rules.c)
        cmake_path(GET file PARENT_PATH folder)
        install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
    endforeach()
    install(FILES packaging/riposte.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    cmake_path(RELATIVE_PATH engine_folder BASE_DIRECTORY ${CMAKE_INSTALL_BINDIR} OUTPUT_VARIABLE from_bin)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
    foreach(program riposte riposte-convert riposte-submarine)
        file(CREATE_LINK ${from_bin}/${program} ${PROJECT_BINARY_DIR}/links/${program} SYMBOLIC)
        install(FILES ${PROJECT_BINARY_DIR}/links/${program} TYPE BIN)
    endforeach()

    riposte_pkg_config(riposte "An engine for 3D melee action games" "-lriposte -lm")
    set(needed "jansson physfs libutf8proc libenet ode lua5.4 minizip sdl2 SDL2_image SDL2_ttf epoxy openal sndfile")
    riposte_pkg_config(riposte-static "Riposte, linked into the program"
        "-l:libriposte.a -lmeshoptimizer -lRecast -lstdc++ -lm -pthread\nRequires: ${needed}")
endif()

install(EXPORT riposte NAMESPACE riposte:: FILE targets.cmake DESTINATION ${package_folder})
configure_package_config_file(packaging/riposte-config.cmake.in riposte-config.cmake
    INSTALL_DESTINATION ${package_folder} PATH_VARS engine_folder)
write_basic_package_version_file(riposte-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/riposte-config.cmake ${PROJECT_BINARY_DIR}/riposte-config-version.cmake
    cmake/game.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "An engine for 3D melee action games")
set(CPACK_PACKAGE_CONTACT "The Riposte project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1") # these two are opened by name
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ogre-1.12-tools)
include(CPack)
