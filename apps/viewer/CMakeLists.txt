find_program(TOWNSFOLK_NPM npm)
find_package(PkgConfig QUIET)
find_package(Threads REQUIRED)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(httplib QUIET IMPORTED_TARGET GLOBAL cpp-httplib)
endif()
if(NOT TOWNSFOLK_NPM OR NOT httplib_FOUND)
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

townsfolk_part(viewer . USES scene PRIVATE PkgConfig::httplib Threads::Threads)
target_sources(townsfolk_viewer PRIVATE ${embedded})
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
