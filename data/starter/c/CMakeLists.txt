# cmake -B build && cmake --build build && build/game play
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES C)

find_package(riposte REQUIRED)

add_executable(game main.c)
target_link_libraries(game PRIVATE riposte::engine)
# Fused multiply-adds round differently from one CPU to the next, which would part two players.
target_compile_options(game PRIVATE -ffp-contract=off -fno-tree-vectorize)
file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/data SYMBOLIC)
