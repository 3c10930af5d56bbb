pkg_check_modules(runtime_libraries REQUIRED IMPORTED_TARGET GLOBAL ode)
find_package(Threads REQUIRED GLOBAL)
riposte_layer(runtime riposte_content Threads::Threads PkgConfig::runtime_libraries)
