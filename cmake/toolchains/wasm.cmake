# With the Emscripten that `scripts/install wasm` brings.
set(CMAKE_CXX_FLAGS_INIT -msimd128)
# conda-forge has a Binaryen that is two versions older than the one it expects, and works.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-version-check)
include(${CMAKE_CURRENT_LIST_DIR}/../../build/tools/emscripten/lib/emscripten-4.0.9/cmake/Modules/Platform/Emscripten.cmake)
