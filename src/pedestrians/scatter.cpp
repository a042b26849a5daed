#include "scatter.hpp"

namespace townsfolk {
namespace {

constexpr double enough_room = 0.6;

/// Cells are a metre square.
std::int64_t cell_of(Fixed at, int columns_on = 0, int rows_on = 0) {
    return std::int64_t{(at.y >> 13) + rows_on} * 1'000'003 + (at.x >> 13) + columns_on;
}

}  // namespace

double Scatter::room_at(const Spot& spot, double spread) const {
    double room = 1;
    for (int rows_on = -reach_; rows_on <= reach_; ++rows_on) {
        for (int columns_on = -reach_; columns_on <= reach_; ++columns_on) {
            const auto [first, last] = taken_.equal_range(cell_of(spot.at, columns_on, rows_on));
            for (auto entry = first; entry != last; ++entry) {
                const Taken& other = entry->second;
                if (ground_.surface.are_floors_apart(other.spot.site(), spot.site())) continue;
                // Where it is tight, leaders still keep apart.
                const double apart = length(offset(spot.at, other.spot.at));
                room = std::min(room, std::max(apart - spread - other.spread, 0.3 * apart));
            }
        }
    }
    return room;
}

template <class Candidate>
Spot Scatter::take_best(bool has_company, Candidate&& candidate) {
    constexpr int most_candidates = 60;
    const double spread = has_company ? 0.65 : 0;
    if (has_company) reach_ = 2;
    Spot best;
    double most_room = -1;
    for (int tries = 0; tries < most_candidates && most_room < enough_room; ++tries) {
        const Spot spot = candidate();
        if (const double room = room_at(spot, spread); room > most_room) {
            most_room = room;
            best = spot;
        }
    }
    taken_.emplace(cell_of(best.at), Taken{best, spread});
    return best;
}

Spot Scatter::anywhere(bool has_company, Dice& dice) {
    return take_best(has_company, [&] { return ground_.patches.anywhere(ground_.surface, dice); });
}

Spot Scatter::near(const Spot& wanted, Dice& dice) {
    constexpr int tries_nearby = 45;
    const Point centre = to_point(wanted.at);
    const Index island = ground_.island_of(wanted);
    int tries = 0;
    return take_best(false, [&] {
        const double radius = 0.35 * tries;
        if (tries++ == 0) return wanted;
        const Point point = centre + direction_at(dice.between(0, 360)) * radius;
        auto spot = tries <= tries_nearby ? ground_.surface.nearest_spot(point, wanted.floor(), radius)
                                          : ground_.patches.around(ground_.surface, dice, island, centre, 0,
                                                                   4 * max_coordinate);
        if (!spot || ground_.island_of(*spot) != island) return wanted;
        if (!ground_.surface.has_heights()) spot->height = wanted.height;
        return *spot;
    });
}

void Scatter::avoid(const Spot& spot) {
    taken_.emplace(cell_of(spot.at), Taken{spot});
}

Spot Scatter::beside(const Spot& other, Dice& dice) {
    return take_best(false, [&] {
        const Point direction = direction_at(dice.between(0, 360));
        const Point point = to_point(other.at) + direction * dice.between(0.7, 1.4);
        const auto spot = ground_.surface.spot_at(point, other.floor());
        return spot && !ground_.are_apart(*spot, other) ? *spot : other;
    });
}

}  // namespace townsfolk
