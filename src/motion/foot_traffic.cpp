#include "foot_traffic.hpp"

#include "intent.hpp"

namespace townsfolk {

FootTraffic::FootTraffic(const Ground& ground) : ground_(ground), graph_(ground.graph) {
    counts_.walkers.resize(2 * ground.surface.strips().size());
    counts_.in_junction.resize(graph_.nodes.size());
    counts_.closures.resize(ground.surface.strips().size());
}

bool FootTraffic::is_valid() const {
    const std::size_t strips = ground_.surface.strips().size();
    return counts_.walkers.size() == 2 * strips && counts_.closures.size() == strips &&
           counts_.in_junction.size() == graph_.nodes.size();
}

bool FootTraffic::is_shared(Index link) const {
    return graph_.links[link].junction_ahead > 0 || counts_.walkers[Graph::reverse(link)] > 0;
}

/// Each direction takes the share of the width that its numbers call for. It takes little more than half
/// where it will meet others, or two streams would lock.
float FootTraffic::share_of_width(Index link) const {
    constexpr float most_when_shared = 0.53F;
    const auto with = static_cast<float>(counts_.walkers[link]);
    const auto against = static_cast<float>(counts_.walkers[Graph::reverse(link)]);
    return std::clamp((with + 4) / (with + against + 8), 1 - most_when_shared,
                      is_shared(link) ? most_when_shared : 1.0F);
}

/// On a busy path nobody swerves into the other stream.
std::uint8_t FootTraffic::own_side_of(Index link) const {
    constexpr float busy = 0.25F;
    const Graph::Link& way = graph_.links[link];
    if (!is_shared(link) || density_on(link) <= busy) return Intent::whole_width;
    const float metres = (way.left + way.right) * share_of_width(link) - 0.3F;
    return static_cast<std::uint8_t>(std::clamp(metres * Intent::own_side_scale, 2.0F, 255.0F));
}

float FootTraffic::lane_on(Index link, std::uint8_t taste) const {
    constexpr float gap_between_streams = 0.8F;
    const Graph::Link& way = graph_.links[link];
    const float share = share_of_width(link);
    const float width = way.left + way.right;
    const float kerb = std::min(0.2F, 0.1F * width);
    const float spread = std::max(0.0F, width * share - kerb - gap_between_streams * (1 - share));
    const float from_edge = kerb + spread * static_cast<float>(taste) / 255;
    return ground_.keep == Side::left ? way.left - from_edge : from_edge - way.right;
}

}  // namespace townsfolk
