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
