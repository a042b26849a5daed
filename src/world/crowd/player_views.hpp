#pragma once

#include "outing.hpp"
#include "people/players.hpp"
#include "street_rules.hpp"

namespace townsfolk {

/// Where the crowd needs bodies, and where it must not be seen to get or lose them.
class PlayerViews {
public:
    PlayerViews(const Players& players, const StreetRules& street, const CrowdSize& size)
        : players_(players), street_(street), size_(size) {}

    [[nodiscard]] bool all_have_bodies() const {
        return players_.all().empty() && !size_.bodies_need_a_player;
    }

    /// Whether someone there has a body, if the reach is `margin` metres longer.
    [[nodiscard]] bool is_near(Site site, float margin = 0) const {
        return all_have_bodies() || std::ranges::any_of(players_.all(), [&](const Player& player) {
                   return distance(site, player.site()) <= reach_of(player) + margin;
               });
    }

    /// The same for anywhere in a circle, in metres. It is quick, and errs on the near side.
    [[nodiscard]] bool may_be_near(Vec2 centre, float radius) const {
        return all_have_bodies() || std::ranges::any_of(players_.all(), [&](const Player& player) {
                   const Vec2 way = to_vec(player.reported.at) - centre;
                   return dot(way, way) <= square(reach_of(player) + radius + 1);
               });
    }

    [[nodiscard]] bool is_seen(Site site) const {
        // Companions appear beside the spot, and a body has a width.
        constexpr float room = 3;
        return std::ranges::any_of(players_.all(), [&](const Player& player) {
            const View& view = player.view;
            const Vec2 way = offset(player.site().at, site.at);
            if (view.size.x > 0)
                return std::abs(way.x) <= view.size.x / 2 + room && std::abs(way.y) <= view.size.y / 2 + room;
            const float away = length(way);
            return away <= view.range + room &&
                   dot(way, player.facing) + room >=
                       away * static_cast<float>(direction_at(view.degrees / 2).x);
        });
    }

private:
    [[nodiscard]] float reach_of(const Player& player) const {
        // So that there is always somewhere unseen to appear.
        constexpr float beyond_view = 20;
        return std::max(street_.near, beyond_view + (player.view.size.x > 0 ? length(player.view.size) / 2
                                                                            : player.view.range));
    }

    const Players& players_;
    const StreetRules& street_;
    const CrowdSize& size_;
};

}  // namespace townsfolk
