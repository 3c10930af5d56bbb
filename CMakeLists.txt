cmake_minimum_required(VERSION 3.25)
project(riposte VERSION 0.1.0 LANGUAGES C)

option(RIPOSTE_CORE_ONLY "Build only the core, which needs no other library" OFF)
option(RIPOSTE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(RIPOSTE_BENCH "Build riposte-bench and its peers" OFF)
option(RIPOSTE_STRICT "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(cmake/layers.cmake)

add_subdirectory(src/core)
if(RIPOSTE_TESTS)
    enable_testing()
    add_subdirectory(tests/embedding)
endif()
if(RIPOSTE_CORE_ONLY)
    if(PROJECT_IS_TOP_LEVEL) # or it would join, and repackage, the project that fetched it
        include(cmake/install.cmake)
    endif()
    return()
endif()

# For the one file that calls Recast. Programs are still linked by the C compiler, with its flags.
enable_language(CXX)
set(CMAKE_CXX_LINKER_PREFERENCE_PROPAGATES OFF)

find_package(PkgConfig REQUIRED)
foreach(layer glb content runtime present app tools)
    add_subdirectory(src/${layer})
endforeach()
include(cmake/engine.cmake)

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(games/submarine games-built/submarine) # the build's games/ links to the source
    include(cmake/install.cmake)
    add_subdirectory(examples)
endif()
if(RIPOSTE_TESTS)
    add_subdirectory(tests)
endif()
if(RIPOSTE_BENCH)
    add_subdirectory(bench)
endif()
