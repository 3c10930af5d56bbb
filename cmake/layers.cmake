# Flags for all of our own C. Fused multiply-adds round differently from one CPU to the next, and
# GCC 12's vectorizer emits them despite -ffp-contract=off, so both are off wherever bits must agree.
add_library(riposte_flags INTERFACE)
target_compile_options(riposte_flags INTERFACE
    -ffp-contract=off -fno-tree-vectorize -fno-math-errno
    -Wall -Wextra -Wconversion -Wshadow -Wvla
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
    $<$<BOOL:${RIPOSTE_STRICT}>:-Werror>)

# SDL.h would include every SIMD intrinsic, which is half of the time that a file takes to compile.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)

# Makes the library riposte_NAME from every C file in and below the current folder. A layer sees
# the headers of the layers it links and no others, so a dependency that points up does not compile.
function(riposte_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    list(FILTER sources EXCLUDE REGEX "(_wide|/main)\\.c$")
    add_library(riposte_${name} STATIC ${sources})
    target_link_libraries(riposte_${name} PRIVATE $<BUILD_INTERFACE:riposte_flags> PUBLIC ${ARGN})
    if(name STREQUAL "core") # Above it, only its public headers and core/engine/ are in sight.
        target_include_directories(riposte_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    else()
        target_include_directories(riposte_${name} PUBLIC
            ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src/core/engine)
    endif()
endfunction()

# One set of objects serves the static libraries and the shared ones, which show only RP_API.
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
set(CMAKE_POSITION_INDEPENDENT_CODE ${has_shared_libraries})
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(LINUX)
    add_compile_options(-fno-semantic-interposition)
endif()

# Offers a library to other projects as riposte::NAME, whether it is installed or built with them.
function(riposte_publish target name)
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name}
        SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    add_library(riposte::${name} ALIAS ${target})
endfunction()
