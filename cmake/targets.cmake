# In an order that a linker can take.
set(townsfolk_library_parts
    formats snapshots twins world pedestrians lives hazards standing social needs activity motion ground saves json core)

# Flags are private to each target, so a host keeps its own.
function(townsfolk_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD ${TOWNSFOLK_UNITY}
        UNITY_BUILD_BATCH_SIZE 13 CXX_SCAN_FOR_MODULES OFF)
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /utf-8 /fp:precise /bigobj /Zc:__cplusplus)
        return()
    endif()
    # A fused multiply-add rounds differently, and only some processors have one.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wconversion
        -Wno-sign-conversion $<$<BOOL:${TOWNSFOLK_WERROR}>:-Werror>)
    # GCC 12 sees overlapping copies in every `"text" + string`, and takes the files of a batch for headers.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-subobject-linkage>")
    # Clang warns of what GCC 12's own `stable_sort` calls.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-deprecated-declarations>)
endfunction()

# One folder as one library. It sees its own headers and those of what it USES, and no others:
# that is what keeps the folders in order.
function(townsfolk_part name folder)
    cmake_parse_arguments(PARSE_ARGV 2 part "SIMULATION" "" "USES;PRIVATE;SUBFOLDERS")
    set(target townsfolk_${name})
    list(TRANSFORM part_SUBFOLDERS REPLACE ".+" "${folder}/\\0/*.cpp")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${part_SUBFOLDERS})
    add_library(${target} STATIC ${sources})
    townsfolk_configure(${target})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    target_include_directories(${target} PUBLIC
        "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/${folder};${PROJECT_SOURCE_DIR}/include>")
    list(TRANSFORM part_USES PREPEND townsfolk_)
    target_link_libraries(${target} PUBLIC ${part_USES} PRIVATE ${part_PRIVATE})
    if(part_SIMULATION AND NOT MSVC)
        target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti)
    endif()
endfunction()

# What a host links: the part's code, with only the public headers.
function(townsfolk_export name part)
    add_library(townsfolk_public_${name} INTERFACE)
    add_library(townsfolk::${name} ALIAS townsfolk_public_${name})
    target_compile_features(townsfolk_public_${name} INTERFACE cxx_std_20)
    target_include_directories(townsfolk_public_${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    set_target_properties(townsfolk_public_${name} PROPERTIES EXPORT_NAME ${name})
    target_link_libraries(townsfolk_public_${name} INTERFACE $<LINK_ONLY:townsfolk_${part}>)
endfunction()
