#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "playback.hpp"

namespace townsfolk {

struct RunOptions {
    SceneSource source;
    double seconds = 600;
    std::string trace;
    double trace_every = 1;
    std::string events;
    std::string picture;
    std::string opinions;
    std::string residents;
    std::string save;
    std::string load;
    std::string record;
    std::vector<std::string> explain;
    std::string about;
    bool json = false;
};

struct ViewOptions {
    SceneSource source;
    /// 0 is any that is free. If absent, the usual one or the next free after it.
    std::optional<int> port;
    bool stays_closed = false;
};

struct ImportOptions {
    /// With one file.
    SceneSource source;
    std::string output;
    std::string picture;
};

struct InspectOptions {
    std::string save;
    /// Whose content is printed; all, if there are none.
    std::vector<std::string> sections;
    bool sizes_only = false;
};

/// Each returns the exit status.
int run(const RunOptions& options);
int view(const ViewOptions& options);
int import_map(const ImportOptions& options);
int replay(const std::filesystem::path& file);
int inspect(const InspectOptions& options);
/// With no `output`, to standard output.
int write_lines(const SceneSource& source, const std::string& output);
/// Each of the files by itself.
int check(const SceneSource& source);

/// Prints the errors and returns 1.
int fail(std::span<const Error> errors);
inline int fail(const Error& error) {
    return fail({&error, 1});
}

/// With `--people` as the place of a fault in the number that it gave.
std::vector<Error> blaming_options(std::vector<Error> faults, const SceneSource& source);

/// Prints the first few.
void warn(std::span<const Error> warnings);
/// For those of a run, which `townsfolk check` cannot list.
void warn_of_all(std::span<const Error> warnings);

/// Writes to standard output, and fails if that does.
int print_result(const std::string& text);

}  // namespace townsfolk
