add_executable(townsfolk_scene_in_cpp scene.cpp)
townsfolk_configure(townsfolk_scene_in_cpp)
target_link_libraries(townsfolk_scene_in_cpp PRIVATE townsfolk::townsfolk hwy::hwy)

add_executable(townsfolk_scene_in_c scene.c)
add_executable(example_c ${PROJECT_SOURCE_DIR}/examples/c/quick_start.c)
foreach(target townsfolk_scene_in_c example_c)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Werror -pedantic)
    target_link_libraries(${target} PRIVATE townsfolk::c)
endforeach()
add_test(NAME Example.c COMMAND example_c)
add_test(NAME CApi.OneSceneGivesOneHash COMMAND sh -ec [[in_c=$("$1"); test "$("$0")" = "$in_c"]]
    $<TARGET_FILE:townsfolk_scene_in_cpp> $<TARGET_FILE:townsfolk_scene_in_c>)

add_executable(townsfolk_c_tests c_api_test.cpp)
townsfolk_configure(townsfolk_c_tests)
target_link_libraries(townsfolk_c_tests PRIVATE townsfolk::c GTest::gmock_main)
gtest_discover_tests(townsfolk_c_tests DISCOVERY_MODE PRE_TEST)

add_test(NAME LongCApi.KeepsItsInterfaceAndExportsNothingElse
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/abi $<TARGET_FILE:townsfolk_c>)
