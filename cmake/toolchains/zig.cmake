# For the packages, with the zig that `scripts/install zig` brings. It links a C++ runtime of its own into each file.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TOWNSFOLK_ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${TOWNSFOLK_ZIG_TARGET})

# One optimisation level throughout, or zig would build that runtime again for CMake's own checks.
set(flags "-O2 -g0")
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    # It lets a function ask for AVX-512, and adds no instruction to the others.
    string(APPEND flags " -mcpu=baseline+evex512 -fomit-frame-pointer")
elseif(TOWNSFOLK_ZIG_TARGET MATCHES linux)
    # Highway 1.0 uses NEON only where it may use AES, which it then never does.
    string(APPEND flags " -mcpu=baseline+aes")
endif()

if(TOWNSFOLK_ZIG_TARGET MATCHES windows)
    set(CMAKE_SYSTEM_NAME Windows)
    set(CMAKE_RC_COMPILER llvm-windres-19)
    # MSVC's iterators are no pointers. With these, code that takes them for such fails here too.
    string(APPEND flags " -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW")
elseif(TOWNSFOLK_ZIG_TARGET MATCHES macos)
    set(CMAKE_SYSTEM_NAME Darwin)
    set(CMAKE_INSTALL_NAME_TOOL llvm-install-name-tool-19)
    set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_CURRENT_LIST_DIR}/link-macos)
else()
    set(CMAKE_SYSTEM_NAME Linux)
endif()

cmake_path(SET zig NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build/tools/zig/bin/zig)
set(CMAKE_C_COMPILER ${zig} cc -target ${TOWNSFOLK_ZIG_TARGET})
set(CMAKE_CXX_COMPILER ${zig} c++ -target ${TOWNSFOLK_ZIG_TARGET})
find_program(CMAKE_AR llvm-ar-19 REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib-19 REQUIRED)
set(CMAKE_C_FLAGS_INIT "${flags}")
set(CMAKE_CXX_FLAGS_INIT "${flags} -ffunction-sections -fdata-sections")
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT -s)
endforeach()
