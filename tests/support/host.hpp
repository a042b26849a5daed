#pragma once

#include <set>

#include "maths.hpp"
#include "needs_support.hpp"

namespace townsfolk::test {

/// A game that moves bodies in both ways. Its controller lags, and its navigation goes straight, but for
/// hazards that it is told of. A lift takes people to another storey when they are under or over their goal.
class Host {
public:
    struct Character {
        Location at;
        Vec2 velocity{};
        Destination order{};
    };

    explicit Host(World made) : world(std::move(made)) {}

    /// One frame.
    void step();
    /// Returns the quality of the walking.
    Quality run(double seconds);
    /// Whether it came true within that time.
    bool run_until(double seconds, const std::function<bool()>& is_done);
    Character& character(PersonId who);
    [[nodiscard]] int count(WalkEvent::Kind kind) const { return walks.contains(kind) ? walks.at(kind) : 0; }

    World world;
    /// The seconds in which its controller takes up a velocity.
    float lag = 0;
    double frame = 1.0 / 30;
    std::set<EntityId> held;
    std::optional<Answer> answer = Answer::done;

    Diary diary;
    std::map<WalkEvent::Kind, int> walks;
    std::vector<DestinationEvent> orders;
    /// Speaker and listener.
    std::vector<std::pair<std::string, std::string>> lines;
    double damage = 0;

private:
    Vec2 navigate(PersonId who, Character& moved);

    std::map<EntityId, Character> characters_;
};

}  // namespace townsfolk::test
