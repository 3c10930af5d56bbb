riposte_layer(app riposte_present)
target_compile_definitions(riposte_app PRIVATE RP_VERSION="${PROJECT_VERSION}")

add_executable(riposte main.c)
target_link_libraries(riposte PRIVATE riposte_app riposte_flags)
