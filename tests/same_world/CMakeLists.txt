# It needs only the library, so it builds for every platform.
add_library(townsfolk_busy_evening STATIC busy_evening.cpp meddling.cpp)
townsfolk_configure(townsfolk_busy_evening)
target_include_directories(townsfolk_busy_evening PUBLIC .)
target_link_libraries(townsfolk_busy_evening PUBLIC townsfolk::townsfolk PRIVATE townsfolk_core)

add_executable(townsfolk_same_world hillside.cpp main.cpp)
townsfolk_configure(townsfolk_same_world)
target_link_libraries(townsfolk_same_world PRIVATE townsfolk_busy_evening)
set_target_properties(townsfolk_same_world PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(EMSCRIPTEN)
    target_link_options(townsfolk_same_world PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXIT_RUNTIME)
endif()
