#pragma once

#include <sys/wait.h>

#include "support.hpp"

namespace townsfolk::test {

/// Runs the program in a folder of its own.
class Cli : public testing::Test {
protected:
    int call(const std::string& arguments) {
        const std::string command =
            "cd '" + scratch.path().string() + "' && '" TOWNSFOLK_PROGRAM "' " + arguments + " >out 2>err";
        const int status = std::system(command.c_str());
        out = scratch.read("out");
        err = scratch.read("err");
        return WEXITSTATUS(status);
    }

    [[nodiscard]] std::ptrdiff_t file_count() const {
        return std::distance(std::filesystem::directory_iterator(scratch.path()),
                             std::filesystem::directory_iterator());
    }

    Scratch scratch;
    std::string out;
    std::string err;
};

}  // namespace townsfolk::test
