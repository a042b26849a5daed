#include "navigator.hpp"

// Orders for those whose way the host finds. Their legs stay idle here, and the order itself is passed on.

namespace townsfolk {
namespace {

/// Metres within which a follower has caught up.
constexpr float in_company = 3;

}  // namespace

void Navigator::set_routed_by_host(Index who, bool is_routed) {
    if (is_routed) {
        errands_.reserve(walks_.capacity());
        to_tell_.reserve(walks_.capacity());
        errands_.resize(walks_.size());
    }
    pass_on(who);
    // Someone who stands keeps the firm footing that the host's bodies have, until its next order.
    trips_[who].is_routed_by_host = is_routed;
    start_afresh(who);
}

void Navigator::pass_on(Index who) {
    if (!trips_[who].is_routed_by_host) return;
    Errand& errand = errands_[who];
    errand.serial = (errand.serial + 1) | ticket_mark;
    errand.is_pressing = false;
    if (!std::exchange(errand.is_untold, true)) to_tell_.push_back(who);
}

void Navigator::resume_with_host(Index who) {
    set_leg(who, Leg::none, no_index);
    pass_on(who);
    const Trip& trip = trips_[who];
    if (trip.order == Order::accompany) aim_at_companion(who);
    if (trip.order == Order::wander) finish(who, WalkOutcome::path_ended);
    if (trip.order == Order::go_to && is_wary(who) &&
        shunned_[who]
            .dangers.seen_from(motions_[who].position, motions_[who].layer)
            .hold(trip.goal, trip.goal_layer))
        finish(who, WalkOutcome::barred);
}

/// For where the companion will be when this is next thought about.
void Navigator::aim_at_companion(Index who) {
    Trip& trip = trips_[who];
    const Motion& lead = motions_[trip.companion];
    const float aside = -kept_side_ * 0.75F * static_cast<float>(trip.place_in_group);
    trip.goal = moved(lead.position,
                      lead.velocity * (1.2F * review_period * seconds_) + left_of(lead.facing) * aside);
    trip.goal_layer = lead.layer;
    trip.tolerance = strolling_tolerance;
    const float lag = dot(offset(motions_[who].position, lead.position), lead.facing);
    walks_[who].speed = std::max(length(lead.velocity), 0.8F) + std::clamp(0.4F * lag, -0.3F, 0.6F);
}

void Navigator::review_with_host(Index who) {
    Trip& trip = trips_[who];
    if (trip.order != Order::accompany || walks_[who].leg == Leg::dash) return;
    const Site before{trip.goal, trip.goal_layer};
    aim_at_companion(who);
    if (!are_within(before, {trip.goal, trip.goal_layer}, 0.5F)) return pass_on(who);
    trip.goal = before.at;
    if (length(offset(motions_[who].position, trip.goal)) <= in_company) errands_[who].is_pressing = false;
}

void Navigator::intend_as_moved(Index who) {
    const Motion& motion = motions_[who];
    Intent& intent = intents_[who];
    const float speed = trips_[who].order == Order::stand ? 0 : length(motion.velocity);
    const bool moves = speed > queueing_speed;
    intent = {.direction = moves ? motion.velocity * (1 / speed) : intent.direction,
              .speed = moves ? speed : 0,
              .layer = motion.layer,
              .give = give::none};
}

Destination Navigator::destination_of(Index who, const Heights& heights) const {
    const Trip& trip = trips_[who];
    const Walk& walk = walks_[who];
    const Motion& motion = motions_[who];
    if (!trip.is_routed_by_host || motion.moved == Moved::no_body) return {};
    const Ticket ticket{(std::uint64_t{who} << 32U) | errands_[who].serial};
    if (walk.leg == Leg::dash) {
        const Vec2 way = offset({}, walk.aim) * (walk.speed * seconds_ * static_cast<float>(walk.timer));
        const Site there = moved(Site{motion.position, motion.layer, heights.of(who)}, way);
        return {Destination::Kind::flee, there.location(), 1, walk.speed, ticket};
    }
    if (trip.order == Order::stand) return {};
    const bool follows = trip.order == Order::accompany;
    const Site goal{trip.goal, trip.goal_layer, follows ? heights.of(trip.companion) : goal_heights_.of(who)};
    return {follows ? Destination::Kind::follow : Destination::Kind::go, goal.location(),
            static_cast<float>(trip.tolerance) / 10, follows ? walk.speed : walk.pace, ticket};
}

bool Navigator::note_told(Index who, const Destination& destination) {
    Errand& errand = errands_[who];
    const bool goes = destination.kind != Destination::Kind::stop;
    errand.is_untold = false;
    errand.is_pressing = destination.kind == Destination::Kind::go ||
                         (destination.kind == Destination::Kind::follow &&
                          distance(to_point(motions_[who].position), destination.to.at) > in_company);
    return std::exchange(errand.was_going, goes) || goes;
}

void Navigator::answer(Ticket ticket, Answer answer) {
    const auto who = static_cast<Index>(static_cast<std::uint64_t>(ticket) >> 32U);
    if (who >= errands_.size() || errands_[who].serial != static_cast<std::uint32_t>(ticket) ||
        !trips_[who].is_routed_by_host)
        return;
    errands_[who].is_pressing = false;
    if (trips_[who].order != Order::go_to || walks_[who].leg == Leg::dash) return;
    finish(who, answer == Answer::done     ? WalkOutcome::arrived
                : answer == Answer::failed ? WalkOutcome::no_route
                                           : WalkOutcome::interrupted);
}

}  // namespace townsfolk
