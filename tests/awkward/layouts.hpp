#pragma once

#include <nlohmann/json.hpp>
#include <vector>

#include "geometry.hpp"
#include "random.hpp"
#include "townsfolk/ground.hpp"

namespace townsfolk::test {

using Json = nlohmann::json;

/// A small level with something awkward about it. It is laid out along the x axis, and written turned and
/// moved.
struct Layout {
    struct Room {
        Box box;
        double height = 0;
        /// There is a way between those with the same number.
        int island = 0;
    };

    double degrees = 0;
    Point origin;
    Json level = Json::object();
    /// Obstacles that are part of it, as steps of a script.
    Json script = Json::array();
    std::vector<Room> rooms;
    /// Where it is tightest.
    std::vector<Location> throats;
    std::vector<std::string> homes, bus_stops, machines;

    [[nodiscard]] Json point(Point at, double height = 0) const;
    /// Returns its id.
    std::string add_place(const std::string& kind, Point at, double height = 0);
};

Layout draw_layout(Dice& dice);

template <class T>
T one_of(Dice& dice, std::initializer_list<T> choices) {
    return choices.begin()[dice.below(count_of(choices))];
}

}  // namespace townsfolk::test
