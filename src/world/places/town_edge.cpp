#include "town_edge.hpp"
#include "passage.hpp"

namespace townsfolk {

std::vector<Site> find_town_edge(const Ground& ground) {
    constexpr int directions = 32;
    constexpr Index samples = 2000;
    constexpr float apart = 15;
    if (ground.patches.empty()) return {};
    struct Candidate {
        Site site;
        /// A path that only bends there would be an odd place to come from.
        bool is_end = false;
    };
    std::vector<Candidate> candidates;
    const Graph& graph = ground.graph;
    for (Index node = 0; node < count_of(graph.nodes); ++node) {
        const Graph::Node& own = graph.nodes[node];
        if (own.region == no_index && ground.islands.of_node(node) == ground.patches.mainland())
            candidates.push_back({own.site(), graph.links_from[node].size() != 2});
    }
    Dice dice(0, Purpose::visit, 0);
    for (Index sample = 0; sample < samples; ++sample) {
        const Spot spot = ground.patches.anywhere(ground.surface, dice);
        if (ground.surface.is_hosts() ||
            (spot.region != no_index && ground.island_of(spot) == ground.patches.mainland()))
            candidates.push_back({spot.site()});
    }
    // Those who came in there would meet those who leave, with no room to pass.
    const Walkable bare(ground);
    const auto is_cramped = [&](const Candidate& one) {
        return !ground.surface.is_hosts() && Passage::is_narrow_at(bare, one.site, {});
    };
    const auto has_room = [&](const Candidate& one) { return !one.is_end || !is_cramped(one); };
    if (std::ranges::any_of(candidates, [&](const Candidate& one) { return !is_cramped(one); }))
        std::erase_if(candidates, std::not_fn(has_room));
    std::vector<Site> edge;
    const auto add = [&](Site site) {
        if (std::ranges::none_of(edge, [&](Site other) { return distance(site, other) < apart; }))
            edge.push_back(site);
    };
    const auto rim = static_cast<float>(std::clamp(std::sqrt(ground.patches.area()) / 12, 3.0, 40.0));
    for (int turn = 0; turn < directions && !candidates.empty(); ++turn) {
        const Vec2 way = to_vec(direction_at(360.0 * turn / directions));
        const auto reach = [&](const Candidate& one) {
            return dot(offset(candidates.front().site.at, one.site.at), way);
        };
        const Candidate& outermost = *std::ranges::max_element(candidates, {}, reach);
        bool has_end = false;
        for (const Candidate& one : candidates) {
            if (!one.is_end || reach(one) < reach(outermost) - rim) continue;
            has_end = true;
            add(one.site);
        }
        if (!has_end) add(outermost.site);
    }
    return edge;
}

}  // namespace townsfolk
