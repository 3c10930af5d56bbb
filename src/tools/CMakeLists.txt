add_subdirectory(bake)
add_subdirectory(convert)

# What the tools' tests link: they read baked files back with the engine's own loader.
add_library(riposte_tools INTERFACE)
target_link_libraries(riposte_tools INTERFACE riposte_bake riposte_content)
add_dependencies(riposte_tools stock)
