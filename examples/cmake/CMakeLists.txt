cmake_minimum_required(VERSION 3.25)
project(my_game LANGUAGES C CXX)

find_package(townsfolk 0.1 REQUIRED)

add_executable(game ../01_game_loop.cpp)
target_link_libraries(game PRIVATE townsfolk::townsfolk)

add_executable(hazards_alone ../06_hazards_alone.cpp)
target_link_libraries(hazards_alone PRIVATE townsfolk::hazards)

add_executable(game_in_c ../c/quick_start.c)
target_link_libraries(game_in_c PRIVATE townsfolk::c)
