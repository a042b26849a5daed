#include "path_generation.hpp"
#include "draping.hpp"
#include "level_order.hpp"

namespace townsfolk {

std::vector<Path> generate_paths(const Level& level, const Streets& streets, const Polygons& buildings) {
    std::vector<Path> paths = level.paths;
    // They are laid as seen from above.
    for (Path& path : paths) path.heights.clear();
    const auto append = [&](const std::vector<Path>& more) {
        paths.insert(paths.end(), more.begin(), more.end());
    };
    append(generate_pavements(streets, buildings, join_paths(paths)));
    append(link_dead_ends(streets, buildings, join_paths(paths), count_of(level.paths)));
    append(generate_crossings(streets, buildings, join_paths(paths)));
    std::ranges::copy(level.paths, paths.begin());
    drape_over_roads(std::span(paths).subspan(level.paths.size()), level.roads);
    return paths;
}

Result<Level> lay_pavements(Level level) {
    if (const std::vector<Error> faults = find_faults(level); !faults.empty()) return faults.front();
    if (std::ranges::none_of(level.roads, [](const Road& road) { return road.pavement_width > 0; }))
        return level;
    Level sorted = level;
    sort_shapes(sorted);
    const std::vector<Path> all = generate_paths(sorted, Streets(sorted.roads), Polygons(sorted.buildings));
    level.paths.insert(level.paths.end(), all.begin() + std::ssize(sorted.paths), all.end());
    for (Road& road : level.roads) road.pavement_width = 0;
    return level;
}

}  // namespace townsfolk
