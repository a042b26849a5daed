# The library needs Highway and nlohmann-json: the system's, headers that are pointed to, or pinned versions.
set(TOWNSFOLK_HEADERS "" CACHE PATH
    "A folder with hwy/ and nlohmann/, in place of their packages. Vector code is then for the compiler's target alone")
option(TOWNSFOLK_FETCH "Fetch Highway and nlohmann-json even if the system has them" OFF)

function(townsfolk_headers_as target folder)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${folder})
endfunction()

# Only the sources are taken, so that nothing of their builds reaches the host's.
macro(townsfolk_fetch name repository tag)
    include(FetchContent)
    FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${name})
endmacro()

if(TOWNSFOLK_HEADERS)
    townsfolk_headers_as(hwy::hwy ${TOWNSFOLK_HEADERS})
    townsfolk_headers_as(nlohmann_json::nlohmann_json ${TOWNSFOLK_HEADERS})
    target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
elseif(NOT TOWNSFOLK_FETCH)
    find_package(hwy QUIET GLOBAL)
    find_package(nlohmann_json 3.11 QUIET GLOBAL)
endif()

if(NOT TARGET hwy::hwy)
    townsfolk_fetch(highway https://github.com/google/highway.git 1.0.3)
    townsfolk_headers_as(hwy::hwy ${highway_SOURCE_DIR})
    set(townsfolk_highway_sources ${highway_SOURCE_DIR}/hwy/targets.cc ${highway_SOURCE_DIR}/hwy/per_target.cc)
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
    townsfolk_fetch(json https://github.com/nlohmann/json.git v3.11.2)
    townsfolk_headers_as(nlohmann_json::nlohmann_json ${json_SOURCE_DIR}/include)
endif()
