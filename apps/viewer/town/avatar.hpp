#pragma once

#include "townsfolk/world.hpp"

namespace townsfolk {

/// The player whom the viewer's user walks: the scene's first, or else one that it adds when asked.
class Avatar {
public:
    Avatar() = default;
    explicit Avatar(const World& world);

    /// Names nobody before it has been put somewhere.
    [[nodiscard]] PersonId who() const { return who_; }
    /// On the nearest ground.
    Status put(World& world, Location location);
    /// It stops by itself unless it is told again soon, in case the tab was closed with a key down.
    void walk(Vec2 velocity);
    /// A view of the whole town keeps a body for everybody outdoors. A game's leaves only those nearby.
    Status see(World& world, bool as_in_a_game);
    [[nodiscard]] bool sees_as_in_a_game() const { return sees_as_in_a_game_; }
    Status draw_weapon(World& world, bool is_drawn, PersonId aimed_at = {});
    [[nodiscard]] bool has_weapon_drawn() const { return has_weapon_drawn_; }
    /// Lets go of whomever it held. `other` may name nobody.
    Status talk_to(World& world, PersonId other);
    [[nodiscard]] PersonId partner() const { return partner_; }
    /// Call it after every step.
    void watch(const World& world);
    /// Moves it on by so many real seconds. Buildings stop it.
    void move(World& world, double seconds);

private:
    bool sees_as_in_a_game_ = false;
    bool has_weapon_drawn_ = false;
    PersonId who_;
    PersonId partner_;
    Vec2 velocity_;
    double seconds_left_ = 0;
};

}  // namespace townsfolk
