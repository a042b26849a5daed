# With the Emscripten that `scripts/install wasm` brings.
set(CMAKE_CXX_FLAGS_INIT -msimd128)
include(${CMAKE_CURRENT_LIST_DIR}/../../build/tools/emscripten/lib/emscripten-4.0.9/cmake/Modules/Platform/Emscripten.cmake)
