#pragma once

#include <set>

#include "playback.hpp"
#include "random.hpp"

namespace townsfolk::soak {

/// A game that does the same things at the same hours every day, so that days can be compared: players come,
/// walk, talk, rob, kill and go, streets are closed and blocked, and the content, the level and the save
/// change.
class Host {
public:
    explicit Host(Playback& playback);
    /// Once a second.
    Status act();
    [[nodiscard]] const std::set<std::string>& dead() const { return dead_; }

private:
    struct Visitor {
        PersonId who;
        Point at;
        Point goal;
    };

    Status on_the_hour(int hour, Dice& dice);
    void block_streets(int hour, Dice& dice);
    void meddle(int hour, Visitor& visitor);
    [[nodiscard]] Point somewhere(Dice& dice) const;

    Playback& playback_;
    World& world_;
    std::vector<Point> spots_;
    std::vector<Visitor> visitors_;
    std::optional<Location> closed_;
    /// The level that is not in use: the first, or one with some of it gone.
    Level other_level_;
    std::set<std::string> dead_;
    /// Whom the first player has dealt with in this hour.
    PersonId met_;
    int hour_ = -1;
    int seconds_into_hour_ = 0;
};

}  // namespace townsfolk::soak
