set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
# Highway 1.0 uses NEON only together with the AES instructions.
set(CMAKE_CXX_FLAGS_INIT "-march=armv8-a+crypto -Wno-psabi")
