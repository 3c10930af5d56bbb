pkg_check_modules(baking REQUIRED IMPORTED_TARGET lua5.4 jansson physfs sdl2 libpng sndfile)
find_package(meshoptimizer REQUIRED)
riposte_layer(bake riposte_glb PkgConfig::baking meshoptimizer::meshoptimizer)

add_executable(riposte-bake main.c)
target_link_libraries(riposte-bake PRIVATE riposte_bake riposte_flags)

# Runs in every build: the baker itself knows what is out of date.
add_custom_target(stock ALL
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/stock
    COMMAND riposte-bake ${PROJECT_SOURCE_DIR}/art ${PROJECT_BINARY_DIR}/stock
    COMMENT "Baking the stock art")
if(UNIX) # PhysicsFS writes for the owner alone, but whoever may run the game must read its art.
    add_custom_command(TARGET stock POST_BUILD COMMAND chmod -R a+rX ${PROJECT_BINARY_DIR}/stock VERBATIM)
endif()
