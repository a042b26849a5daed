#pragma once

#include "live_town.hpp"

namespace townsfolk {

/// What the command line and the server are to a town, for a page that has it in a worker. Files are in the
/// working folder. The other side is page/src/site/worker.ts.
class SiteTown {
public:
    /// Any request of `LiveTown`, or `drop`, `run` or `save`.
    Result<Json> call(const Json& request);

private:
    Result<Json> drop(const Request& request);
    Status open(std::vector<std::filesystem::path> files, std::optional<int> people);
    Status add_content(std::span<const std::filesystem::path> files);
    Json run(double seconds);

    SceneSource source_;
    std::optional<LiveTown> town_;
};

}  // namespace townsfolk
