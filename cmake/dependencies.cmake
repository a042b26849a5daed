set(TOWNSFOLK_HEADERS "" CACHE PATH
    "A folder with hwy/ and nlohmann/, in place of their packages. Vector code is then for the compiler's target alone")

if(TOWNSFOLK_HEADERS)
    foreach(target hwy::hwy nlohmann_json::nlohmann_json)
        add_library(${target} INTERFACE IMPORTED GLOBAL)
        target_include_directories(${target} INTERFACE ${TOWNSFOLK_HEADERS})
    endforeach()
    target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
else()
    find_package(hwy REQUIRED GLOBAL)
    find_package(nlohmann_json 3.11 REQUIRED GLOBAL)
endif()
