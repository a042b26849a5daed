#pragma once

#include <csignal>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "playback.hpp"

namespace townsfolk {

struct RunOptions {
    std::vector<std::filesystem::path> files;
    std::optional<int> people;
    std::optional<std::uint64_t> seed;
    std::optional<double> start;
    double seconds = 600;
    int threads = 1;
    double units_per_metre = 1;
    std::string trace;
    double trace_every = 1;
    std::string events;
    std::string picture;
    std::string opinions;
    std::string save;
    std::string load;
    std::vector<std::string> explain;
    std::string about;
    bool json = false;
    /// Set by a signal; the run then stops and leaves no half-written file.
    const volatile std::sig_atomic_t* interrupted = nullptr;
};

struct ImportOptions {
    std::filesystem::path map;
    std::string output;
    std::string picture;
};

/// Each returns the exit status.
int run(const RunOptions& options);
int import_map(const ImportOptions& options);
int check(const std::vector<std::filesystem::path>& files);

/// Prints the errors and returns 1.
int fail(std::span<const Error> errors);
inline int fail(const Error& error) {
    return fail({&error, 1});
}

/// Prints the first few.
void warn(std::span<const Error> warnings);

/// Loads the files and lays the level's pavements, so that the picture and the world have the same ones.
LoadedScene load_laid(std::span<const std::filesystem::path> files, double units_per_metre = 1);

/// Writes to standard output, and fails if that does.
int print_result(const std::string& text);

}  // namespace townsfolk
