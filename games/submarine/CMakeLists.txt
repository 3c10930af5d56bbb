# All but main.c is a library, for the tests. Only the engine's public headers are in sight.
add_library(riposte_submarine STATIC
    sea.c movement.c combat.c events.c bot.c scenery.c picture.c effects.c screens.c)
target_include_directories(riposte_submarine PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(riposte_submarine PRIVATE riposte_flags INTERFACE $<LINK_ONLY:riposte_present>)

add_executable(riposte-submarine main.c)
target_link_libraries(riposte-submarine PRIVATE riposte_submarine riposte_flags)
add_dependencies(riposte-submarine stock_data)
