#include <map>

#include "geometry.hpp"
#include "walking.hpp"

namespace townsfolk::format1 {
namespace {

/// The one edge of the level that a walker can be on, if it is clear of the junctions.
Index edge_under(Site site, const LevelClues& level) {
    constexpr double junction = 2;
    const Point point = to_point(site.at);
    Index found = no_index;
    for (Index number = 0; number < count_of(level.edges); ++number) {
        const LevelClues::Edge& edge = level.edges[number];
        if (edge.layer != site.layer || Segment{edge.from, edge.to}.distance_to(point) > edge.half_width)
            continue;
        if (found != no_index || std::min(distance(point, edge.from), distance(point, edge.to)) < junction)
            return no_index;
        found = number;
    }
    return found;
}

/// How far the edges' numbers have moved at the first of the walkers that tells.
std::optional<std::int64_t> first_shift(auto first, const auto& last, const LevelClues& level) {
    constexpr int most_tries = 32;
    for (int tries = 0; first != last && tries < most_tries; ++first, ++tries) {
        if (const Index edge = edge_under(first->second, level); edge != no_index)
            return std::int64_t{edge} - first->first;
    }
    return std::nullopt;
}

}  // namespace

void find_closures(const Numbered& numbered, const LevelClues& level, bool is_same_ground,
                   std::vector<SavedStreet::Closure>& closures, std::vector<Error>& losses) {
    std::multimap<Index, Site> walkers;
    for (const Numbered::Walker& walker : numbered.walkers) walkers.emplace(walker.edge, walker.site);
    const std::int64_t growth = std::ssize(level.edges) - std::ssize(numbered.is_closed);
    int lost = 0;
    for (Index old = 0; old < count_of(numbered.is_closed); ++old) {
        if (numbered.is_closed[old] == 0) continue;
        std::optional<std::int64_t> shift = 0;
        if (!is_same_ground) {
            const auto before =
                first_shift(std::reverse_iterator(walkers.upper_bound(old)), walkers.rend(), level);
            const auto after = first_shift(walkers.lower_bound(old), walkers.end(), level);
            const bool agree = (before || after) && before.value_or(0) == after.value_or(growth);
            shift = agree ? std::optional(before.value_or(0)) : std::nullopt;
        }
        if (!shift || old + *shift < 0 || old + *shift >= std::ssize(level.edges)) {
            ++lost;
            continue;
        }
        const LevelClues::Edge& edge = level.edges[static_cast<std::size_t>(old + *shift)];
        closures.push_back({{(edge.from + edge.to) * 0.5, edge.layer},
                            std::min(edge.half_width, distance(edge.from, edge.to) / 4)});
    }
    if (lost == 0) return;
    losses.push_back({.place = "closures",
                      .cause = "closed stretches of path are open again (" + std::to_string(lost) +
                               "): a save of format 1 knows them only by their numbers in its own level"});
}

}  // namespace townsfolk::format1
