# Each example sees only what a host sees, and is run as a test.
file(GLOB examples CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS examples)
    cmake_path(GET source STEM name)
    add_executable(example_${name} ${source})
    townsfolk_configure(example_${name})
    target_link_libraries(example_${name} PRIVATE townsfolk::townsfolk)
    add_test(NAME Example.${name} COMMAND example_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
