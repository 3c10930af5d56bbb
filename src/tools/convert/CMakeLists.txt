pkg_check_modules(converting REQUIRED IMPORTED_TARGET assimp sdl2 SDL2_image)
riposte_layer(convert riposte_glb riposte_content PkgConfig::converting)
target_compile_definitions(riposte_convert PUBLIC _XOPEN_SOURCE=700)

add_executable(riposte-convert main.c)
target_link_libraries(riposte-convert PRIVATE riposte_convert riposte_flags)
string(FIND "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_RELEASE}" -fsanitize sanitizer_at)
target_compile_definitions(riposte-convert PRIVATE RP_SANITIZED=$<NOT:$<EQUAL:${sanitizer_at},-1>>)
add_dependencies(riposte riposte-convert)
