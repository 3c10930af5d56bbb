pkg_check_modules(glb_libraries REQUIRED IMPORTED_TARGET GLOBAL jansson)
riposte_layer(glb riposte_core PkgConfig::glb_libraries)
