pkg_check_modules(content_libraries REQUIRED IMPORTED_TARGET GLOBAL jansson physfs
    libutf8proc)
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

# The cache is stale whenever the code that fills it changes, with no version to raise by hand.
file(GLOB_RECURSE bakers CONFIGURE_DEPENDS
    *.[ch] *.cpp ${PROJECT_SOURCE_DIR}/src/core/*.[ch] ${PROJECT_SOURCE_DIR}/include/*.h)
file(CONFIGURE OUTPUT bakers.txt CONTENT "${bakers}")
add_custom_command(OUTPUT stamp.c
    COMMAND ${CMAKE_COMMAND} -DSOURCES=bakers.txt -DOUTPUT=stamp.c
            -P ${CMAKE_CURRENT_SOURCE_DIR}/stamp.cmake
    DEPENDS ${bakers} stamp.cmake COMMENT "Stamping the bakers" VERBATIM)
target_sources(riposte_content PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stamp.c)
