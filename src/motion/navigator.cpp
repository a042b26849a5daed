#include "navigator.hpp"

namespace townsfolk {
namespace {

/// Scores of `Dither`.
constexpr int pauses_at = 12;
constexpr int gives_up_at = 22;

constexpr Index seconds_between_far_reviews = 4;

}  // namespace

Navigator::Navigator(const Walkable& walkable, const std::vector<Motion>& motions,
                     const Neighbours& neighbours, std::uint64_t seed, float seconds)
    : graph_(walkable.ground.graph),
      motions_(motions),
      seed_(seed),
      clock_{seconds},
      traffic_(walkable.ground),
      dangers_(walkable, motions),
      walkers_(walkable, motions, clock_, traffic_, dangers_),
      crowds_(walkable),
      planner_(walkable, motions, clock_, walkers_, traffic_.counts(), dangers_, seed),
      crossing_(walkable.ground, motions, neighbours, clock_, walkers_),
      links_(walkable, motions, neighbours, clock_, walkers_, planner_),
      routes_(walkable, motions, clock_, walkers_, traffic_, dangers_, planner_, crossing_, links_, seed),
      following_(walkable, motions, neighbours, clock_, walkers_, planner_),
      recovery_(walkable, motions, neighbours, clock_, walkers_, planner_, seed),
      host_routing_(motions, clock_, walkers_, walkable.ground.keep),
      intent_writer_(walkable.ground, motions, neighbours, clock_, walkers_, traffic_, dangers_, crossing_,
                     following_),
      orders_(walkable, motions, clock_, walkers_, dangers_, planner_, routes_, following_, host_routing_),
      making_way_(walkable, motions, neighbours, clock_, walkers_, dangers_, orders_.reports()),
      turns_(walkable, motions, neighbours, clock_, walkers_, dangers_, orders_, making_way_) {}

void Navigator::reserve(Index people) {
    walkers_.reserve(people);
    planner_.reserve(people);
    links_.reserve(people);
    orders_.reserve(people);
    making_way_.reserve(people);
    turns_.reserve(people);
    reviewed_.reserve(people / clock_.review_period() + 1);
    eventful_.reserve(people);
    eventful_counts_.reserve(chunks_in(people));
}

void Navigator::add(BodyIndex who, float pace) {
    walkers_.add(who, pace, {seed_, Purpose::traits, who, clock_.cycle});
    planner_.add(who);
    dangers_.forget(who);
    host_routing_.forget(who);
    making_way_.forget(who);
    turns_.forget(who);
}

void Navigator::take(const RoutePlanner::Reply& reply) {
    if (reply.route != nullptr) return routes_.take_route(reply.who, *reply.route);
    orders_.finish(reply.who, reply.is_barred ? WalkOutcome::barred : WalkOutcome::no_route);
}

void Navigator::review(const ParallelFor& parallel_for) {
    ++clock_.cycle;
    crowds_.map_crowds(walkers_, motions_);
    links_.update([&](BodyIndex who, OffMeshTravel::Outcome outcome) {
        const bool gives_up =
            outcome == OffMeshTravel::Outcome::refused && walkers_.trip(who).order == Order::go_to;
        gives_up ? orders_.finish(who, WalkOutcome::no_route) : orders_.resume(who);
    });
    const Index period = clock_.review_period();
    reviewed_.choose(clock_.cycle % period, period, walkers_.size(), [&](BodyIndex who) {
        // Whoever coasts has found its way plain, and can wait a few seconds.
        return walkers_.coast(who).cycles == 0 ||
               (clock_.cycle / period + who / period) % seconds_between_far_reviews == 0;
    });
    const auto fetch_rows = [&](BodyIndex who) {
        prefetch_all(walkers_.trip(who));
        prefetch(&walkers_.walk(who));
        prefetch(&motions_[who]);
        prefetch(&walkers_.intent(who));
    };
    const auto fetch_links = [&](BodyIndex who) {
        for (const Index link : {walkers_.walk(who).link, walkers_.trip(who).next}) {
            prefetch(graph_.links.data() + (link == no_index ? 0 : link));
            traffic_.prefetch_for(link);
        }
        dangers_.prefetch_for(who);
    };
    for (const BodyIndex who : reviewed_.sift(
             parallel_for, [&](BodyIndex one) { return !review_if_calm(one); }, fetch_rows, fetch_links))
        review(who);
    links_.for_each_rider([&](BodyIndex who) {
        if (following_.is_awaited_at_link(who)) orders_.hold_back(walkers_.trip(who).leader, 0);
    });
}

void Navigator::write_intents(const ParallelFor& parallel_for) {
    eventful_.resize(walkers_.size());
    eventful_counts_.resize(chunks_in(walkers_.size()));
    for_each_chunk(parallel_for, walkers_.size(), [&](Index first, Index last) {
        eventful_counts_[first / chunk_size] = intent_writer_.write_range(
            BodyIndex{first}, BodyIndex{last}, std::span(eventful_).subspan(first));
    });
    const auto for_each_eventful = [&](const auto& visit) {
        for (std::size_t chunk = 0; chunk < eventful_counts_.size(); ++chunk)
            std::ranges::for_each(std::span(eventful_).subspan(chunk * chunk_size, eventful_counts_[chunk]),
                                  visit);
    };
    for_each_eventful([&](BodyIndex who) {
        if (walkers_.walk(who).progress == Progress::mode_over) prefetch_all(walkers_.trip(who));
    });
    traffic_.begin_junction_count();
    for_each_eventful([&](BodyIndex who) { act_on_progress(who); });
    traffic_.end_junction_count();
    making_way_.write_intents();
    turns_.write_intents();
}

int Navigator::seconds_between_reviews(BodyIndex who) const {
    return walkers_.coast(who).is_far ? seconds_between_far_reviews : 1;
}

/// A leader held back by a companion picks up again unless the companion asks anew.
void Navigator::pick_up_pace(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    Trip& trip = walkers_.trip(who);
    const float gain = 0.15F * static_cast<float>(seconds_between_reviews(who));
    if (trip.order != Order::accompany) walk.speed = std::min(walk.pace, walk.speed + gain * walk.pace);
    if (trip.patience > 0) --trip.patience;
}

bool Navigator::review_if_calm(BodyIndex who) {
    const Walk& walk = walkers_.walk(who);
    Trip& trip = walkers_.trip(who);
    if (trip.is_routed_by_host || trip.dither.score + Dither::about_turn >= pauses_at) return false;
    const bool is_on_link = walk.mode() == WalkMode::on_link;
    const bool is_calm = is_on_link ? walk.blocked == 0 && trip.order != Order::accompany &&
                                          !turns_.is_narrow(walk.link) && !turns_.is_narrow(trip.next) &&
                                          routes_.has_plain_way(who)
                         : trip.order == Order::accompany
                             ? walk.mode() == WalkMode::following && following_.review_if_in_step(who)
                             : walk.mode() == WalkMode::idle || walk.mode() == WalkMode::at_kerb;
    if (!is_calm) return false;
    dangers_.review(who);
    trip.dither.note(motions_[who].position, seconds_between_reviews(who));
    if (!is_on_link) return true;
    pick_up_pace(who);
    routes_.keep_lane(who);
    return true;
}

void Navigator::review(BodyIndex who) {
    Walk& walk = walkers_.walk(who);
    Trip& trip = walkers_.trip(who);
    if (trip.is_routed_by_host) return host_routing_.review(who);
    dangers_.review(who);
    if (walk.mode() == WalkMode::returning) return orders_.return_to_ground(who);
    // Those who wait may be standing in its way.
    if (walk.mode() == WalkMode::to_link && walk.blocked >= clock_.cycles_in(1.5F)) return links_.get_on(who);
    if (walk.mode() == WalkMode::to_link && motions_[who].meets_stander)
        making_way_.ask(who, walkers_.route_direction(who));
    if (stop_dithering(who)) return;
    if (walk.is_timed() || walk.mode() == WalkMode::at_kerb || walk.is_at_link()) return;
    if (trip.order == Order::accompany) following_.review(who);
    if (walk.mode() == WalkMode::following && walk.blocked >= clock_.cycles_in(0.3F))
        making_way_.ask(who, walkers_.route_direction(who));
    if (walk.mode() == WalkMode::idle || walk.mode() == WalkMode::following) return;
    turns_.look_for_gap(who);
    pick_up_pace(who);

    if (walk.blocked >= clock_.cycles_in(0.8F) && trip.order == Order::go_to && recovery_.can_settle(who)) {
        walkers_.set_mode(who, WalkMode::idle);
        return orders_.finish(who, WalkOutcome::arrived);
    }
    if (walk.blocked >= clock_.cycles_in(0.8F) && routes_.join_queue_ahead(who)) return;
    if (walk.blocked >= clock_.cycles_in(15) ||
        (walk.blocked >= clock_.cycles_in(3) && recovery_.is_shut_out(who)))
        return orders_.give_up(who);
    if (walk.blocked >= clock_.cycles_in(1.5F) && recovery_.give_way(who)) return;
    // Against a wall there is no getting round.
    const Rails& rails = motions_[who].rails;
    const bool is_at_edge = rails.room_behind() < 0.1F;
    const Vec2 route = walkers_.route_direction(who);
    if (walk.blocked >= clock_.cycles_in(is_at_edge ? 0.3F : 0.8F) && making_way_.ask(who, route)) return;
    if (const Vec2 edge = left_of(rails.across()); is_at_edge && walk.blocked >= clock_.cycles_in(1.5F) &&
                                                   making_way_.ask(who, dot(edge, route) > 0 ? edge : -edge))
        return;

    if (walk.blocked >= clock_.cycles_in(3) && recovery_.step_out_of_nook(who)) return;
    act_on(who, routes_.review(who, crowds_));
    if (walk.blocked >= clock_.cycles_in(1)) recovery_.keep_to_side(who);
}

bool Navigator::stop_dithering(BodyIndex who) {
    const Walk& walk = walkers_.walk(who);
    Trip& trip = walkers_.trip(who);
    if (!trip.dither.note(motions_[who].position, seconds_between_reviews(who)) ||
        trip.dither.score < pauses_at || trip.order == Order::stand || walk.is_committed() ||
        walk.is_at_link() || walk.mode() == WalkMode::at_kerb ||
        turns_.state_of(who) != TurnTaking::State::free)
        return false;
    making_way_.ask(who, walkers_.route_direction(who));
    if (trip.dither.score >= gives_up_at && trip.order != Order::accompany) {
        orders_.give_up(who);
    } else {
        recovery_.pause(who);
    }
    return true;
}

void Navigator::act_on_progress(BodyIndex who) {
    const Walk& walk = walkers_.walk(who);
    // A mode can be over as soon as it starts, where edges are short.
    for (int modes = 0; walk.progress == Progress::mode_over && modes < 4; ++modes) {
        end_mode(who);
        intent_writer_.write_again(who);
        if (walkers_.trip(who).order == Order::stand) break;
    }
    if (walk.mode() != WalkMode::on_link || walkers_.coast(who).is_far) return;
    if (walk.progress == Progress::entering_junction) traffic_.count_in_junction(graph_.links[walk.link].to);
    if (walk.progress == Progress::leaving_junction)
        traffic_.count_in_junction(graph_.links[Graph::reverse(walk.link)].to);
}

void Navigator::end_mode(BodyIndex who) {
    switch (walkers_.walk(who).mode()) {
        case WalkMode::on_link:
        case WalkMode::to_node:
        case WalkMode::to_waypoint:
        case WalkMode::at_kerb: return act_on(who, routes_.advance(who));
        case WalkMode::to_goal: return orders_.finish(who, WalkOutcome::arrived);
        case WalkMode::dash:
        case WalkMode::returning: return orders_.return_to_ground(who);
        case WalkMode::giving_way:
            if (!recovery_.give_way(who)) orders_.resume(who);
            return;
        case WalkMode::to_link: return links_.get_on(who);
        case WalkMode::link_queue:
        case WalkMode::riding:
        case WalkMode::idle:
        case WalkMode::following: return;
    }
}

void Navigator::act_on(BodyIndex who, RouteFollower::Status status) {
    switch (status) {
        case RouteFollower::Status::under_way: return;
        case RouteFollower::Status::arrived: return orders_.finish(who, WalkOutcome::arrived);
        case RouteFollower::Status::path_ended: return orders_.finish(who, WalkOutcome::path_ended);
        case RouteFollower::Status::way_closed: planner_.cancel(who); return orders_.resume(who);
    }
}

}  // namespace townsfolk
