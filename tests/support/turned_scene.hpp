#pragma once

#include "layouts.hpp"
#include "needs_support.hpp"

namespace townsfolk::test {

/// Plays a scene that is given as JSON. Each seed also turns it and moves it.
class TurnedScene {
public:
    TurnedScene(Json scene, std::uint64_t seed, double detail = 1);

    /// Runs on for so many seconds.
    Watched run(double seconds, const std::function<void()>& after_each_tick = {});
    [[nodiscard]] const World& world() const { return playback_.world(); }
    Playback& playback() { return playback_; }
    [[nodiscard]] PersonId id(const std::string& name) const { return *world().find_person(name); }
    /// In the frame that the scene was written in.
    [[nodiscard]] Point position(const std::string& name) const;
    [[nodiscard]] std::string activity(const std::string& name) const {
        return activity_of(world(), id(name));
    }

    Diary diary;
    double damage = 0;

private:
    Layout frame_;
    Playback playback_;
};

}  // namespace townsfolk::test
