# Makes TARGET a game's own program: links it to the engine, and puts beside it the stock art, fonts,
# licences and converter that the engine looks for there.
function(riposte_game target)
    target_link_libraries(${target} PRIVATE riposte::engine)
    # Fused multiply-adds round differently from one CPU to the next, which would part two players.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-tree-vectorize)
    get_property(folder GLOBAL PROPERTY riposte_engine_folder)
    foreach(name stock fonts licences riposte-convert)
        add_custom_command(TARGET ${target} POST_BUILD VERBATIM
            COMMAND ${CMAKE_COMMAND} -E create_symlink ${folder}/${name} $<TARGET_FILE_DIR:${target}>/${name})
    endforeach()
endfunction()
