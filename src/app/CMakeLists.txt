pkg_check_modules(app_libraries REQUIRED IMPORTED_TARGET GLOBAL minizip)
riposte_layer(app riposte_present PkgConfig::app_libraries riposte_glb)
target_compile_definitions(riposte_app PRIVATE RP_VERSION="${PROJECT_VERSION}")

add_executable(riposte main.c)
target_link_libraries(riposte PRIVATE riposte_app riposte_flags)

# The program finds its games and stock data beside itself. The first is a link, so that an edit
# to a game's source reaches a running program.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/games ${PROJECT_BINARY_DIR}/games SYMBOLIC)
file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data
    ${PROJECT_SOURCE_DIR}/data/*.json ${PROJECT_SOURCE_DIR}/data/*.lua
    ${PROJECT_SOURCE_DIR}/data/starter/*)
foreach(name ${data})
    set(copy ${PROJECT_BINARY_DIR}/stock/${name})
    add_custom_command(OUTPUT ${copy} DEPENDS ${PROJECT_SOURCE_DIR}/data/${name}
        COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/data/${name} ${copy} VERBATIM)
    list(APPEND copies ${copy})
endforeach()
add_custom_target(stock_data DEPENDS ${copies})
add_dependencies(riposte stock_data)
