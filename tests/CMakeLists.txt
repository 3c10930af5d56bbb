pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# Each tests/LAYER/test_NAME.c is one program, linked to that layer and to the folder's other files.
foreach(layer core content runtime present app tools submarine)
    file(GLOB tests CONFIGURE_DEPENDS ${layer}/test_*.c)
    file(GLOB fixtures CONFIGURE_DEPENDS ${layer}/*.c support/*.c)
    list(FILTER fixtures EXCLUDE REGEX "/test_[^/]*$")
    if(NOT tests)
        continue()
    endif()

    add_library(${layer}_fixtures STATIC ${fixtures})
    set_target_properties(${layer}_fixtures PROPERTIES ARCHIVE_OUTPUT_DIRECTORY .)
    target_include_directories(${layer}_fixtures PUBLIC support ../src/core/engine)
    target_link_libraries(${layer}_fixtures PUBLIC riposte_${layer} PkgConfig::cmocka)
    target_compile_options(${layer}_fixtures PUBLIC -Wall -Wextra -ffp-contract=off)
    target_compile_definitions(${layer}_fixtures PUBLIC _XOPEN_SOURCE=700
        RP_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RP_BUILD_DIR="${PROJECT_BINARY_DIR}")

    foreach(source ${tests})
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "^test" ${layer} name ${name})
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
        target_link_libraries(${name} PRIVATE ${layer}_fixtures)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 280
            ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=3.3")
    endforeach()
endforeach()

target_link_libraries(submarine_fixtures PUBLIC riposte_present)
target_sources(runtime_fixtures PRIVATE content/kit_room.c content/sample_gltf.c)
target_link_options(runtime_no_memory PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=utf8proc_map)

# Listed as skipped without Node, or without `npm install --prefix build gltf-validator`.
find_program(node NAMES node nodejs)
add_test(NAME tools_gltf_validator COMMAND ${node}
    ${CMAKE_CURRENT_SOURCE_DIR}/tools/validate_models.js ${PROJECT_BINARY_DIR}/stock)
set_tests_properties(tools_gltf_validator PROPERTIES SKIP_RETURN_CODE 77
    DISABLED $<NOT:$<BOOL:${node}>> ENVIRONMENT NODE_PATH=${PROJECT_SOURCE_DIR}/build/node_modules)

# A sanitized library cannot be linked by a stranger's program.
if(NOT CMAKE_C_FLAGS_RELEASE MATCHES "sanitize")
    add_test(NAME shipping COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shipping/install ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(shipping PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 280 COST 100)
endif()

foreach(layer core lanes_4 content runtime present app bake convert)
    list(APPEND objects $<TARGET_OBJECTS:riposte_${layer}>)
endforeach()
add_test(NAME one_way COMMAND_EXPAND_LISTS
    COMMAND ${python} -B ${CMAKE_CURRENT_SOURCE_DIR}/one_way.py ${CMAKE_NM} ${objects})
set_tests_properties(one_way PROPERTIES DISABLED $<NOT:$<BOOL:${python}>>)

# A test that imports in its own process looks for the converter beside itself.
file(CREATE_LINK ${PROJECT_BINARY_DIR}/riposte-convert ${CMAKE_CURRENT_BINARY_DIR}/riposte-convert
    SYMBOLIC)

add_executable(fight fight.c)
target_link_libraries(fight PRIVATE riposte_runtime riposte_flags)
add_dependencies(fight stock stock_data)
add_subdirectory(fuzz)
