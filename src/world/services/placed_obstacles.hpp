#pragma once

#include <map>
#include <string>
#include "movement.hpp"
#include "saved_world.hpp"
#include "townsfolk/obstacles.hpp"

namespace townsfolk {

void archive_of(auto& a, ObstacleDefinition& v) {
    a(v.id, v.outline, v.at, v.radius, v.layer, v.height, v.blocks_sight);
}

/// The host's obstacles, by id.
class PlacedObstacles {
public:
    PlacedObstacles(Walkable& walkable, Movement& movement) : walkable_(walkable), movement_(movement) {}

    Status set(const ObstacleDefinition& definition);
    Status remove(std::string_view id);

    [[nodiscard]] std::vector<ObstacleDefinition> all() const;
    /// Empty if the slot has none of these. It searches them all.
    [[nodiscard]] std::string_view id_in(Index slot) const;

    void save(SavedStreet& saved) const;
    /// Before the bodies. False if it cannot be true.
    bool load(const SavedStreet& saved);

    template <class A>
    void archive(A& a) {
        for (auto& [id, placed] : by_id_) a(placed.definition, placed.slot);
    }

private:
    struct Placed {
        ObstacleDefinition definition;
        Index slot = 0;
    };

    void put(const ObstacleDefinition& definition, Index slot);

    Walkable& walkable_;
    Movement& movement_;
    std::map<std::string, Placed, std::less<>> by_id_;
};

}  // namespace townsfolk
