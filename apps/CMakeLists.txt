find_package(CLI11 REQUIRED GLOBAL)
find_package(fmt REQUIRED GLOBAL)
find_package(TBB REQUIRED)

townsfolk_part(scene scene USES osm PRIVATE TBB::tbb)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(townsfolk_cli ${cli_sources})
townsfolk_configure(townsfolk_cli)
target_compile_definitions(townsfolk_cli PRIVATE TOWNSFOLK_VERSION="${PROJECT_VERSION}")
target_link_libraries(townsfolk_cli PRIVATE townsfolk_scene CLI11::CLI11 fmt::fmt)
set_target_properties(townsfolk_cli PROPERTIES OUTPUT_NAME townsfolk RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
