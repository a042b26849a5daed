#include "making_way.hpp"

namespace townsfolk {
namespace {

/// In metres between centres: room to get by, and the least between two who stand.
constexpr float berth = 0.62F;
constexpr float elbow_room = 0.52F;

}  // namespace

bool MakingWay::is_at_rest(BodyIndex who) const {
    const WalkMode mode = walkers_.walk(who).mode();
    return motions_[who].is_steered() &&
           ((mode == WalkMode::idle && walkers_.trip(who).order == Order::stand) ||
            (mode == WalkMode::following && walkers_.intent(who).speed < queueing_speed));
}

/// The nearest that leaves the asker a lane, which may be on the other side of the ground.
std::optional<Fixed> MakingWay::spot_aside(BodyIndex who, BodyIndex asker, Vec2 route) const {
    const Motion& motion = motions_[who];
    const Fixed from = motions_[asker].position;
    const auto is_ground = [&](Fixed point) {
        return walkable_.footing(to_point(point), motion.floor(), {who}).depth >= 0 &&
               dangers_.is_safe(who, {point, motion.layer});
    };
    const auto room_at = [&](Fixed point) {
        float least = elbow_room;
        neighbours_.for_each_near(point, motion, elbow_room, [&](BodyIndex other, bool stands) {
            if (stands && other != who)
                least = std::min(least, length(offset(point, motions_[other].position)));
        });
        return least;
    };
    std::optional<Fixed> best;
    float least = 1e9F;
    for (const float on : {0.0F, 0.5F, 1.0F, 1.6F, 2.4F, 3.2F, 4.0F}) {
        if (on >= least) break;
        const Fixed start = moved(motion.position, route * on);
        if (on > 0 && !is_ground(start)) break;
        for (const Vec2 side : {left_of(route), -left_of(route)}) {
            Fixed spot = start;
            const auto off_line = [&] { return dot(offset(from, spot), side); };
            while (off_line() < berth + 0.1F && is_ground(moved(spot, side * 0.04F)))
                spot = moved(spot, side * 0.04F);
            const float moves = length(offset(motion.position, spot));
            // To stay where it is has not been enough.
            if (moves < 0.1F || (off_line() < berth && !is_ground(moved(spot, side * -0.54F)))) continue;
            const float cost =
                moves + 2 * std::max(0.0F, berth - off_line()) + 10 * (elbow_room - room_at(spot));
            if (cost >= least) continue;
            least = cost;
            best = spot;
        }
    }
    return best;
}

bool MakingWay::ask(BodyIndex who, Vec2 route) {
    constexpr float reach = 1.1F;
    const Motion& motion = motions_[who];
    const Trip& own = walkers_.trip(who);

    const float to_goal = own.order == Order::go_to ? length(offset(motion.position, own.goal)) : 1e9F;
    bool has_asked = false;
    neighbours_.for_each_near(motion.position, motion, reach, [&](BodyIndex other, bool) {
        const Vec2 to = offset(motion.position, motions_[other].position);
        Trip& trip = walkers_.trip(other);
        if (length(to) > reach || dot(to, route) <= 0 || dot(to, route) > to_goal + 0.3F ||
            std::abs(cross(route, to)) > berth + 0.1F || trip.is_making_way || !is_at_rest(other))
            return;
        // Those who have come to one goal settle round it.
        if (own.order == Order::go_to && !trip.is_lying && length(offset(trip.goal, own.goal)) < 0.3F) return;
        const std::optional<Fixed> spot =
            trip.is_lying ? motions_[other].position : spot_aside(other, who, route);
        if (!spot) return;
        const Intent& intent = walkers_.intent(other);
        movers_.push_back(
            {other, who, *spot, motions_[other].position, intent.direction, 0, intent.give == give::none});
        trip.is_making_way = has_asked = true;
        reports_.push_back({other, WalkOutcome::made_way});
    });
    return has_asked;
}

bool MakingWay::is_still_wanted(const Mover& mover) const {
    if (mover.cycles < clock_.cycles_in(1.5F)) return true;
    if (mover.cycles > clock_.cycles_in(mover.was_pinned ? 12 : 5)) return false;
    bool is_wanted = false;
    const Motion& motion = motions_[mover.who];
    // Whoever has got up stays up for those who follow, and for those who wait their turn at a link.
    neighbours_.for_each_near(mover.home, motion, 2, [&](BodyIndex other, bool stands) {
        const Vec2 to = offset(motions_[other].position, mover.home);
        is_wanted = is_wanted || (mover.was_pinned && walkers_.walk(other).is_at_link()) ||
                    (other != mover.who && !stands && (mover.was_pinned || other == mover.asker) &&
                     (length(to) < 0.7F || dot(to, walkers_.route_direction(other)) > 0));
    });
    return is_wanted;
}

bool MakingWay::write_intent(Mover& mover) {
    const BodyIndex who = mover.who;
    if (!is_at_rest(who)) return false;
    Intent& intent = walkers_.intent(who);
    mover.was_pinned = mover.was_pinned || intent.give == give::none;
    ++mover.cycles;
    if (!mover.is_going_back && !is_still_wanted(mover)) {
        mover.is_going_back = true;
        mover.cycles = 0;
    }
    const bool is_lying = walkers_.trip(who).is_lying;
    const Fixed aim = mover.is_going_back ? mover.home : mover.spot;
    const Leeway leeway = intent.leeway;
    intent = walkers_.stepping_to(who, is_lying ? motions_[who].position : aim, mover.facing);
    intent.leeway = leeway;
    if (is_lying) intent.give = give::underfoot;
    if (!mover.is_going_back || (mover.was_pinned && intent.speed > 0 && mover.cycles < clock_.cycles_in(5)))
        return true;
    intent = {.direction = mover.facing,
              .layer = intent.layer,
              .give = mover.was_pinned ? give::none : give::standing,
              .leeway = leeway};
    if (mover.was_pinned && length(offset(motions_[who].position, mover.home)) > 0.5F)
        reports_.push_back({who, WalkOutcome::displaced});
    return false;
}

/// In a throng there is room only at the far side, so the request has to travel there.
void MakingWay::pass_on(Mover mover) {
    const Motion& motion = motions_[mover.who];
    const Vec2 way = offset(motion.position, mover.spot);
    if (!mover.is_going_back && mover.cycles % clock_.cycles_in(1) == 0 && length(way) > 0.4F &&
        dot(motion.velocity, unit(way)) < queueing_speed)
        ask(mover.who, unit(way));
}

void MakingWay::write_intents() {
    std::size_t kept = 0;
    for (Mover& mover : movers_) {
        if (write_intent(mover)) {
            movers_[kept++] = mover;
            continue;
        }
        walkers_.trip(mover.who).is_making_way = false;
        if (motions_[mover.who].moved != Moved::absent)
            reports_.push_back({mover.who, WalkOutcome::made_way});
    }
    movers_.resize(kept);
    for (std::size_t index = 0; index < kept; ++index) pass_on(movers_[index]);
}

}  // namespace townsfolk
