# One program holds every target. With the `fuzz` preset libFuzzer sees the engine's coverage; with
# `sanitize` it mutates the seeds blindly, which needs no further build.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(riposte-fuzz ${sources} ${PROJECT_SOURCE_DIR}/src/present/render/dds.c)
set_target_properties(riposte-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
target_include_directories(riposte-fuzz PRIVATE
    ${PROJECT_SOURCE_DIR}/src/present ${PROJECT_SOURCE_DIR}/src/runtime/save)
target_link_libraries(riposte-fuzz PRIVATE riposte_runtime riposte_glb PkgConfig::present_libraries)
target_compile_definitions(riposte-fuzz PRIVATE _XOPEN_SOURCE=700 RP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(riposte-fuzz PRIVATE -Wall -Wextra)

# Elsewhere it is listed only so that clang-tidy knows how to read it.
if(NOT CMAKE_C_FLAGS_RELEASE MATCHES "sanitize=address")
    set_target_properties(riposte-fuzz PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
endif()
set_source_files_properties(main.c PROPERTIES # libFuzzer insists on some coverage
    COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters,pc-table)
target_link_options(riposte-fuzz PRIVATE -fsanitize=fuzzer LINKER:--as-needed
    LINKER:--wrap=rp_allocate,--wrap=rp_arena_array,--wrap=rp_block_seal,--wrap=rp_cache_recall)

# A short pass, the same each time. Each pair is a target and how many inputs it gets.
foreach(pass gltf:600 dds:5000 boxes:3000 game:100 scene:300 document:3000 baked_scene:400 clips:400
        baked_model:300 lods:100 navmesh:3000 save:200 scores:500 recording:200 snapshot:3000 packets:200
        lobby:3000 script:200)
    string(REPLACE : ";" pass ${pass})
    list(POP_FRONT pass target runs)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/runs)
    add_test(NAME fuzz_${target} COMMAND sh -c "rm -rf \"$2/$3\" && exec \"$0\" \"$@\""
        ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:riposte-fuzz> ${folder} ${target}
        -seed=1 -runs=${runs} -reload=0 -entropic_scale_per_exec_time=0 -verbosity=0 -print_funcs=0)
endforeach()
