#include "movement.hpp"

#include "memory.hpp"

namespace townsfolk {

Movement::Movement(const Walkable& walkable, std::uint64_t seed, int ticks_per_second, double detail)
    : walkable_(walkable),
      ground_(walkable.ground),
      ticks_per_cycle_(std::max(1, static_cast<int>(ticks_per_second / (10 * detail) + 0.45))),
      seconds_(static_cast<float>(ticks_per_cycle_) / static_cast<float>(ticks_per_second)),
      navigator_(walkable, motions_, neighbours_, seed, seconds_),
      coasting_(walkable, navigator_.walkers(), navigator_.traffic(), navigator_.dangers(), seconds_),
      focus_(motions_, navigator_.clock(), navigator_.walkers(), navigator_.turns()),
      mover_(walkable, navigator_.dangers(), seconds_),
      hosted_(ground_, mover_, seconds_) {
    neighbours_.has_storeys =
        ground_.surface.has_storeys() || (ground_.surface.has_heights() && !ground_.links.empty());
    if (ground_.keep == Side::left) rule_.side_bias = -rule_.side_bias;
    // In a longer cycle people close in from farther, and must not overshoot in parting.
    const float longer = std::max(0.0F, seconds_ - rule_.contact_time);
    rule_.contact_time += longer;
    rule_.contact_sight += 4 * longer;
}

void Movement::reserve(Index people) {
    motions_.reserve(people);
    neighbours_.reserve(people);
    navigator_.reserve(people);
    newcomers_.reserve(people);
    covered_.reserve(64);
}

std::size_t Movement::bytes() const {
    return bytes_of(motions_) + neighbours_.bytes() + navigator_.bytes() + hosted_.bytes();
}

void Movement::note_newcomer(BodyIndex who) {
    newcomers_.add(who);
    navigator_.walkers().coast(who) = {};
}

void Movement::put(BodyIndex who, const Motion& motion, float pace) {
    if (who == motions_.size()) {
        motions_.emplace_back();
        neighbours_.rank.emplace_back();
    }
    motions_[who] = motion;
    neighbours_.rank[who] = no_index;
    navigator_.add(who, pace);
    note_newcomer(who);
    hosted_.set(who, MovedBy::library, {}, 0);
}

void Movement::add(BodyIndex who, const Spot& spot, Vec2 facing, float pace) {
    put(who, mover_.standing_at(spot, facing), pace);
    // What keys it has is not yet known.
    if (walkable_.is_covered(spot.site(), {})) step_out_of_obstacle(who, {});
}

void Movement::add_placed(BodyIndex who, Location where, Vec2 facing) {
    put(who, {.position = {}, .velocity = {}, .rails = {}, .moved = Moved::placed}, 0);
    place(who, where, facing, {});
}

void Movement::remove(BodyIndex who) {
    motions_[who].moved = Moved::absent;
    navigator_.orders().halt(who);
    navigator_.walkers().coast(who) = {};
}

void Movement::set_indoors(BodyIndex who, bool is_indoors) {
    remove(who);
    Motion& motion = motions_[who];
    if (!is_indoors) motion.facing = -motion.facing;
    if (!is_indoors && walkable_.is_covered(motion.site(), {who})) step_out_of_obstacle(who, {who});
    motion.moved = is_indoors ? Moved::absent : moved_for(moved_by(who));
    hosted_.set(who, moved_by(who), site_of(who), motions_.capacity());
    motion.velocity = {};
    motion.turn = 0;
    motion.rise = 0;
    navigator_.orders().face(who, motion.facing);
    neighbours_.rank[who] = no_index;
    note_newcomer(who);
}

void Movement::place(BodyIndex who, Location where, Vec2 facing, Vec2 velocity) {
    Motion& motion = motions_[who];
    note_newcomer(who);
    motion.position = to_fixed(where.at);
    motion.velocity = velocity;
    motion.facing = unit(facing, motion.facing);
    motion.layer = static_cast<std::int8_t>(where.layer);
    motion.layers = layer_bit(where.layer);
    motion.height = where.height;
    // Others foresee a body by its intent.
    Intent& intent = navigator_.walkers().intent(who);
    intent.speed = length(velocity);
    intent.direction = unit(velocity, motion.facing);
}

void Movement::set_in_motion(BodyIndex who, Vec2 velocity, bool is_in_flight) {
    Motion& motion = motions_[who];
    motion.velocity = velocity;
    motion.is_in_flight = is_in_flight && !ground_.surface.has_heights();
    if (!motion.is_in_flight) return;
    motion.slack = 0;
    motion.rails = Rails::of({1, 0}, Rails::most_room, Rails::most_room);
    // It makes its own way back when it is next told to go.
    navigator_.walkers().intent(who).leeway = Leeway::anywhere;
}

void Movement::prepare_first_move(const ParallelFor& parallel_for) {
    navigator_.search_all_routes(parallel_for);
    navigator_.review(parallel_for);
    navigator_.write_intents(parallel_for);
    for (int tick = 0; tick < ticks_per_cycle_; ++tick) steer_and_search(parallel_for, 0);
}

Site Movement::site_now(BodyIndex who) const {
    const Motion& motion = motions_[who];
    if (motion.is_hosted()) return hosted_.exchanges()[who].site();
    return {moved(motion.position, motion.velocity * (-share_to_come() * seconds_)), motion.layer,
            Height(motion.height_before(share_to_come()))};
}

void Movement::make_way_for(Index obstacle) {
    const Obstacles::Shape& shape = walkable_.obstacles[obstacle];
    const Box near = shape.box.grown(Obstacles::reach + 1);
    covered_.clear();
    for_each_near(
        Site::of({(near.low + near.high) * 0.5, shape.floor.layer}),
        static_cast<float>(std::max(near.size().x, near.size().y) / 2) +
            (focus_.cameras().empty() ? 0 : Coasting::farthest),
        [&](BodyIndex who) {
            navigator_.walkers().wake(who);
            Motion& motion = motions_[who];
            if (!near.contains(to_point(motion.position))) return;
            motion.slack = 0;
            if (motion.moved != Moved::by_mover || navigator_.walkers().walk(who).mode() == WalkMode::riding)
                return;
            // It is shown on its way to where it will be, and must not be seen to go through.
            const Site now = site_now(who);
            if (walkable_.first_in_way(now, motion.site(), {who}) != obstacle &&
                !walkable_.is_covered(motion.site(), {who}))
                return;
            if (ground_.surface.spot_at(to_point(now.at), now.floor()) || motion.is_in_flight) {
                motion.position = now.at;
                motion.height = now.height.metres();
            }
            motion.velocity = {};
            motion.rise = 0;
            if (walkable_.is_covered(motion.site(), {who})) covered_.push_back(who);
        });
    for (const BodyIndex who : covered_) {
        const Site before = site_of(who);
        step_out_of_obstacle(who, {who});
        if (are_within(before, site_of(who), 0.4F)) continue;
        WalkOrders& orders = navigator_.orders();
        orders.start_afresh(who);
        if (navigator_.walkers().trip(who).order == Order::stand)
            orders.reports().push_back({who, WalkOutcome::displaced});
    }
}

void Movement::step_out_of_obstacle(BodyIndex who, Passer passer) {
    Motion& motion = motions_[who];
    const std::optional<Spot> here = ground_.surface.nearest_spot(motion.site());
    if (!here) return;
    const auto crowding = [&](const Spot& there) {
        double cost = 0;
        for_each_near(there.site(), 0, [&](BodyIndex other) {
            if (other != who && are_within(site_of(other), there.site(), 0.45F) &&
                std::abs(motions_[other].height - there.height.metres()) < body_height)
                cost += 1.5;
        });
        return cost;
    };
    Spot spot = walkable_.way_out(*here, passer, crowding);
    // In a passage there is not room for all of them beside it.
    const Point outward = unit(to_point(offset(here->at, spot.at))) * 0.25;
    for (int step = 0; step < 8 && crowding(spot) > 0; ++step) {
        const Point point = to_point(spot.at) + outward;
        const Footing footing = walkable_.footing(point, spot.floor(), passer);
        const auto next = walkable_.spot_at(
            point + footing.inward * std::clamp(0.01 - footing.depth, 0.0, 0.2), spot.floor(), passer);
        if (!next) break;
        spot = *next;
    }
    motion.position = spot.at;
    motion.layer = spot.layer;
    motion.height = spot.height.metres();
    mover_.find_footing(motion);
    note_newcomer(who);
}

void Movement::set_moved_by(BodyIndex who, MovedBy moved_by) {
    const MovedBy before = hosted_.moved_by(who);
    if (moved_by == before) return;
    Motion& motion = motions_[who];
    Site site = site_now(who);
    if (is_far(who)) note_newcomer(who);
    if (const auto spot = moved_by == MovedBy::library ? ground_.surface.nearest_spot(site) : std::nullopt) {
        site = spot->site();
        motion.position = site.at;
        motion.layer = site.layer;
        motion.velocity = {};
    }
    motion.height = site.height.metres();
    mover_.find_footing(motion);
    hosted_.set(who, moved_by, site, motions_.capacity());
    if (motion.moved != Moved::absent) motion.moved = moved_for(moved_by);
    if (moved_by == MovedBy::host_navigation) motion.is_in_flight = false;
    if (before != MovedBy::library || moved_by == MovedBy::host_navigation)
        navigator_.orders().set_routed_by_host(who, moved_by == MovedBy::host_navigation);
}

void Movement::move(const ParallelFor& parallel_for) {
    for_each_chunk(parallel_for, count_of(motions_), [&](Index from, Index to) {
        const BodyIndex first{from};
        const BodyIndex last{to};
        hosted_.before_move(motions_, navigator_.walkers(), navigator_.host_routing(), first, last);
        mover_.move(motions_, navigator_.intents(), neighbours_, coasting_, first, last);
        hosted_.after_move(motions_, navigator_.intents(), first, last);
    });
    hosted_.pass_news(navigator_.walkers(), navigator_.orders());
    navigator_.links().move(motions_, [&](BodyIndex who) {
        mover_.find_footing(motions_[who]);
        note_newcomer(who);
    });
}

void Movement::move_and_decide(const ParallelFor& parallel_for) {
    if (is_due(Part::move)) move(parallel_for);
    if (is_due(Part::review)) navigator_.review(parallel_for);
    if (is_due(Part::write_intents)) navigator_.write_intents(parallel_for);
}

RoutePlanner::Spent Movement::steer_and_search(const ParallelFor& parallel_for, int budget) {
    if (is_due(Part::sort)) {
        focus_.update(parallel_for);
        neighbours_.sort(motions_, navigator_.walkers().coasts(), parallel_for);
        newcomers_.clear();
        neighbours_.fill(motions_, navigator_.intents(), rule_.foresight, navigator_.cycle(), parallel_for);
    }
    const auto passing = [&](SteeringPass pass) {
        return [this, pass](Index first, Index last) {
            townsfolk::steer(pass, neighbours_, rule_, seconds_, first, last);
        };
    };
    // In a great crowd a long search is spread out, and mostly over the ticks that have least else to do.
    const bool is_spread = motions_.size() > 4000 && ticks_per_cycle_ > 1;
    const int usual = !is_spread ? budget : is_due(Part::move) ? budget - budget / 3 : budget / 7;
    // Steering touches nothing but its frozen copy, so searches can run beside it.
    const RoutePlanner::Spent spent = navigator_.search_routes(
        parallel_for, {usual, budget}, is_due(Part::anticipate) ? neighbours_.count : 0,
        passing(SteeringPass::anticipate));
    if (is_due(Part::keep_apart)) {
        for_each_chunk(parallel_for, neighbours_.count, passing(SteeringPass::keep_apart));
        for_each_chunk(parallel_for, neighbours_.count, passing(SteeringPass::keep_apart_again));
    }
    tick_in_cycle_ = (tick_in_cycle_ + 1) % ticks_per_cycle_;
    return spent;
}

}  // namespace townsfolk
