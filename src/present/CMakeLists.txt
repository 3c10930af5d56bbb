pkg_check_modules(present_libraries REQUIRED IMPORTED_TARGET GLOBAL
    sdl2 SDL2_image SDL2_ttf epoxy openal sndfile)
riposte_layer(present riposte_runtime PkgConfig::present_libraries)
include(render/resources.cmake)
