#include "routines.hpp"

namespace townsfolk {
namespace {

constexpr float exact = 0.15F;
constexpr float in_passing = 2;

}  // namespace

void Routines::begin(Index who, Role role) {
    if (who == routines_.size()) {
        routines_.emplace_back();
        followers_.emplace_back();
    }
    routines_[who] = {.role = role};
    carry_on(who);
}

void Routines::send(Index who, const Spot& goal, bool leaves_at_goal) {
    leave_company(who);
    routines_[who] = {.role = routines_[who].role,
                      .doing = Doing::walk,
                      .has_errand = true,
                      .leaves_at_goal = leaves_at_goal};
    navigator_.go_to(who, goal, leaves_at_goal ? 0.5F : exact);
}

void Routines::accompany(Index who, Index leader) {
    if (routines_[leader].doing == Doing::accompany) leader = navigator_.trip(leader).companion;
    routines_[who].doing = Doing::accompany;
    if (followers_[leader] < 255) ++followers_[leader];
    navigator_.accompany(who, leader, followers_[leader]);
}

void Routines::leave_company(Index who) {
    if (routines_[who].doing == Doing::accompany) --followers_[navigator_.trip(who).companion];
}

void Routines::remove(Index who) {
    leave_company(who);
    const Routine gone = routines_[who];
    routines_[who] = {};
    Index new_leader = no_index;
    for (Index other = 0; followers_[who] > 0 && other < count_of(routines_); ++other) {
        if (routines_[other].doing != Doing::accompany || navigator_.trip(other).companion != who) continue;
        if (new_leader != no_index) {
            accompany(other, new_leader);
            continue;
        }
        new_leader = other;
        const Trip& trip = navigator_.trip(who);
        const auto goal = ground_.surface.nearest_spot(to_point(trip.goal), trip.goal_layer);
        routines_[other].doing = Doing::stand;
        if (gone.leaves_at_goal && goal) {
            send(other, *goal, true);
        } else {
            carry_on(other);
        }
    }
    followers_[who] = 0;
}

void Routines::walk_somewhere(Index who, double nearest, double farthest) {
    const Motion& motion = movement_.motions()[who];
    Dice dice(seed_, Purpose::route, who, navigator_.cycle());
    const auto here = ground_.surface.nearest_spot(to_point(motion.position), motion.layer);
    const auto goal = here ? ground_.patches.around(ground_.surface, dice, ground_.island_of(*here),
                                                    to_point(motion.position), nearest, farthest)
                           : std::nullopt;
    routines_[who].doing = goal ? Doing::walk : Doing::pause;
    if (goal) navigator_.go_to(who, *goal, in_passing);
}

void Routines::carry_on(Index who) {
    Routine& routine = routines_[who];
    if (routine.role == Role::civilian) {
        routine.doing = Doing::wander;
        if (!navigator_.wander(who)) walk_somewhere(who, 15, 80);
    } else if (routine.role == Role::walker && !routine.is_finished) {
        walk_somewhere(who, 100, 400);
    } else {
        routine.doing = Doing::stand;
        navigator_.stand(who);
    }
}

void Routines::think(Index who) {
    constexpr double pauses_a_second = 1.0 / 90;
    constexpr double strolls_a_second = 1.0 / 8;
    Routine& routine = routines_[who];
    if (routine.doing == Doing::pause && (routine.wait == 0 || --routine.wait == 0)) return carry_on(who);
    if (routine.role != Role::civilian || routine.has_errand) return;
    if (routine.doing != Doing::wander && routine.doing != Doing::walk) return;

    const Motion& motion = movement_.motions()[who];
    Dice dice(seed_, Purpose::routine, who, navigator_.cycle());
    const double roll = dice.fraction();
    if (roll < pauses_a_second && navigator_.can_pause(who)) {
        routine.doing = Doing::pause;
        routine.wait = static_cast<std::uint8_t>(2 + dice.below(7));
        navigator_.stand(who);
    } else if (roll < strolls_a_second && routine.doing == Doing::wander &&
               ground_.surface.open().region_at(to_point(motion.position), motion.layer) != no_index) {
        walk_somewhere(who, 15, 80);
    }
}

void Routines::think() {
    constexpr Index period = 10;
    for (Index who = navigator_.cycle() % period; who < count_of(routines_); who += period) think(who);
}

bool Routines::hear(const WalkReport& report) {
    const Index who = report.who;
    Routine& routine = routines_[who];
    if (routine.has_errand && report.outcome == WalkOutcome::stuck) {
        const Trip& trip = navigator_.trip(who);
        if (const auto goal = ground_.surface.nearest_spot(to_point(trip.goal), trip.goal_layer)) {
            send(who, *goal, routine.leaves_at_goal);
            return false;
        }
    }
    if (routine.has_errand) {
        routine.has_errand = false;
        routine.is_finished = true;
        if (routine.leaves_at_goal && report.outcome == WalkOutcome::arrived) return true;
        routine.leaves_at_goal = false;
    }
    if (report.outcome == WalkOutcome::path_ended) {
        walk_somewhere(who, 15, 80);
    } else if (report.outcome == WalkOutcome::no_route && !routine.is_finished) {
        // Trying again at once could spend the whole route budget on one person.
        routine.doing = Doing::pause;
    } else {
        carry_on(who);
    }
    return false;
}

}  // namespace townsfolk
