#include "players.hpp"

#include "checks.hpp"

namespace townsfolk {

Status check_view(const View& view) {
    return all_of({check_range("range", view.range, 0, max_coordinate),
                   check_range("degrees", view.degrees, 0, 360),
                   check_range("size", view.size.x, 0, max_coordinate),
                   check_range("size", view.size.y, 0, max_coordinate)});
}

void Players::add(BodyIndex who, Location at, Vec2 facing) {
    players_.push_back({who, at, unit(facing), at.at, {}});
    has_jumped_ = true;
}

void Players::remove(BodyIndex who) {
    std::erase_if(players_, [&](const Player& player) { return player.who == who; });
}

void Players::move(BodyIndex who, Location to, Vec2 facing) {
    constexpr double teleport = 25;
    Player& player = *std::ranges::find(players_, who, &Player::who);
    has_jumped_ = has_jumped_ || distance(player.reported.at, to.at) > teleport;
    player.reported = to;
    player.facing = unit(facing, player.facing);
}

void Players::place_bodies() {
    constexpr float teleport_speed = 15;
    for (Player& player : players_) {
        Vec2 velocity = to_vec(player.reported.at - player.before) * (1 / movement_.cycle_seconds());
        if (length(velocity) > teleport_speed) velocity = {};
        player.before = player.reported.at;
        // Everybody else is steered from where they will be at the end of the cycle.
        const Point soon = player.reported.at + to_point(velocity * movement_.cycle_seconds());
        movement_.place(player.who, {soon, player.reported.layer, player.reported.height}, player.facing,
                        velocity);
    }
}

void Players::save(SavedWorld& saved) const {
    for (const Player& player : players_)
        saved.players.push_back(
            {Index{player.who}, player.reported, player.facing, player.before, player.view});
}

void Players::load(const SavedWorld& saved) {
    for (const SavedPlayer& player : saved.players)
        players_.push_back(
            {BodyIndex{player.who.number}, player.reported, player.facing, player.before, player.view});
}

}  // namespace townsfolk
