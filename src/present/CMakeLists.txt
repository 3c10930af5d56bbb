pkg_check_modules(present_libraries REQUIRED IMPORTED_TARGET GLOBAL
    sdl2 SDL2_image SDL2_ttf epoxy openal sndfile)
riposte_layer(present riposte_runtime PkgConfig::present_libraries)
include(render/resources.cmake)

# An object, since the linker would take nothing from an archive that no one calls.
if(PROJECT_IS_TOP_LEVEL)
    add_library(riposte_sanitizer_hooks OBJECT ${PROJECT_SOURCE_DIR}/cmake/sanitizer_hooks.c)
    target_link_libraries(riposte_sanitizer_hooks PRIVATE riposte_flags)
    target_link_libraries(riposte_present INTERFACE
        riposte_sanitizer_hooks $<TARGET_OBJECTS:riposte_sanitizer_hooks>)
endif()
