find_package(GTest REQUIRED)
find_package(ZLIB REQUIRED)
include(GoogleTest)

# The folders mirror those of src and apps.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp support/*.cpp)
list(FILTER test_sources EXCLUDE REGEX "^(bindings|apps/viewer)/")
add_executable(townsfolk_tests ${test_sources})
townsfolk_configure(townsfolk_tests)
set_target_properties(townsfolk_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 9)
target_include_directories(townsfolk_tests PRIVATE support)
target_compile_options(townsfolk_tests PRIVATE -O1)
target_compile_definitions(townsfolk_tests PRIVATE TOWNSFOLK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    TOWNSFOLK_PROGRAM="$<TARGET_FILE:townsfolk_cli>")
target_link_libraries(townsfolk_tests PRIVATE townsfolk_scene townsfolk_day_watch townsfolk_experiments townsfolk_busy_evening townsfolk_allocations
    townsfolk_awkward_scenes townsfolk_hilly_levels townsfolk_holdings hwy::hwy ZLIB::ZLIB GTest::gmock_main)
add_dependencies(townsfolk_tests townsfolk_cli townsfolk_same_world)
gtest_discover_tests(townsfolk_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_subdirectory(awkward)
add_subdirectory(soak)
add_subdirectory(stored)
if(TARGET townsfolk_c)
    add_subdirectory(bindings)
    add_subdirectory(fuzz)
endif()

if(TARGET townsfolk_viewer)
    file(GLOB viewer_tests CONFIGURE_DEPENDS apps/viewer/*.cpp)
    target_sources(townsfolk_tests PRIVATE ${viewer_tests})
    target_link_libraries(townsfolk_tests PRIVATE townsfolk_viewer)

    add_test(NAME LongViewer.InABrowser COMMAND ${TOWNSFOLK_NPM} test --silent
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/apps/viewer/page)
    set_tests_properties(LongViewer.InABrowser PROPERTIES
        ENVIRONMENT TOWNSFOLK_PROGRAM=$<TARGET_FILE:townsfolk_cli> PROCESSORS 2 TIMEOUT 900)
endif()
