#include <map>

#include "ground.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

void report_islands(Ground& ground, const Network& paths) {
    struct Island {
        double length = 0;
        Point somewhere;
    };
    std::map<Index, Island> islands;
    for (const Network::Edge& edge : paths.edges) {
        Island& island = islands[ground.islands.of_node(edge.from)];
        island = {island.length + paths.line(edge).length(), paths.nodes[edge.from]};
    }
    if (islands.size() < 2) return;
    const auto longest = [&] {
        return std::ranges::max_element(islands, {}, [](const auto& entry) { return entry.second.length; });
    };
    ground.summary.connected_share = longest()->second.length / ground.summary.path_length;
    islands.erase(longest());
    const Island largest = longest()->second;
    ground.warnings.push_back(
        {.place = "paths",
         .cause = counted(islands.size(), "island is", "islands are") + " not joined to the main network (" +
                  to_text(100 * (1 - ground.summary.connected_share)) +
                  " % of the length); the longest has " + to_text(std::round(largest.length)) + " m, at " +
                  to_text(largest.somewhere)});
}

}  // namespace

void survey(Ground& ground, const Network& paths) {
    ground.summary.area = ground.patches.area();
    for (const Path& path : paths.to_paths()) ground.summary.path_length += line_length(path.points);
    ground.summary.crossings = static_cast<int>(ground.crossings.size());
    ground.summary.crossings_with_signals =
        static_cast<int>(std::ranges::count(ground.crossings, true, &CrossingInfo::has_signals));
    report_islands(ground, paths);
}

}  // namespace townsfolk
