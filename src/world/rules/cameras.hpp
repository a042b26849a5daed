#pragma once

#include "checks.hpp"
#include "commands/commands.hpp"
#include "people/players.hpp"
#include "rule.hpp"
#include "text.hpp"

namespace townsfolk {

/// Those who are far from the host's cameras and from its players are moved more cheaply.
class CameraRule final : public WorldRule {
public:
    CameraRule(const Players& players, Movement& movement) : players_(players), movement_(movement) {}

    Status run(const SetFocus& command) {
        if (Status valid = check_range("range", command.range, 0, max_coordinate); !valid) return valid;
        if (command.cameras.size() > most_cameras)
            return Error{.place = "cameras", .cause = "must be at most " + std::to_string(most_cameras)};
        points_.clear();
        for (const Point camera : command.cameras) {
            if (const Status valid = check_location("", {camera}); !valid)
                return Error{.place = item_name("cameras", points_.size()), .cause = valid.error().cause};
            points_.push_back(to_fixed(camera));
        }
        movement_.focus().set(points_, command.range);
        return {};
    }

    /// Before people are steered.
    void tick() {
        if (movement_.focus().cameras().empty()) return;
        points_.clear();
        for (const Player& player : players_.all()) points_.push_back(player.site().at);
        movement_.focus().set_players(points_);
    }

    [[nodiscard]] std::string explain(BodyIndex who) const override {
        return movement_.is_far(who)
                   ? "Detail       Far from every focus and player, so it keeps to its route and avoids "
                     "nobody.\n"
                   : "";
    }
    void save(SavedWorld& saved) const override {
        for (const Fixed camera : movement_.focus().cameras())
            saved.focus.cameras.push_back(to_point(camera));
        saved.focus.range = movement_.focus().range();
    }
    bool load(const SavedWorld& saved) override {
        return static_cast<bool>(run({saved.focus.cameras, saved.focus.range}));
    }

private:
    static constexpr std::size_t most_cameras = 256;

    const Players& players_;
    Movement& movement_;
    /// Only within a call.
    std::vector<Fixed> points_;
};

}  // namespace townsfolk
