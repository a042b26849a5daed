// Orders and companies, to and from their durable records.
#include <array>

#include "locomotion.hpp"

namespace townsfolk {

void Locomotion::save(BodyIndex who, SavedBody& saved) const {
    // In the order of `Mode`.
    constexpr std::array orders{SavedOrder::stand,  SavedOrder::go,     SavedOrder::follow,
                                SavedOrder::wander, SavedOrder::wander, SavedOrder::wander};
    const Motion& motion = movement_.motions()[who];
    const Walk& walk = walkers_.walk(who);
    const Intent& intent = walkers_.intents()[who];
    // On other ground it takes the link again, from its start.
    saved.site = walk.mode() == WalkMode::riding ? movement_.navigator().links().start_of(who)
                                                 : movement_.site_now(who);
    saved.facing = motion.facing;
    saved.velocity = motion.velocity;
    saved.moved_by = movement_.moved_by(who);
    saved.is_in_flight = motion.is_in_flight || walk.mode() == WalkMode::returning;
    saved.pace = people_[who].pace;
    saved.speed = walk.pace;
    saved.order = orders[static_cast<std::size_t>(people_[who].mode)];
    saved.goal = walkers_.goal_of(who);
    saved.tolerance = walkers_.trip(who).tolerance_in_metres();
    saved.turns_to = intent.direction;
    saved.is_pinned = intent.give == give::none || intent.give == give::underfoot;
    saved.dash.reset();
    if (walk.mode() == WalkMode::dash)
        saved.dash = {walk.timed().heading * walk.speed,
                      static_cast<float>(walk.timed().cycles_left) * movement_.cycle_seconds(),
                      walk.timed().leeway != Leeway::anywhere};
    saved.followers.clear();
    for_each_follower(who, [&](BodyIndex follower) {
        saved.followers.push_back({Index{follower}, people_[follower].is_on_lead});
    });
}

bool Locomotion::load_companies(std::span<const SavedBody> bodies) {
    for (BodyIndex leader{0}; leader < count_of(bodies); ++leader) {
        if (!bodies[leader].is_present) continue;
        for (const auto& [row, is_on_lead] : bodies[leader].followers) {
            const BodyIndex who{row};
            if (!bodies[who].is_present || !bodies[who].followers.empty() || has_company(who)) return false;
            join(who, leader, is_on_lead);
        }
    }
    return true;
}

bool Locomotion::load_order(BodyIndex who, const SavedBody& saved) {
    constexpr double near_enough = 5;
    bool has_goal = true;
    switch (saved.order) {
        case SavedOrder::stand:
            orders_.face(who, saved.turns_to);
            if (saved.is_pinned) orders_.pin(who);
            break;
        case SavedOrder::wander: wander(who, saved.speed); break;
        case SavedOrder::follow: follow(who); break;
        case SavedOrder::go:
            has_goal = ground_.surface.nearest_spot(saved.goal, near_enough) &&
                       go(who, saved.goal, saved.tolerance, saved.speed);
            break;
    }
    if (saved.dash)
        orders_.dash(who, saved.dash->velocity, saved.dash->seconds,
                     saved.dash->is_flight ? Leeway::road : Leeway::anywhere);
    return has_goal;
}

bool Locomotion::is_valid() const {
    const std::size_t people = movement_.motions().size();
    if (people_.size() != people) return false;
    std::size_t in_companies = 0;
    for (BodyIndex leader{0}; leader < people; ++leader) {
        if (people_[leader].leader != no_body) continue;
        for (BodyIndex who = leader; who != no_body; who = people_[who].next_in_company) {
            if (who >= people || leader_of(who) != leader || ++in_companies > people) return false;
        }
    }
    const std::vector<Index> dogs(on_leads_.begin(), on_leads_.end());
    return in_companies == people &&
           are_distinct(dogs, people, [&](Index dog) { return people_[dog].leader != no_body; });
}

}  // namespace townsfolk
