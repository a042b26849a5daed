#include "scatter.hpp"

namespace townsfolk {
namespace {

constexpr double enough_room = 0.6;

/// Cells are a metre square.
std::int64_t cell_of(Fixed at, int columns_on = 0, int rows_on = 0) {
    return std::int64_t{(at.y >> 13) + rows_on} * 1'000'003 + (at.x >> 13) + columns_on;
}

}  // namespace

double Scatter::room_at(const Spot& spot) const {
    double room = 1;
    for (int rows_on = -1; rows_on <= 1; ++rows_on) {
        for (int columns_on = -1; columns_on <= 1; ++columns_on) {
            const auto [first, last] = taken_.equal_range(cell_of(spot.at, columns_on, rows_on));
            for (auto other = first; other != last; ++other) {
                if (other->second.layer == spot.layer)
                    room = std::min<double>(room, length(offset(spot.at, other->second.at)));
            }
        }
    }
    return room;
}

template <class Candidate>
Spot Scatter::take_best(Candidate&& candidate) {
    constexpr int most_tries = 60;
    Spot best;
    double most_room = -1;
    for (int tries = 0; tries < most_tries && most_room < enough_room; ++tries) {
        const Spot spot = candidate();
        if (const double room = room_at(spot); room > most_room) {
            most_room = room;
            best = spot;
        }
    }
    taken_.emplace(cell_of(best.at), best);
    return best;
}

Spot Scatter::anywhere(Dice& dice) {
    return take_best([&] { return ground_.patches.anywhere(ground_.surface, dice); });
}

Spot Scatter::beside(const Spot& other, Dice& dice) {
    return take_best([&] {
        const Point direction = direction_at(dice.between(0, 360));
        const Point point = to_point(other.at) + direction * dice.between(0.7, 1.4);
        const auto spot = ground_.surface.spot_at(point, other.layer);
        return spot && !ground_.are_apart(*spot, other) ? *spot : other;
    });
}

}  // namespace townsfolk
