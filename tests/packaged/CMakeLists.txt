# A project of its own, for any compiler: the C tests and the one scene, against a package or an installed build.
cmake_minimum_required(VERSION 3.25)
project(townsfolk_packaged LANGUAGES C CXX)
set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 20)
add_compile_options($<$<BOOL:${MSVC}>:/utf-8>)
find_package(townsfolk 0.1 REQUIRED)

set(google ${CMAKE_CURRENT_SOURCE_DIR}/../../build/tools/sources/googletest)
add_executable(c_tests ../bindings/c_api_test.cpp ../bindings/c_parity_test.cpp
    ${google}/googletest/src/gtest-all.cc ${google}/googletest/src/gtest_main.cc ${google}/googlemock/src/gmock-all.cc)
target_include_directories(c_tests SYSTEM PRIVATE ${google}/googletest ${google}/googletest/include ${google}/googlemock
    ${google}/googlemock/include)
target_compile_options(c_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-w>)
target_link_libraries(c_tests PRIVATE townsfolk::c)

add_executable(scene ../bindings/scene.c)
target_link_libraries(scene PRIVATE townsfolk::c)
if(TARGET townsfolk::c_static)
    add_executable(static_scene ../bindings/scene.c)
    target_link_libraries(static_scene PRIVATE townsfolk::c_static)
endif()
