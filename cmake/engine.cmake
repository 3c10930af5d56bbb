# The whole engine as one library, of the layers' own objects. The shared one shows only RP_API.
foreach(layer core glb content runtime present app)
    list(APPEND engine_objects $<TARGET_OBJECTS:riposte_${layer}>)
endforeach()
foreach(lanes 4 8 16)
    list(APPEND engine_objects $<TARGET_OBJECTS:riposte_lanes_${lanes}>)
endforeach()

add_library(riposte_engine SHARED ${engine_objects})
add_library(riposte_engine_static STATIC ${engine_objects})
target_link_libraries(riposte_engine PRIVATE riposte_app)
set_target_properties(riposte_engine riposte_engine_static PROPERTIES OUTPUT_NAME riposte LINKER_LANGUAGE C)
riposte_publish(riposte_engine engine)
add_dependencies(riposte_engine stock stock_data riposte-convert)

configure_file(LICENSE licences/riposte.txt COPYONLY)
configure_file(art/LICENSE licences/riposte-art.txt COPYONLY)
set_property(GLOBAL PROPERTY riposte_engine_folder ${PROJECT_BINARY_DIR})
include(cmake/game.cmake)

if(LINUX) # C++ would show Recast's classes too.
    target_link_options(riposte_engine PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/packaging/exports.map)
endif()
