cmake_minimum_required(VERSION 3.25)
project(fetched LANGUAGES C)

include(FetchContent)
set(RIPOSTE_CORE_ONLY ON)
FetchContent_Declare(riposte GIT_REPOSITORY ${repository} GIT_TAG main)
FetchContent_MakeAvailable(riposte)

add_executable(core duel.c)
target_link_libraries(core PRIVATE riposte::core)
