#include "host_routing.hpp"

#include <utility>

namespace townsfolk {
namespace {

/// Metres within which a follower has caught up.
constexpr float in_company = 3;

}  // namespace

void HostRouting::set_routed(BodyIndex who, bool is_routed) {
    if (is_routed) {
        requests_.reserve(motions_.capacity());
        to_tell_.reserve(motions_.capacity());
        requests_.resize(motions_.size());
    }
    pass_on(who);
    walkers_.trip(who).is_routed_by_host = is_routed;
}

void HostRouting::pass_on(BodyIndex who) {
    if (!walkers_.trip(who).is_routed_by_host) return;
    Request& request = requests_[who];
    request.serial = (request.serial + 1) | ticket_mark;
    request.is_pressing = false;
    if (!std::exchange(request.is_untold, true)) to_tell_.push_back(who);
}

void HostRouting::aim_at_leader(BodyIndex who) {
    Trip& trip = walkers_.trip(who);
    const Motion& lead = motions_[trip.leader];
    const float aside = -kept_side_ * 0.75F * static_cast<float>(trip.place_in_group);
    trip.goal = moved(lead.position, lead.velocity * 1.2F + left_of(lead.facing) * aside);
    trip.goal_layer = lead.layer;
    trip.tolerance = Trip::strolling_tolerance;
    const float lag = dot(offset(motions_[who].position, lead.position), lead.facing);
    walkers_.walk(who).speed = std::max(length(lead.velocity), 0.8F) + std::clamp(0.4F * lag, -0.3F, 0.6F);
}

void HostRouting::review(BodyIndex who) {
    Trip& trip = walkers_.trip(who);
    if (trip.order != Order::accompany || walkers_.walk(who).mode() == WalkMode::dash) return;
    const Site before{trip.goal, trip.goal_layer};
    aim_at_leader(who);
    if (!are_within(before, {trip.goal, trip.goal_layer}, 0.5F)) return pass_on(who);
    trip.goal = before.at;
    if (length(offset(motions_[who].position, trip.goal)) <= in_company) requests_[who].is_pressing = false;
}

Destination HostRouting::destination_of(BodyIndex who) const {
    const Trip& trip = walkers_.trip(who);
    const Walk& walk = walkers_.walk(who);
    const Motion& motion = motions_[who];
    if (!trip.is_routed_by_host || motion.moved == Moved::absent) return {};
    const Ticket ticket{(std::uint64_t{who} << 32U) | requests_[who].serial};
    if (walk.mode() == WalkMode::dash) {
        const TimedMove& dash = walk.timed();
        const Vec2 way = dash.heading * (walk.speed * clock_.seconds * static_cast<float>(dash.cycles_left));
        const Site there = moved(motion.site(), way);
        return {Destination::Kind::flee, there.location(), 1, walk.speed, ticket};
    }
    if (trip.order == Order::stand) return {};
    const bool follows = trip.order == Order::accompany;
    const Site goal{trip.goal, trip.goal_layer,
                    follows ? Height(motions_[trip.leader].height) : walkers_.goal_of(who).height};
    return {follows ? Destination::Kind::follow : Destination::Kind::go, goal.location(),
            trip.tolerance_in_metres(), follows ? walk.speed : walk.pace, ticket};
}

bool HostRouting::note_told(BodyIndex who, const Destination& destination) {
    Request& request = requests_[who];
    const bool goes = destination.kind != Destination::Kind::stop;
    request.is_untold = false;
    request.is_pressing = destination.kind == Destination::Kind::go ||
                          (destination.kind == Destination::Kind::follow &&
                           distance(to_point(motions_[who].position), destination.to.at) > in_company);
    return std::exchange(request.was_going, goes) || goes;
}

BodyIndex HostRouting::note_answered(Ticket ticket) {
    const BodyIndex who{static_cast<Index>(static_cast<std::uint64_t>(ticket) >> 32U)};
    if (who >= requests_.size() || requests_[who].serial != static_cast<std::uint32_t>(ticket) ||
        !walkers_.trip(who).is_routed_by_host)
        return no_body;
    requests_[who].is_pressing = false;
    return who;
}

}  // namespace townsfolk
