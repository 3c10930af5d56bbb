# One set of objects serves the static library and the shared one, which shows only RP_API.
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
set(CMAKE_POSITION_INDEPENDENT_CODE ${has_shared_libraries})
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(LINUX)
    add_compile_options(-fno-semantic-interposition)
endif()

riposte_layer(core m)
target_include_directories(riposte_core PUBLIC ${PROJECT_SOURCE_DIR}/include)

# Each *_wide.c is compiled once per lane count; base/kernels.c picks one at run time.
file(GLOB_RECURSE wide_sources CONFIGURE_DEPENDS *_wide.c)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set(flags_8 -mavx2)
    set(flags_16 -mavx512f -mavx512vl -mavx512bw -mavx512dq)
endif()
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU") # It spills wide vectors to a 16-byte stack.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()
foreach(lanes 4 8 16)
    add_library(riposte_lanes_${lanes} OBJECT ${wide_sources})
    target_include_directories(riposte_lanes_${lanes} PRIVATE . ${PROJECT_SOURCE_DIR}/include)
    target_compile_definitions(riposte_lanes_${lanes} PRIVATE RP_LANES=${lanes})
    target_compile_options(riposte_lanes_${lanes} PRIVATE ${flags_${lanes}})
    target_link_libraries(riposte_lanes_${lanes} PRIVATE riposte_flags)
    target_sources(riposte_core PRIVATE $<TARGET_OBJECTS:riposte_lanes_${lanes}>)
    list(APPEND lane_objects $<TARGET_OBJECTS:riposte_lanes_${lanes}>)
endforeach()

if(has_shared_libraries)
    add_library(riposte_core_shared SHARED $<TARGET_OBJECTS:riposte_core> ${lane_objects})
    target_include_directories(riposte_core_shared PUBLIC
        $<TARGET_PROPERTY:riposte_core,INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_libraries(riposte_core_shared PRIVATE m)
    set_target_properties(riposte_core_shared PROPERTIES OUTPUT_NAME riposte_core LINKER_LANGUAGE C)
endif()
