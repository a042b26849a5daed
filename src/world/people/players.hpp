#pragma once

#include <span>
#include <vector>

#include "indexes.hpp"
#include "movement.hpp"
#include "saved_world.hpp"
#include "townsfolk/street.hpp"

namespace townsfolk {

/// What the host has told of a player.
struct Player {
    BodyIndex who;
    Location reported;
    Vec2 facing;
    /// Where it was when its velocity was last judged.
    Point before;
    View view;

    [[nodiscard]] Site site() const { return Site::of(reported); }

    template <class A>
    void archive(A& a) {
        a(who, reported.at, reported.layer, reported.height, facing, before, view.range, view.degrees,
          view.size);
        a.require(is_position(reported.at) && is_layer(reported.layer) && is_height(reported.height) &&
                  is_direction(facing) && is_position(before) && is_within(view.degrees, 0, 360));
    }
};

/// The bodies that the host moves, and round which the town is alive.
class Players {
public:
    explicit Players(Movement& movement) : movement_(movement) {}

    void add(BodyIndex who, Location at, Vec2 facing);
    /// It takes any body.
    void remove(BodyIndex who);
    void move(BodyIndex who, Location to, Vec2 facing);
    void set_view(BodyIndex who, const View& view) {
        std::ranges::find(players_, who, &Player::who)->view = view;
    }
    /// Tells movement where they are heading. Once a steering cycle.
    void place_bodies();
    /// Whether one has come or been teleported since this was last asked.
    bool take_jump() { return std::exchange(has_jumped_, false); }

    [[nodiscard]] std::span<const Player> all() const { return players_; }
    /// Null for a body that is no player.
    [[nodiscard]] const Player* find(BodyIndex who) const {
        const auto player = std::ranges::find(players_, who, &Player::who);
        return player == players_.end() ? nullptr : &*player;
    }
    /// Where any body is; for a player, as last reported.
    [[nodiscard]] Site exact_site(BodyIndex who) const {
        const Player* const player = find(who);
        return player == nullptr ? movement_.site_of(who) : player->site();
    }

    void save(SavedWorld& saved) const;
    void load(const SavedWorld& saved);
    template <class A>
    void archive_resume(A& a) {
        a(has_jumped_);
    }
    template <class A>
    void archive(A& a) {
        a(players_, has_jumped_);
    }

private:
    Movement& movement_;
    std::vector<Player> players_;
    bool has_jumped_ = false;
};

Status check_view(const View& view);

}  // namespace townsfolk
