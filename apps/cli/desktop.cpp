#include "desktop.hpp"

#ifdef _WIN32

#include <io.h>
#include <windows.h>

// It needs windows.h before it.
#include <shellapi.h>

#include <cstdio>

void townsfolk::use_utf8_in_terminal() {
    SetConsoleOutputCP(CP_UTF8);
}

bool townsfolk::errors_go_to_terminal() {
    return _isatty(_fileno(stderr)) != 0;
}

bool townsfolk::is_device(const std::filesystem::path& file) {
    return are_same_name(file, "NUL") || are_same_name(file, "CON");
}

bool townsfolk::are_same_name(const std::filesystem::path& one, const std::filesystem::path& other) {
    return CompareStringOrdinal(one.c_str(), -1, other.c_str(), -1, TRUE) == CSTR_EQUAL;
}

void townsfolk::open_in_browser(std::string address) {
    ShellExecuteA(nullptr, "open", address.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

#else

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <thread>

#ifdef __APPLE__
extern char** environ;
#endif

void townsfolk::use_utf8_in_terminal() {}

bool townsfolk::errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool townsfolk::is_device(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::is_other(file, ignored);
}

bool townsfolk::are_same_name(const std::filesystem::path& one, const std::filesystem::path& other) {
    return one == other;
}

void townsfolk::open_in_browser(std::string address) {
#ifdef __APPLE__
    std::string program = "open";
#else
    std::string program = "xdg-open";
#endif
    const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};
    pid_t child = 0;
    if (posix_spawnp(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) == 0)
        std::thread([child] { waitpid(child, nullptr, 0); }).detach();
}

#endif
