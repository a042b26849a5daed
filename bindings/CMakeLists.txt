# A library that stands alone: it has its own C++ runtime, and exports only what `exports` lists.
function(townsfolk_seal target exports)
    townsfolk_configure(${target})
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden)
    target_compile_definitions(${target} PRIVATE TF_BUILDING)
    target_link_libraries(${target} PRIVATE townsfolk_c_api)
    if(WIN32)
        set_target_properties(${target} PROPERTIES PREFIX "")
    elseif(NOT APPLE)
        target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc
            LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/${exports})
    endif()
endfunction()

# c/generated is committed, so that the C library takes neither Node nor Clang. scripts/bindings rewrites it.
file(GLOB_RECURSE c_sources CONFIGURE_DEPENDS c/*.cpp)
list(FILTER c_sources EXCLUDE REGEX "/memory.cpp$")
add_library(townsfolk_c_api OBJECT ${c_sources})
townsfolk_configure(townsfolk_c_api)
set_target_properties(townsfolk_c_api PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_definitions(townsfolk_c_api PRIVATE TF_BUILDING TOWNSFOLK_VERSION="${PROJECT_VERSION}")
target_include_directories(townsfolk_c_api PRIVATE c)
target_link_libraries(townsfolk_c_api PUBLIC townsfolk::townsfolk)
if(TOWNSFOLK_TESTS AND TOWNSFOLK_TOOLS)
    # `abidiff` reads the types from it.
    target_compile_options(townsfolk_c_api PRIVATE -g)
endif()

# On every platform, so that it is linted with the rest.
add_library(townsfolk_columns OBJECT js/columns.cpp)
townsfolk_configure(townsfolk_columns)
target_compile_definitions(townsfolk_columns PRIVATE TF_BUILDING)
target_link_libraries(townsfolk_columns PRIVATE townsfolk::townsfolk)

if(EMSCRIPTEN)
    add_executable(townsfolk_wasm c/memory.cpp)
    townsfolk_configure(townsfolk_wasm)
    set_target_properties(townsfolk_wasm PROPERTIES OUTPUT_NAME townsfolk)
    target_link_libraries(townsfolk_wasm PRIVATE townsfolk_c_api townsfolk_columns)
    target_link_options(townsfolk_wasm PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
        -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8)
    return()
endif()

add_library(townsfolk_c SHARED c/memory.cpp)
add_library(townsfolk::c ALIAS townsfolk_c)
townsfolk_seal(townsfolk_c c/exports.map)
set_target_properties(townsfolk_c PROPERTIES EXPORT_NAME c SOVERSION 0 INTERFACE_COMPILE_FEATURES "")
target_include_directories(townsfolk_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

if(TOWNSFOLK_GODOT)
    find_program(TOWNSFOLK_NPM npm REQUIRED)
    # The generator runs it.
    find_program(TOWNSFOLK_CLANG clang-19 REQUIRED)
    set(here ${CMAKE_CURRENT_SOURCE_DIR})
    file(GLOB generator CONFIGURE_DEPENDS generator/*.ts ${PROJECT_SOURCE_DIR}/include/townsfolk/c/*.h)
    add_custom_command(OUTPUT ${here}/node_modules/.package-lock.json
        COMMAND ${TOWNSFOLK_NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
        DEPENDS package-lock.json
        WORKING_DIRECTORY ${here})
    add_custom_command(OUTPUT ${here}/godot/src/generated/api.inc
        COMMAND ${TOWNSFOLK_NPM} run --silent generate
        DEPENDS ${here}/node_modules/.package-lock.json ${generator}
        WORKING_DIRECTORY ${here}
        COMMENT "Making the bindings from the C headers")

    file(GLOB godot_sources CONFIGURE_DEPENDS godot/src/*.cpp)
    add_library(townsfolk_godot MODULE ${godot_sources} godot/src/generated/api.inc)
    townsfolk_seal(townsfolk_godot godot/exports.map)
    target_include_directories(townsfolk_godot SYSTEM PRIVATE ${PROJECT_SOURCE_DIR}/third_party/godot)
endif()
