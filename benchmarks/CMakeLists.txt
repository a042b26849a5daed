find_library(DETOUR_LIBRARY Detour REQUIRED)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)

add_library(townsfolk_allocations OBJECT allocations/allocations.cpp)
townsfolk_configure(townsfolk_allocations)
target_include_directories(townsfolk_allocations PUBLIC allocations)

add_library(townsfolk_hilly_levels STATIC levels/hilly_levels.cpp)
townsfolk_configure(townsfolk_hilly_levels)
target_include_directories(townsfolk_hilly_levels PUBLIC levels)
target_link_libraries(townsfolk_hilly_levels PUBLIC townsfolk_world)

file(GLOB benchmark_sources CONFIGURE_DEPENDS *.cpp)
add_executable(townsfolk_benchmark ${benchmark_sources})
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(vector_loop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O3)
target_compile_definitions(townsfolk_benchmark PRIVATE TOWNSFOLK_GODOT_PEER="${CMAKE_CURRENT_SOURCE_DIR}/godot_peer.gd"
    TOWNSFOLK_C_LIBRARY="$<TARGET_FILE:townsfolk_c>")
add_dependencies(townsfolk_benchmark townsfolk_c)
townsfolk_configure(townsfolk_benchmark)
target_link_libraries(townsfolk_benchmark PRIVATE townsfolk_scene townsfolk_osmium townsfolk_allocations townsfolk_hilly_levels CLI11::CLI11 fmt::fmt
    ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY} ${CMAKE_DL_LIBS})

add_library(townsfolk_experiments STATIC validation/experiments.cpp)
townsfolk_configure(townsfolk_experiments)
target_include_directories(townsfolk_experiments PUBLIC validation)
target_link_libraries(townsfolk_experiments PUBLIC townsfolk_world)

add_executable(townsfolk_validation validation/plot.cpp validation/report.cpp)
townsfolk_configure(townsfolk_validation)
target_link_libraries(townsfolk_validation PRIVATE townsfolk_experiments fmt::fmt)

add_library(townsfolk_day_watch STATIC days/day_watch.cpp)
townsfolk_configure(townsfolk_day_watch)
target_include_directories(townsfolk_day_watch PUBLIC days)
target_link_libraries(townsfolk_day_watch PUBLIC townsfolk_world)

add_executable(townsfolk_days days/report.cpp)
townsfolk_configure(townsfolk_days)
target_link_libraries(townsfolk_days PRIVATE townsfolk_day_watch townsfolk_scene CLI11::CLI11 fmt::fmt)
