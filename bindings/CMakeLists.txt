# Whether a shared library can have a C++ runtime to itself, which `tf_set_allocator` needs.
if(TOWNSFOLK_ZIG_TARGET OR (MSVC AND CMAKE_MSVC_RUNTIME_LIBRARY MATCHES "^[^L]+$"))
    set(runtime own)
elseif(MINGW)
    set(runtime own)
    set(runtime_options -static)
elseif(CMAKE_SYSTEM_NAME MATCHES "^(Linux|Android)$")
    set(runtime own)
    set(runtime_options -static-libstdc++ -static-libgcc)
else()
    set(runtime shared)
endif()

# A library that exports only our names. `exports` lists them for the linkers that need a list.
function(townsfolk_seal target exports)
    townsfolk_configure(${target})
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden)
    target_compile_definitions(${target} PRIVATE TF_BUILDING)
    target_link_libraries(${target} PRIVATE townsfolk_c_api)
    target_link_options(${target} PRIVATE ${runtime_options})
    if(WIN32)
        set_target_properties(${target} PROPERTIES PREFIX "")
    elseif(NOT APPLE)
        target_link_options(${target} PRIVATE LINKER:--version-script,${CMAKE_CURRENT_SOURCE_DIR}/${exports})
        # zig leaves out the code that runs destructors on unloading, and at exit they would then be gone.
        target_link_options(${target} PRIVATE $<$<BOOL:${TOWNSFOLK_ZIG_TARGET}>:LINKER:-z,nodelete>)
    elseif(NOT TOWNSFOLK_ZIG_TARGET)
        target_link_options(${target} PRIVATE LINKER:-exported_symbol,_tf_*,-exported_symbol,_townsfolk_godot_*)
    endif()
endfunction()

# c/generated is committed, so that the C library takes neither Node nor Clang. scripts/bindings rewrites it.
file(GLOB_RECURSE c_sources CONFIGURE_DEPENDS c/*.cpp)
list(FILTER c_sources EXCLUDE REGEX "/memory/[^/]*$")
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
    add_executable(townsfolk_wasm c/memory/own_runtime.cpp)
    townsfolk_configure(townsfolk_wasm)
    target_include_directories(townsfolk_wasm PRIVATE c)
    set_target_properties(townsfolk_wasm PROPERTIES OUTPUT_NAME townsfolk)
    target_link_libraries(townsfolk_wasm PRIVATE townsfolk_c_api townsfolk_columns)
    target_link_options(townsfolk_wasm PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
        -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,addFunction,removeFunction
        -sALLOW_TABLE_GROWTH -sENVIRONMENT=web)
    return()
endif()

add_library(townsfolk_c SHARED c/memory/${runtime}_runtime.cpp)
add_library(townsfolk::c ALIAS townsfolk_c)
townsfolk_seal(townsfolk_c c/exports.map)
set_target_properties(townsfolk_c PROPERTIES EXPORT_NAME c INTERFACE_COMPILE_FEATURES "")
if(NOT APPLE)
    set_target_properties(townsfolk_c PROPERTIES SOVERSION 0)
endif()

# One archive with all of it, for systems that take no shared libraries.
set(objects c_api ${townsfolk_library_parts})
list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:townsfolk_\\0>")
add_library(townsfolk_c_static STATIC c/memory/shared_runtime.cpp ${objects})
add_library(townsfolk::c_static ALIAS townsfolk_c_static)
townsfolk_configure(townsfolk_c_static)
set_target_properties(townsfolk_c_static PROPERTIES EXPORT_NAME c_static INTERFACE_COMPILE_FEATURES "" POSITION_INDEPENDENT_CODE ON)
if(hwy_FOUND)
    target_link_libraries(townsfolk_c_static PRIVATE hwy::hwy)
endif()

foreach(target townsfolk_c townsfolk_c_static)
    target_include_directories(${target} PRIVATE c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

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
    add_library(townsfolk_godot SHARED ${godot_sources} godot/src/generated/api.inc)
    townsfolk_seal(townsfolk_godot godot/exports.map)
    target_include_directories(townsfolk_godot SYSTEM PRIVATE ${PROJECT_SOURCE_DIR}/third_party/godot)
endif()
