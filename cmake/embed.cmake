cmake_minimum_required(VERSION 3.25)

# Writes a source file that defines `townsfolk::<function>()`, declared in `header`, to list these files
# by their paths from `root`.
function(townsfolk_embed output header function root)
    set(arrays "")
    set(entries "")
    foreach(file IN LISTS ARGN)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${root} OUTPUT_VARIABLE name)
        string(MAKE_C_IDENTIFIER ${name} id)
        # As characters one by one, since compilers limit the length of a string.
        file(READ ${file} hex HEX)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${hex}")
        string(APPEND arrays "static constexpr char ${id}[]{${characters}};\n")
        string(APPEND entries "{\"${name}\", {${id}, sizeof ${id}}},")
    endforeach()
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT "#include \"@header@\"
std::span<const townsfolk::EmbeddedFile> townsfolk::@function@() {
@arrays@static constexpr EmbeddedFile files[]{@entries@};
return files;
}
")
endfunction()

# As a script, for a folder that the build itself makes.
if(CMAKE_SCRIPT_MODE_FILE)
    cmake_path(ABSOLUTE_PATH FOLDER NORMALIZE)
    file(GLOB files ${FOLDER}/*)
    townsfolk_embed(${OUTPUT} ${HEADER} ${FUNCTION} ${FOLDER} ${files})
endif()
