# Shaders are built into the program.
file(GLOB shaders CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/shaders/*.glsl)
add_custom_command(OUTPUT shaders.c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_LIST_DIR}/shaders -DOUTPUT=shaders.c
            -P ${CMAKE_CURRENT_LIST_DIR}/embed_shaders.cmake
    DEPENDS ${shaders} ${CMAKE_CURRENT_LIST_DIR}/embed_shaders.cmake
    COMMENT "Embedding shaders" VERBATIM)
target_sources(riposte_present PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shaders.c)

# Fonts are copied from the system to the folder `fonts` beside it. Set RIPOSTE_FONT_PLAIN,
# RIPOSTE_FONT_BOLD, RIPOSTE_FONT_TITLE or RIPOSTE_FONT_FALLBACK to use other files.
function(riposte_font role copy file package)
    find_file(RIPOSTE_FONT_${role} ${file} PATHS /usr/share/fonts
        PATH_SUFFIXES truetype/dejavu truetype/wqy opentype/ebgaramond wenquanyi/wqy-microhei TTF OTF)
    if(NOT RIPOSTE_FONT_${role})
        message(FATAL_ERROR "No font ${file}: install ${package}, or set RIPOSTE_FONT_${role}")
    endif()
    configure_file(${RIPOSTE_FONT_${role}} ${PROJECT_BINARY_DIR}/fonts/${copy} COPYONLY)
    if(EXISTS /usr/share/doc/${package}/copyright)
        configure_file(/usr/share/doc/${package}/copyright ${PROJECT_BINARY_DIR}/licences/${package}.txt COPYONLY)
    endif()
endfunction()
riposte_font(PLAIN plain.ttf DejaVuSans.ttf fonts-dejavu-core)
riposte_font(BOLD bold.ttf DejaVuSans-Bold.ttf fonts-dejavu-core)
riposte_font(TITLE title.otf EBGaramond12-Regular.otf fonts-ebgaramond)
riposte_font(FALLBACK fallback.ttc wqy-microhei.ttc fonts-wqy-microhei)

# The test programs of this layer and the next are in a folder of their own.
if(RIPOSTE_TESTS)
    file(COPY ${PROJECT_BINARY_DIR}/fonts DESTINATION ${PROJECT_BINARY_DIR}/tests)
endif()
