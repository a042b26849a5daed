cmake_minimum_required(VERSION 3.25)
project(my_game LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(townsfolk GIT_REPOSITORY ${TOWNSFOLK_URL} GIT_TAG ${TOWNSFOLK_COMMIT})
FetchContent_MakeAvailable(townsfolk)

add_executable(game ../../01_game_loop.cpp)
target_link_libraries(game PRIVATE townsfolk::townsfolk)
