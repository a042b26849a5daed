#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "movement.hpp"

namespace townsfolk {

enum class Role : std::uint8_t { civilian, walker, idler, player };
inline constexpr std::array<std::string_view, 4> role_names{"civilian", "walker", "idler", "player"};

enum class Doing : std::uint8_t { stand, wander, pause, walk, accompany };
inline constexpr std::array<std::string_view, 5> doing_names{"stand", "wander", "pause", "walk", "accompany"};

/// What each role does when nothing else is asked of it.
class Routines {
public:
    struct Routine {
        Role role = Role::idler;
        Doing doing = Doing::stand;
        /// It was sent somewhere, and its role waits until it is there.
        bool has_errand = false;
        bool leaves_at_goal = false;
        /// It has done its errand and has nothing more to do.
        bool is_finished = false;
        /// Seconds until a pause is over.
        std::uint8_t wait = 0;

        template <class A>
        void archive(A& a) {
            a(role, doing, has_errand, leaves_at_goal, is_finished, wait);
        }
    };

    Routines(const Ground& ground, Movement& movement, std::uint64_t seed)
        : ground_(ground), movement_(movement), navigator_(movement.navigator()), seed_(seed) {}

    void begin(Index who, Role role);
    void send(Index who, const Spot& goal, bool leaves_at_goal);
    void accompany(Index who, Index leader);
    /// Call before the body goes. Its companions carry on together.
    void remove(Index who);

    /// Gives a tenth of the people their next second's thought. Once a steering cycle.
    void think();
    /// Returns whether the person is now to leave the world.
    bool hear(const WalkReport& report);

    [[nodiscard]] const Routine& of(Index who) const { return routines_[who]; }
    [[nodiscard]] std::span<const Routine> all() const { return routines_; }

    template <class A>
    void archive(A& a) {
        a(routines_, followers_);
    }

private:
    void think(Index who);
    void carry_on(Index who);
    void leave_company(Index who);
    void walk_somewhere(Index who, double nearest, double farthest);

    const Ground& ground_;
    const Movement& movement_;
    Navigator& navigator_;
    std::uint64_t seed_;
    std::vector<Routine> routines_;
    /// How many walk with each person.
    std::vector<std::uint8_t> followers_;
};

}  // namespace townsfolk
