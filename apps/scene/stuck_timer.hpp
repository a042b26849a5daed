#pragma once

#include <cstdint>
#include <vector>

#include "townsfolk/world.hpp"

namespace townsfolk {

/// Times how long each person has wanted to move and got nowhere, from samples of where people are.
class StuckTimer {
public:
    /// Whoever gets less far than `metres` has got nowhere.
    explicit StuckTimer(double metres = 0.5) : metres_(metres) {}

    /// Anybody who is left out of a sample starts from zero in the next.
    void start_sample(double time);
    /// Gives the seconds for which the person has now been stuck.
    double add(PersonId who, Point position, bool wants_to_move);
    /// As of the last sample that the person was in.
    [[nodiscard]] double seconds_of(PersonId who) const;

private:
    /// Where someone has stayed, and for how long.
    struct Anchor {
        PersonId who;
        Point at;
        double since = 0;
        double until = 0;
        std::uint64_t last_sample = 0;
    };

    double metres_;
    double time_ = 0;
    std::uint64_t sample_ = 0;
    /// By the index of the person's handle.
    std::vector<Anchor> anchors_;
};

}  // namespace townsfolk
