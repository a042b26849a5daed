#include "locomotion.hpp"

#include <utility>

namespace townsfolk {

void Locomotion::add(BodyIndex who, float pace) {
    if (who == people_.size()) people_.emplace_back();
    people_[who] = {.pace = pace};
}

void Locomotion::set_pace(BodyIndex who, float pace) {
    people_[who].pace = pace;
    orders_.set_pace(who, pace);
}

bool Locomotion::go(BodyIndex who, Site goal, float tolerance, float speed, bool stops_at_danger) {
    const auto spot = ground_.surface.nearest_spot(goal);
    if (!spot) return false;
    people_[who].mode = Mode::going;
    orders_.set_pace(who, speed > 0 ? speed : people_[who].pace);
    orders_.go_to(who, *spot, tolerance, stops_at_danger);
    return true;
}

void Locomotion::wander(BodyIndex who, float speed) {
    orders_.set_pace(who, speed > 0 ? speed : people_[who].pace);
    wander_on(who);
}

void Locomotion::wander_on(BodyIndex who) {
    people_[who].mode = Mode::wandering;
    if (!orders_.wander(who)) stroll(who);
}

void Locomotion::stroll(BodyIndex who) {
    constexpr float in_passing = 2;
    Dice dice(seed_, Purpose::route, who, cycle());
    auto goal = somewhere(movement_.site_of(who), 15, 80, dice);
    // A second draw spares most about-turns.
    const Motion& motion = movement_.motions()[who];
    if (goal && dot(unit(offset(motion.position, goal->at)), motion.facing) < -0.5F)
        goal = somewhere(movement_.site_of(who), 15, 80, dice).value_or(*goal);
    people_[who].mode = goal ? Mode::strolling : Mode::resting;
    if (goal) orders_.go_to(who, *goal, in_passing);
}

void Locomotion::stand(BodyIndex who) {
    people_[who].mode = Mode::standing;
    orders_.stand(who);
}

void Locomotion::follow(BodyIndex who) {
    const BodyIndex leader = people_[who].leader;
    if (leader == no_body) return stand(who);
    int place = 1;
    for (BodyIndex other = people_[leader].next_in_company; other != who;
         other = people_[other].next_in_company)
        ++place;
    people_[who].mode = Mode::following;
    orders_.set_pace(who, people_[who].pace);
    orders_.accompany(who, leader, static_cast<std::uint8_t>(std::min(place, 255)));
}

void Locomotion::join(BodyIndex who, BodyIndex leader, bool is_on_lead) {
    if (is_on_lead) on_leads_.push_back(who);
    people_[who].is_on_lead = is_on_lead;
    BodyIndex last = people_[who].leader = leader_of(leader);
    while (people_[last].next_in_company != no_body) last = people_[last].next_in_company;
    people_[last].next_in_company = who;
}

void Locomotion::leave_company(BodyIndex who) {
    Pedestrian& walker = people_[who];
    if (walker.leader == no_body) return;
    std::erase(on_leads_, who);
    BodyIndex before = walker.leader;
    while (people_[before].next_in_company != who) before = people_[before].next_in_company;
    people_[before].next_in_company = walker.next_in_company;
    walker.leader = walker.next_in_company = no_body;
}

BodyIndex Locomotion::pass_leadership(BodyIndex who) {
    leave_company(who);
    // Nobody follows a dog.
    BodyIndex person = no_body;
    for_each_follower(who, [&](BodyIndex follower) {
        if (person == no_body && !people_[follower].is_on_lead) person = follower;
    });
    if (person != no_body) {
        leave_company(person);
        people_[person].next_in_company = std::exchange(people_[who].next_in_company, person);
    }
    const BodyIndex heir = std::exchange(people_[who].next_in_company, no_body);
    if (heir == no_body) return heir;
    std::erase(on_leads_, heir);
    people_[heir].leader = no_body;
    for_each_follower(heir, [&](BodyIndex follower) { people_[follower].leader = heir; });
    for_each_follower(heir, [&](BodyIndex follower) {
        if (people_[follower].mode == Mode::following) follow(follower);
    });
    return heir;
}

void Locomotion::hold_back_dog_walkers(float lead) {
    constexpr float easing = 0.45F;
    for (const BodyIndex dog : on_leads_) {
        const BodyIndex walker = people_[dog].leader;
        if (movement_.navigator().following().is_awaited_at_link(dog)) {
            orders_.hold_back(walker, 0);
            continue;
        }
        const Motion& motion = movement_.motions()[walker];
        // It takes half a metre to stop, and companions may walk between the two.
        const float taut =
            lead - 0.6F + static_cast<float>(std::max(0, walkers_.trip(dog).place_in_group - 1));
        const Vec2 ahead = offset(movement_.motions()[dog].position, motion.position);
        // To wait for one that is cut off by a gap or a crowd could be to block that gap.
        const bool lags = dot(ahead, walkers_.intents()[walker].direction) > -0.2F &&
                          walkers_.walk(dog).speed > 0 && length(ahead) < taut + 2.1F &&
                          length(ahead) > taut - easing && !walkers_.is_in_single_file(walker);
        orders_.hold_back(walker, lags ? std::clamp((taut - length(ahead)) / easing, 0.0F, 1.0F) : 1);
    }
}

void Locomotion::update_wanderers() {
    constexpr Index period = 10;
    constexpr double strolls_a_second = 1.0 / 8;
    const double chance = strolls_a_second * period * movement_.cycle_seconds();
    for (Index row = cycle() % period; row < count_of(people_); row += period) {
        const BodyIndex who{row};
        if (people_[who].mode == Mode::resting && Dice(seed_, Purpose::routine, who, ~cycle()).chance(chance))
            wander_on(who);
        if (people_[who].mode != Mode::wandering ||
            !Dice(seed_, Purpose::routine, who, cycle()).chance(chance))
            continue;
        const Motion& motion = movement_.motions()[who];
        if (ground_.surface.open().region_at(to_point(motion.position), motion.floor()) != no_index)
            stroll(who);
    }
}

bool Locomotion::handle_report(const WalkReport& report) {
    Mode& mode = people_[report.who].mode;
    if (report.outcome == WalkOutcome::made_way || report.outcome == WalkOutcome::parted) return true;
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
