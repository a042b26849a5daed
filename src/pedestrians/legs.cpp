#include "legs.hpp"

#include <utility>

namespace townsfolk {

void Legs::add(Index who, float pace) {
    if (who == walkers_.size()) walkers_.emplace_back();
    walkers_[who] = {.pace = pace};
}

void Legs::set_pace(Index who, float pace) {
    walkers_[who].pace = pace;
    navigator_.set_pace(who, pace);
}

bool Legs::go(Index who, Site goal, float tolerance, float speed) {
    const auto spot = ground_.surface.nearest_spot(goal);
    if (!spot) return false;
    walkers_[who].mode = Mode::going;
    navigator_.set_pace(who, speed > 0 ? speed : walkers_[who].pace);
    navigator_.go_to(who, *spot, tolerance);
    return true;
}

void Legs::wander(Index who, float speed) {
    navigator_.set_pace(who, speed > 0 ? speed : walkers_[who].pace);
    wander_on(who);
}

void Legs::wander_on(Index who) {
    walkers_[who].mode = Mode::wandering;
    if (!navigator_.wander(who)) stroll(who);
}

void Legs::stroll(Index who) {
    constexpr float in_passing = 2;
    Dice dice(seed_, Purpose::route, who, navigator_.cycle());
    const auto goal = somewhere(who, 15, 80, dice);
    walkers_[who].mode = goal ? Mode::strolling : Mode::resting;
    if (goal) navigator_.go_to(who, *goal, in_passing);
}

void Legs::stand(Index who) {
    walkers_[who].mode = Mode::standing;
    navigator_.stand(who);
}

void Legs::follow(Index who) {
    const Index leader = walkers_[who].leader;
    if (leader == no_index) return stand(who);
    int place = 1;
    for (Index other = walkers_[leader].next_in_company; other != who;
         other = walkers_[other].next_in_company)
        ++place;
    walkers_[who].mode = Mode::following;
    navigator_.set_pace(who, walkers_[who].pace);
    navigator_.accompany(who, leader, static_cast<std::uint8_t>(std::min(place, 255)));
}

void Legs::join(Index who, Index leader, bool is_on_lead) {
    if (is_on_lead) on_leads_.push_back(who);
    walkers_[who].is_on_lead = is_on_lead;
    Index last = walkers_[who].leader = leader_of(leader);
    while (walkers_[last].next_in_company != no_index) last = walkers_[last].next_in_company;
    walkers_[last].next_in_company = who;
}

void Legs::leave_company(Index who) {
    Walker& walker = walkers_[who];
    if (walker.leader == no_index) return;
    std::erase(on_leads_, who);
    Index before = walker.leader;
    while (walkers_[before].next_in_company != who) before = walkers_[before].next_in_company;
    walkers_[before].next_in_company = walker.next_in_company;
    walker.leader = walker.next_in_company = no_index;
}

Index Legs::hand_on_lead(Index who) {
    leave_company(who);
    walkers_[who].mode = Mode::standing;
    const Index heir = std::exchange(walkers_[who].next_in_company, no_index);
    if (heir == no_index) return heir;
    std::erase(on_leads_, heir);
    walkers_[heir].leader = no_index;
    for_each_follower(heir, [&](Index follower) { walkers_[follower].leader = heir; });
    for_each_follower(heir, [&](Index follower) {
        if (walkers_[follower].mode == Mode::following) follow(follower);
    });
    return heir;
}

std::optional<Spot> Legs::somewhere(Index who, double nearest, double farthest, Dice& dice) const {
    const Site site = movement_.site_of(who);
    const auto here = ground_.surface.nearest_spot(site);
    if (!here) return std::nullopt;
    auto spot = ground_.patches.around(ground_.surface, dice, ground_.island_of(*here), to_point(site.at),
                                       nearest, farthest);
    if (!ground_.surface.is_hosts()) {
        if (spot) spot->height = site.height;
        return spot;
    }
    // Places may be few and far between.
    const bool is_here = !spot || are_within(spot->site(), site, 3);
    return is_here && !ground_.patches.empty() ? ground_.patches.anywhere(ground_.surface, dice) : spot;
}

void Legs::mind_leads(float lead) {
    // It takes half a metre to stop.
    const float taut = lead - 0.6F;
    constexpr float easing = 0.45F;
    for (const Index dog : on_leads_) {
        const Index walker = walkers_[dog].leader;
        const Motion& motion = movement_.motions()[walker];
        const Vec2 ahead = offset(movement_.motions()[dog].position, motion.position);
        const bool lags = dot(ahead, navigator_.intents()[walker].direction) > -0.2F;
        navigator_.hold_back(walker, lags ? std::clamp((taut - length(ahead)) / easing, 0.0F, 1.0F) : 1);
    }
}

void Legs::think() {
    constexpr Index period = 10;
    constexpr double strolls_a_second = 1.0 / 8;
    const double chance = strolls_a_second * period * movement_.cycle_seconds();
    for (Index who = navigator_.cycle() % period; who < count_of(walkers_); who += period) {
        if (walkers_[who].mode == Mode::resting) wander_on(who);
        if (walkers_[who].mode != Mode::wandering ||
            !Dice(seed_, Purpose::routine, who, navigator_.cycle()).chance(chance))
            continue;
        const Motion& motion = movement_.motions()[who];
        if (ground_.surface.open().region_at(to_point(motion.position), motion.layer) != no_index)
            stroll(who);
    }
}

bool Legs::absorb(const WalkReport& report) {
    Mode& mode = walkers_[report.who].mode;
    if (mode == Mode::going || report.outcome == WalkOutcome::displaced) return false;
    if (mode != Mode::wandering && mode != Mode::strolling) return true;
    if (report.outcome == WalkOutcome::path_ended) {
        stroll(report.who);
    } else if (report.outcome != WalkOutcome::arrived && report.outcome != WalkOutcome::stuck) {
        // Trying again at once could spend the whole route budget on one person.
        mode = Mode::resting;
    } else {
        wander_on(report.who);
    }
    return true;
}

}  // namespace townsfolk
