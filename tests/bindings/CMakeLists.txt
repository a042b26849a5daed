add_executable(townsfolk_scene_in_cpp scene.cpp)
townsfolk_configure(townsfolk_scene_in_cpp)
target_link_libraries(townsfolk_scene_in_cpp PRIVATE townsfolk::townsfolk hwy::hwy)

add_executable(townsfolk_scene_in_c scene.c)
add_executable(example_c ${PROJECT_SOURCE_DIR}/examples/c/quick_start.c)
set(programs_in_c townsfolk_scene_in_c example_c)

foreach(release 0.1 0.2)
    # Each released struct that has no `size` keeps its own, and so its stride in an array.
    file(GLOB released_headers released/${release}/townsfolk/c/*.h)
    set(sizes "")
    foreach(header ${released_headers})
        file(READ ${header} text)
        string(REGEX REPLACE " *///[^\n]*\n" "" text "${text}")
        string(REGEX MATCHALL "typedef struct tf_[a-z0-9_]+ {\n[^\n]*[a-z.]" structs "${text}")
        list(FILTER structs EXCLUDE REGEX "uint32_t size$")
        list(TRANSFORM structs REPLACE "typedef struct ([a-z0-9_]+) .*" "PRINT_SIZE(\\1)\n")
        list(FILTER structs INCLUDE REGEX "^PRINT_SIZE")
        string(APPEND sizes ${structs})
    endforeach()
    file(CONFIGURE OUTPUT ${release}/fixed_structs.inc CONTENT "${sizes}")

    set(today townsfolk_${release}_with_todays_header)
    set(then townsfolk_${release}_with_its_header)
    set(scene townsfolk_${release}_scene_in_c)
    add_executable(${today} earlier_header.c)
    add_executable(${then} earlier_header.c)
    add_executable(${scene} scene.c)
    target_include_directories(${today} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${release})
    target_include_directories(${then} BEFORE PRIVATE released/${release} ${CMAKE_CURRENT_BINARY_DIR}/${release})
    target_include_directories(${scene} BEFORE PRIVATE released/${release})
    list(APPEND programs_in_c ${today} ${then} ${scene})

    set(print_the_same sh -ec [[today=$("$1") && test "$("$0")" = "$today"]])
    add_test(NAME CApi.TheHeaderOf${release}GivesTheSameScene
        COMMAND ${print_the_same} $<TARGET_FILE:${scene}> $<TARGET_FILE:townsfolk_scene_in_c>)
    add_test(NAME CApi.ADefinitionOf${release}GetsDefaultsAndArraysKeepTheirStride
        COMMAND ${print_the_same} $<TARGET_FILE:${then}> $<TARGET_FILE:${today}>)
endforeach()
# Standard error has the definition's size, which must have grown for the test of defaults to show anything.
add_test(NAME CApi.ADefinitionHasGrownSince0.1 COMMAND sh -ec [[test "$("$0" 2>&1)" != "$("$1" 2>&1)"]]
    $<TARGET_FILE:townsfolk_0.1_with_its_header> $<TARGET_FILE:townsfolk_0.1_with_todays_header>)

foreach(target ${programs_in_c})
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Werror -pedantic)
    target_link_libraries(${target} PRIVATE townsfolk::c)
endforeach()
add_test(NAME Example.c COMMAND example_c)
add_test(NAME CApi.OneSceneGivesOneHash COMMAND sh -ec [[in_c=$("$1"); test "$("$0")" = "$in_c"]]
    $<TARGET_FILE:townsfolk_scene_in_cpp> $<TARGET_FILE:townsfolk_scene_in_c>)

# It shares the program's C++ runtime.
add_executable(townsfolk_scene_in_static_c scene.c)
add_executable(townsfolk_static_c_test static_c_test.cpp)
townsfolk_configure(townsfolk_static_c_test)
target_link_libraries(townsfolk_scene_in_static_c PRIVATE townsfolk::c_static)
target_link_libraries(townsfolk_static_c_test PRIVATE townsfolk::c_static GTest::gmock_main)
gtest_discover_tests(townsfolk_static_c_test DISCOVERY_MODE PRE_TEST)
add_test(NAME CApi.TheStaticLibraryGivesTheSameScene COMMAND sh -ec [[shared=$("$1"); test "$("$0")" = "$shared"]]
    $<TARGET_FILE:townsfolk_scene_in_static_c> $<TARGET_FILE:townsfolk_scene_in_c>)

add_executable(townsfolk_c_tests c_api_test.cpp c_parity_test.cpp)
townsfolk_configure(townsfolk_c_tests)
target_link_libraries(townsfolk_c_tests PRIVATE townsfolk::c GTest::gmock_main)
gtest_discover_tests(townsfolk_c_tests DISCOVERY_MODE PRE_TEST)

add_test(NAME LongCApi.KeepsItsInterfaceAndExportsNothingElse
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/abi $<TARGET_FILE:townsfolk_c>)

# The generator is compiled on the way to the Godot add-on.
if(TARGET townsfolk_godot)
    set(generator ${PROJECT_SOURCE_DIR}/bindings/generator/out)
    add_test(NAME CApi.GeneratedSourcesAreCurrent COMMAND node ${generator}/main.js --check)
    add_test(NAME CApi.ANewCallIsGeneratedOrRefused COMMAND node --test ${generator}/generator.test.js)
    add_test(NAME CApi.EveryCppCallHasACFormOrAReason COMMAND node --test ${generator}/coverage.test.js)
    add_test(NAME Reference.EveryPublicNameHasAComment COMMAND node --test ${generator}/reference.test.js)
endif()
