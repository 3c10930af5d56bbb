pkg_check_modules(content_libraries REQUIRED IMPORTED_TARGET GLOBAL jansson physfs)
find_package(meshoptimizer REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
riposte_layer(content riposte_core Threads::Threads
    meshoptimizer::meshoptimizer PkgConfig::content_libraries)

find_path(recast_headers Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(recast_library Recast REQUIRED)
target_sources(riposte_content PRIVATE nav/recast_shim.cpp)
target_include_directories(riposte_content SYSTEM PRIVATE ${recast_headers})
target_link_libraries(riposte_content PRIVATE ${recast_library})
set_target_properties(riposte_content PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
