# Flags for all of our own C. Fused multiply-adds round differently from one CPU to the next, and
# GCC 12's vectorizer emits them despite -ffp-contract=off, so both are off wherever bits must agree.
add_library(riposte_flags INTERFACE)
target_compile_options(riposte_flags INTERFACE
    -ffp-contract=off -fno-tree-vectorize -fno-math-errno
    -Wall -Wextra -Wconversion -Wshadow -Wvla
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
    $<$<BOOL:${RIPOSTE_STRICT}>:-Werror>)

# Makes the library riposte_NAME from every C file in and below the current folder. A layer sees
# the headers of the layers it links and no others, so a dependency that points up does not compile.
function(riposte_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    list(FILTER sources EXCLUDE REGEX "(_wide|/main)\\.c$")
    add_library(riposte_${name} STATIC ${sources})
    target_link_libraries(riposte_${name} PRIVATE $<BUILD_INTERFACE:riposte_flags> PUBLIC ${ARGN})
    if(name STREQUAL "core") # Above the core, only its public headers are in sight.
        target_include_directories(riposte_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    else()
        target_include_directories(riposte_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    endif()
endfunction()
