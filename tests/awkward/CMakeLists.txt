add_library(townsfolk_awkward_scenes STATIC generator.cpp layouts.cpp referee.cpp)
townsfolk_configure(townsfolk_awkward_scenes)
target_include_directories(townsfolk_awkward_scenes PUBLIC .)
target_link_libraries(townsfolk_awkward_scenes PUBLIC townsfolk_scene fmt::fmt)

add_executable(townsfolk_awkward main.cpp)
townsfolk_configure(townsfolk_awkward)
target_link_libraries(townsfolk_awkward PRIVATE townsfolk_awkward_scenes)
add_test(NAME LongAwkwardScenes.AQuickBatch COMMAND townsfolk_awkward 1 120 ${CMAKE_CURRENT_BINARY_DIR}/failed)
