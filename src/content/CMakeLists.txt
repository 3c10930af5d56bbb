pkg_check_modules(content_libraries REQUIRED IMPORTED_TARGET GLOBAL jansson physfs)
find_package(meshoptimizer REQUIRED GLOBAL)
riposte_layer(content riposte_core meshoptimizer::meshoptimizer PkgConfig::content_libraries)
