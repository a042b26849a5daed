#include "desktop.hpp"

#ifdef _WIN32

#include <windows.h>

// It needs windows.h before it.
#include <shellapi.h>

void townsfolk::use_utf8_in_terminal() {
    SetConsoleOutputCP(CP_UTF8);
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
