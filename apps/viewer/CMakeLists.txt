townsfolk_part(live_town town USES scene PRIVATE absl::strings fmt::fmt)
if(EMSCRIPTEN)
    add_executable(townsfolk_site site/exports.cpp)
    townsfolk_configure(townsfolk_site)
    set_target_properties(townsfolk_site PROPERTIES OUTPUT_NAME town)
    target_link_libraries(townsfolk_site PRIVATE townsfolk_live_town)
    target_link_options(townsfolk_site PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
        -sFORCE_FILESYSTEM -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=_town_call,_free
        -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,stringToNewUTF8)
    return()
endif()
# On every platform, so that it is linted with the rest.
add_library(townsfolk_site OBJECT site/exports.cpp)
townsfolk_configure(townsfolk_site)
target_link_libraries(townsfolk_site PRIVATE townsfolk_live_town)

find_program(TOWNSFOLK_NPM npm)
if(NOT TOWNSFOLK_NPM OR NOT HTTPLIB_LIBRARY)
    message(STATUS "The viewer is left out: it takes npm, pkg-config and cpp-httplib to build")
    return()
endif()

set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
set(packages ${page}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${packages}
    COMMAND ${TOWNSFOLK_NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
    DEPENDS ${page}/package-lock.json
    WORKING_DIRECTORY ${page}
    COMMENT "Fetching the page's packages; -DTOWNSFOLK_VIEWER=OFF builds without")

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${page}/src/*)
set(built ${CMAKE_CURRENT_BINARY_DIR}/page)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_page.cpp)
add_custom_command(OUTPUT ${embedded}
    COMMAND ${TOWNSFOLK_NPM} run --silent build -- --outDir ${built}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${built} -DOUTPUT=${embedded} -DHEADER=server.hpp -DFUNCTION=embedded_page
        -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${packages} ${page_sources} ${page}/index.html ${page}/vite.config.ts
    WORKING_DIRECTORY ${page}
    COMMENT "Building the page"
    VERBATIM)

townsfolk_part(viewer . USES live_town PRIVATE ${HTTPLIB_LIBRARY} Threads::Threads $<$<PLATFORM_ID:Windows>:ws2_32>)
# Before its version 20, libc++ has `std::jthread` only with this.
target_compile_options(townsfolk_viewer PUBLIC $<$<CXX_COMPILER_ID:AppleClang>:-fexperimental-library>)
target_sources(townsfolk_viewer PRIVATE ${embedded})
# cpp-httplib includes windows.h, whose macros must not reach a batch.
set_source_files_properties(${embedded} server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
