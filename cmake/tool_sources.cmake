# What the map readers and the command line link, built from TOWNSFOLK_SOURCES, so that the program stands alone.
enable_language(C)

# A library of the files that the patterns match in one package's folder.
function(townsfolk_from_source target package)
    cmake_parse_arguments(PARSE_ARGV 2 its "" "" "FILES;HEADERS")
    list(TRANSFORM its_FILES PREPEND ${TOWNSFOLK_SOURCES}/${package}/)
    list(TRANSFORM its_HEADERS PREPEND ${TOWNSFOLK_SOURCES}/${package}/)
    file(GLOB files ${its_FILES})
    add_library(${package}_built STATIC ${files})
    add_library(${target} ALIAS ${package}_built)
    target_include_directories(${package}_built SYSTEM PUBLIC ${its_HEADERS})
    # Meshes and outlines must come out as they do everywhere else.
    target_compile_options(${package}_built PRIVATE -w $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)
endfunction()

# Only what its base64 needs.
townsfolk_from_source(absl::strings abseil HEADERS . FILES absl/base/internal/raw_logging.cc absl/base/internal/throw_delegate.cc
    absl/numeric/int128.cc absl/strings/ascii.cc absl/strings/charconv.cc absl/strings/escaping.cc absl/strings/match.cc
    absl/strings/numbers.cc absl/strings/str_cat.cc absl/strings/internal/charconv_bigint.cc absl/strings/internal/charconv_parse.cc
    absl/strings/internal/escaping.cc absl/strings/internal/memutil.cc absl/strings/internal/utf8.cc)
target_compile_features(abseil_built PRIVATE cxx_std_20)
townsfolk_from_source(BZip2::BZip2 bzip2 HEADERS . FILES blocksort.c bzlib.c *compress.c crctable.c huffman.c randtable.c)
townsfolk_from_source(ZLIB::ZLIB zlib HEADERS . FILES *.c)
target_compile_definitions(zlib_built PRIVATE $<$<NOT:$<BOOL:${WIN32}>>:HAVE_UNISTD_H>)
townsfolk_from_source(pugixml::pugixml pugixml HEADERS src FILES src/pugixml.cpp)
townsfolk_from_source(polyclipping::polyclipping libpolyclipping HEADERS cpp FILES cpp/clipper.cpp)
townsfolk_from_source(Recast::Recast recastnavigation HEADERS Recast/Include FILES Recast/Source/*.cpp)
townsfolk_from_source(zstd::zstd libzstd HEADERS lib FILES lib/common/*.c lib/decompress/*.c)
target_compile_definitions(libzstd_built PRIVATE ZSTD_DISABLE_ASM)
townsfolk_from_source(tinyobjloader::tinyobjloader_double tinyobjloader HEADERS . FILES tiny_obj_loader.cc)
target_compile_definitions(tinyobjloader_built PUBLIC TINYOBJLOADER_USE_DOUBLE)
townsfolk_from_source(tinygltf::tinygltf tinygltf HEADERS . FILES tiny_gltf.cc)
target_compile_definitions(tinygltf_built PUBLIC TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
target_include_directories(tinygltf_built PRIVATE ${TOWNSFOLK_HEADERS} ${TOWNSFOLK_HEADERS}/nlohmann)
set(CLIPPER_LIBRARY polyclipping::polyclipping)
set(RECAST_LIBRARY Recast::Recast)
set(TINYGLTF_LIBRARY tinygltf::tinygltf)
set(ZSTD_LIBRARY zstd::zstd)
foreach(library FAST_FLOAT OSMIUM PROTOZERO)
    set(${library}_INCLUDE_DIR ${TOWNSFOLK_HEADERS})
endforeach()

# These two work out much about the system, so their own builds are used.
block()
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    set(CMAKE_MESSAGE_LOG_LEVEL ERROR)
    foreach(option BUILD_SHARED_LIBS EXPAT_SHARED_LIBS EXPAT_BUILD_DOCS EXPAT_BUILD_EXAMPLES EXPAT_BUILD_TESTS
            EXPAT_BUILD_TOOLS EXPAT_DTD TBB_TEST TBB_STRICT TBB_ENABLE_IPO TBBMALLOC_BUILD)
        set(${option} OFF)
    endforeach()
    add_subdirectory(${TOWNSFOLK_SOURCES}/expat/expat expat/expat EXCLUDE_FROM_ALL SYSTEM)
    if(NOT EMSCRIPTEN)
        add_subdirectory(${TOWNSFOLK_SOURCES}/onetbb onetbb EXCLUDE_FROM_ALL SYSTEM)
        # It would give the program oneTBB's name and version.
        set_source_files_properties(${TOWNSFOLK_SOURCES}/onetbb/src/tbb/tbb.rc TARGET_DIRECTORY tbb PROPERTIES HEADER_FILE_ONLY ON)
    endif()
endblock()
add_library(EXPAT::EXPAT ALIAS expat)
# Its option gives this no value, and Debian's patches test for 1.
target_compile_definitions(expat PRIVATE XML_DTD=1)

townsfolk_headers_as(CLI11::CLI11 ${TOWNSFOLK_HEADERS})
add_library(fmt::fmt ALIAS townsfolk_fmt)
townsfolk_headers_as(httplib::httplib ${TOWNSFOLK_SOURCES}/cpp-httplib)
set(HTTPLIB_LIBRARY httplib::httplib)
