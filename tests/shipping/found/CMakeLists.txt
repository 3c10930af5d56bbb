cmake_minimum_required(VERSION 3.25)
project(found LANGUAGES C)

find_package(riposte 0.1 REQUIRED)
foreach(library core core_shared)
    add_executable(${library} duel.c)
    target_link_libraries(${library} PRIVATE riposte::${library})
endforeach()
