# Programs that use only the public headers. They are built beside `riposte`, and share its stock.
function(riposte_example name library)
    add_executable(${name} ${ARGN})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(${name} PRIVATE $<LINK_ONLY:${library}> riposte_flags)
endfunction()

riposte_example(stale_moves riposte_app stale_moves/main.c)
add_dependencies(stale_moves stock_data)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/stale_moves/game ${PROJECT_BINARY_DIR}/stale_moves_game
    SYMBOLIC)

riposte_example(sprites riposte_present sprites/main.c)
riposte_example(forms riposte_present forms/main.c)

# The sanitizers are set up for C alone.
pkg_check_modules(ogre QUIET IMPORTED_TARGET OGRE-Bites)
if(ogre_FOUND AND ogre_VERSION MATCHES "^1\\.12" AND NOT CMAKE_C_FLAGS_RELEASE MATCHES "sanitize")
    enable_language(CXX)
    pkg_get_variable(ogre_plugins OGRE plugindir)
    riposte_example(ogre_duel riposte_core ogre/main.cpp ogre/assets.cpp ogre/bridge.cpp ogre/rules.c)
    target_link_libraries(ogre_duel PRIVATE PkgConfig::ogre)
    set_target_properties(ogre_duel PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
    target_compile_definitions(ogre_duel PRIVATE
        OGRE_PLUGIN_DIR="${ogre_plugins}" OGRE_MEDIA_DIR="${ogre_PREFIX}/share/OGRE/Media")
    find_program(xvfb_run xvfb-run)
    add_test(NAME embedding_ogre COMMAND ${xvfb_run} -a $<TARGET_FILE:ogre_duel> 600 ogre_duel.png)
    set_tests_properties(embedding_ogre PROPERTIES PASS_REGULAR_EXPRESSION "^[1-9][0-9]* hits"
        DISABLED $<NOT:$<BOOL:${xvfb_run}>>)
endif()
