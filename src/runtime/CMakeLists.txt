pkg_check_modules(runtime_libraries REQUIRED IMPORTED_TARGET GLOBAL libenet lua5.4 ode)
riposte_layer(runtime riposte_content PkgConfig::runtime_libraries)
