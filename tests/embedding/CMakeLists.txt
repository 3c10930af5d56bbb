# The core as a host meets it. These need no other layer, so they are also built when it is alone.
add_executable(melee melee.c melee_figure.c melee_rules.c)
add_executable(console_duel ${PROJECT_SOURCE_DIR}/examples/console_duel/main.c)
foreach(program melee console_duel)
    target_link_libraries(${program} PRIVATE riposte_core riposte_flags)
endforeach()

add_test(NAME embedding_melee COMMAND melee census)
add_test(NAME embedding_console_duel COMMAND console_duel)
set_tests_properties(embedding_console_duel PROPERTIES PASS_REGULAR_EXPRESSION "blocks.*wins")

find_program(cxx NAMES c++ clang++)
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/riposte/*.h)
list(TRANSFORM headers PREPEND -include)
add_test(NAME embedding_headers_as_cxx COMMAND ${cxx} -std=c++11 -Wall -Wextra -Wpedantic -Werror
    -fsyntax-only -x c++ ${headers} /dev/null)
set_tests_properties(embedding_headers_as_cxx PROPERTIES DISABLED $<NOT:$<BOOL:${cxx}>>)

# Python cannot load a library that was built with sanitizers.
find_program(python NAMES python3)
if(TARGET riposte_core_shared AND NOT CMAKE_C_FLAGS_RELEASE MATCHES "sanitize")
    add_test(NAME embedding_python COMMAND ${python} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_ctypes.py
        $<TARGET_FILE:riposte_core_shared> ${PROJECT_SOURCE_DIR}/include/riposte/core.h)
    set_tests_properties(embedding_python PROPERTIES DISABLED $<NOT:$<BOOL:${python}>>)
endif()
