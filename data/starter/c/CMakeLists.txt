# cmake -B build && cmake --build build && build/game play
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES C)

find_package(riposte REQUIRED)

add_executable(game main.c)
riposte_game(game)
file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/data SYMBOLIC)
