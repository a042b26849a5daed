# Writes a source file that defines `embedded_content()` from the JSON files of a folder.
function(townsfolk_embed_content folder output)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.json)
    set(arrays "")
    set(entries "")
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        string(MAKE_C_IDENTIFIER ${name} id)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
        # As characters one by one, since compilers limit the length of a string.
        file(READ ${file} hex HEX)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${hex}")
        string(APPEND arrays "static constexpr char ${id}[]{${characters}};\n")
        string(APPEND entries "{\"${name}\", {${id}, sizeof ${id}}},")
    endforeach()
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT "#include \"content_layers.hpp\"
std::span<const townsfolk::EmbeddedFile> townsfolk::embedded_content() {
@arrays@static constexpr EmbeddedFile files[]{@entries@};
return files;
}
")
endfunction()
