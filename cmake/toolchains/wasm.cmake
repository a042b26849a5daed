# With the Emscripten that `scripts/install wasm` brings.
# The JSON parser throws.
set(CMAKE_CXX_FLAGS_INIT "-msimd128 -fwasm-exceptions")
include(${CMAKE_CURRENT_LIST_DIR}/../../build/tools/emscripten/lib/emscripten-4.0.9/cmake/Modules/Platform/Emscripten.cmake)
