#include "intent_writer.hpp"

#include <array>
#include <limits>

namespace townsfolk {
namespace {

/// The longer someone is held up, the less it gives, until even those who stand make room.
std::uint8_t give_when(std::uint8_t blocked, const CycleClock& clock) {
    return static_cast<std::uint8_t>(
        std::max(1, give::walking - static_cast<int>(3 * clock.seconds * static_cast<float>(blocked))));
}

/// Modes are tested as bits, or the compiler would branch on them.
constexpr unsigned on_link_bit = 1U << static_cast<unsigned>(WalkMode::on_link);
constexpr unsigned following_bit = 1U << static_cast<unsigned>(WalkMode::following);

bool is_among(WalkMode mode, unsigned bits) {
    return ((bits >> static_cast<unsigned>(mode)) & 1U) != 0;
}

std::uint8_t count_blocked(std::uint8_t blocked, bool is_held_up) {
    return static_cast<std::uint8_t>(std::clamp(blocked + (is_held_up ? 1 : -2), 0, 255));
}

/// How far someone can step to either side, since it cannot pass through those who stand abreast.
struct ElbowRoom {
    float left = std::numeric_limits<float>::max();
    float right = std::numeric_limits<float>::max();

    /// In the frame of the route.
    void mind(Vec2 stander) {
        if (std::abs(stander.x) >= 0.35F) return;
        float& side = stander.y > 0 ? left : right;
        side = std::min(side, std::abs(stander.y));
    }
    [[nodiscard]] bool allows(float aside) const { return aside <= left && -aside <= right; }
};

/// Others are to foresee a body that the host's navigation moves.
Intent as_moved(const Motion& motion, Order order, Vec2 last_direction) {
    const float speed = order == Order::stand ? 0 : length(motion.velocity);
    const bool moves = speed > queueing_speed;
    return {.direction = moves ? motion.velocity * (1 / speed) : last_direction,
            .speed = moves ? speed : 0,
            .layer = motion.layer,
            .give = give::none};
}

}  // namespace

void IntentWriter::mind_the_way(BodyIndex who, std::int32_t findings) {
    const Motion& motion = motions_[who];
    Walk& walk = walkers_.walk(who);
    Intent& intent = walkers_.intent(who);
    const Graph::Link& link = graph_.links[walk.link];
    if ((findings & LinkAims::is_beside) != 0 && walkers_.is_snagged(who)) {
        intent.direction = unit(offset(motion.position, link.start));
        intent.speed = speed_facing(walk.speed, intent.direction, motion.facing) * motion.share_of_pace();
    }
    if ((findings & LinkAims::nears_junction) != 0)
        intent.speed *= traffic_.share_of_speed_before_junction(walk.link);
    // Behind others who wait at a kerb, one waits too.
    if (motion.meets_stander && link.kerb > 0 && walkers_.trip(who).is_before_kerb &&
        !crossing_.may_cross(walk.link))
        walk.progress = Progress::mode_over;
    if (motion.meets_stander || walk.sidestep_cycles > 0) {
        const float to_go = walkers_.metres_left_on_link(who);
        step_round_standers(who, link.direction,
                            walkers_.trip(who).is_on_last_link() ? to_go + 2 : LinkAims::final_stretch);
    }
    if (walk.blocked > 1) step_round_corner(who);
}

void IntentWriter::write_on_links(const BodyList& bodies, bool counts_blocked) {
    const std::span<Intent> intents = walkers_.edit_intents();
    LinkAims aims;
    aim_along_links(bodies, motions_, walkers_.walks(), graph_.links, intents, aims);
    // Stores of bytes could alias anything, so members would be loaded again for each person.
    Walk* const walks = &walkers_.walk(BodyIndex{0});
    const CycleClock clock = clock_;
    std::array<Index, BodyList::capacity> troubled;  // NOLINT(*-member-init): only what is written is read
    std::size_t count = 0;
    for (Index place = 0; place < bodies.size(); ++place) {
        const std::int32_t findings = aims.findings[place];
        Walk& walk = walks[bodies[place]];
        Intent& intent = intents[bodies[place]];
        const std::uint8_t blocked = counts_blocked
                                         ? count_blocked(walk.blocked, (findings & LinkAims::is_held_up) != 0)
                                         : walk.blocked;
        walk.blocked = blocked;
        walk.progress = static_cast<Progress>(findings & LinkAims::progress_bits);
        intent.layer = static_cast<std::int8_t>(findings >> LinkAims::layer_shift);
        intent.give = blocked == 0 ? give::walking : give_when(blocked, clock);
        intent.leeway = Leeway::none;
        troubled[count] = place;
        count += static_cast<std::size_t>(((findings & (LinkAims::nears_junction | LinkAims::meets_stander)) |
                                           blocked | walk.sidestep_cycles) != 0);
    }
    for (const Index place : std::span(troubled).first(count)) {
        if ((aims.findings[place] & LinkAims::meets_stander) != 0) prefetch_all(walkers_.trip(bodies[place]));
        traffic_.prefetch_for(walks[bodies[place]].link);
    }
    for (const Index place : std::span(troubled).first(count))
        mind_the_way(bodies[place], aims.findings[place]);
}

/// A crowd may have pushed it past, along the way that it was to take from there.
bool IntentWriter::is_past_node(BodyIndex who) const {
    const Trip& trip = walkers_.trip(who);
    const bool is_last = trip.next == no_index;
    if (walkers_.walk(who).mode() != WalkMode::to_node ||
        (is_last && trip.route.ending() != Route::Ending::over_open_ground))
        return false;
    const Fixed node = graph_.nodes[trip.node].at;
    const Vec2 onward = unit(offset(node, is_last ? trip.goal : graph_.nodes[graph_.links[trip.next].to].at));
    const Vec2 way = offset(node, motions_[who].position);
    const float half_width =
        is_last || graph_.links[trip.next].is_on_open_ground ? 0.3F : graph_.links[trip.next].width / 2;
    return dot(way, onward) > 0 && std::abs(cross(onward, way)) < half_width;
}

void IntentWriter::write_straight(BodyIndex who, const Motion& motion, Walk& walk, Intent& intent) {
    const StraightWalk& straight = walk.straight();
    const Vec2 way = offset(motion.position, straight.aim);
    const float to_go = length(way);
    Vec2 direction = unit(way, motion.facing);
    if (straight.veer != 0) direction = veered(direction, straight.veer);
    if (dangers_.knows_any(who)) direction = dangers_.steer_round(who, straight.aim, direction);
    const bool stops =
        walk.mode() == WalkMode::to_goal && walkers_.trip(who).tolerance < Trip::strolling_tolerance;
    const float most = stops                            ? 0.15F + 1.3F * to_go
                       : straight.arrival_radius < 0.2F ? 0.6F + 1.5F * to_go
                                                        : walk.speed;
    const float speed = std::min(walk.speed, most);
    // A long step could pass over a small circle, and it would turn back for it.
    if (to_go <= std::max(straight.arrival_radius, 0.6F * speed * clock_.seconds) ||
        (to_go < 2 && is_past_node(who)))
        walk.progress = Progress::mode_over;
    const bool has_link = walk.mode() == WalkMode::to_node && walk.link != no_index;
    intent = {direction,
              speed_facing(speed, direction, motion.facing),
              no_index,
              has_link                           ? graph_.links[walk.link].layer
              : walk.mode() == WalkMode::to_goal ? walkers_.trip(who).goal_layer
                                                 : motion.layer,
              give_when(walk.blocked, clock_),
              walk.mode() != WalkMode::returning ? Leeway::none
              : walkers_.flight_start(who)       ? Leeway::road
                                                 : Leeway::anywhere};
    // Those who stand before a link mostly wait for it, and yield to the one whose turn it is.
    if ((motion.meets_stander || walk.sidestep_cycles > 0) && walk.mode() != WalkMode::to_link)
        step_round_standers(who, direction, to_go - 0.3F);
}

void IntentWriter::write_off_link(BodyIndex who, const Motion& motion, Walk& walk, Intent& intent) {
    walk.progress = Progress::under_way;
    if (walk.mode() == WalkMode::idle) {
        if (motion.moved == Moved::by_navigation) {
            intent = as_moved(motion, walkers_.trip(who).order, intent.direction);
        } else if (motion.moved != Moved::placed) {
            intent = {.direction = intent.direction,
                      .layer = motion.layer,
                      .give = std::min(intent.give, give::standing),
                      .leeway = intent.leeway};
        }
        return;
    }
    if (walk.mode() == WalkMode::link_queue || walk.mode() == WalkMode::riding) {
        intent = {.direction = intent.direction,
                  .layer = motion.layer,
                  .give = walk.mode() == WalkMode::riding ? give::none : give::yielding};
        return;
    }
    if (walk.mode() == WalkMode::following) return following_.write_intent(who);
    if (walk.mode() == WalkMode::at_kerb) return crossing_.write_intent(who);
    if (walk.is_straight()) return write_straight(who, motion, walk, intent);
    TimedMove& move = walk.timed();
    const bool dashes = walk.mode() == WalkMode::dash;
    intent = {move.heading,
              speed_facing(walk.speed, move.heading, motion.facing),
              no_index,
              motion.layer,
              dashes ? give::walking : give::yielding,
              move.leeway};
    // At a dead end it does not press on those in front.
    if (dashes && walk.blocked >= clock_.cycles_in(0.5F)) intent.speed = std::min(intent.speed, 0.3F);
    if (count_down(move.cycles_left)) walk.progress = Progress::mode_over;
}

TOWNSFOLK_INLINE void IntentWriter::finish_off_link(BodyIndex who) {
    if (walkers_.walk(who).blocked > 1) step_round_corner(who);
    walkers_.intent(who).speed *= motions_[who].share_of_pace();
}

/// Someone who has turned a little too early faces the kerb, and would only creep along it.
void IntentWriter::step_round_corner(BodyIndex who) {
    const Motion& motion = motions_[who];
    const Walk& walk = walkers_.walk(who);
    Intent& intent = walkers_.intent(who);
    const Vec2 inward = motion.rails.across();
    if (motion.rails.room_behind() > 0.06F || dot(intent.direction, inward) > -0.7F ||
        intent.may_leave_ground() || (walk.mode() != WalkMode::on_link && !walk.is_straight()) ||
        dangers_.is_on_detour(who))
        return;
    const Vec2 route = walkers_.route_direction(who);
    const auto is_ground = [&](Vec2 way) {
        return walkers_.has_footing(who, moved(motion.position, way), 0);
    };
    if (is_ground(route * 0.15F)) return;
    for (const float metres : {0.15F, 0.35F, 0.6F}) {
        for (const Vec2 edge : {left_of(inward), -left_of(inward)}) {
            const Vec2 corner = edge * metres;
            if (!is_ground(corner + inward * 0.05F) || !is_ground(corner + route * 0.2F) ||
                !is_ground(corner + route * 0.45F))
                continue;
            intent.direction = unit(edge + inward * 0.1F);
            intent.speed = std::min(intent.speed, 0.4F + 1.5F * metres);
            return;
        }
    }
}

bool IntentWriter::can_step(BodyIndex who, Vec2 way, Vec2 onward) const {
    if (walkers_.intent(who).may_leave_ground()) return true;
    if (!walkers_.has_footing(who, moved(motions_[who].position, way), 0)) return false;
    if (!walkers_.walk(who).is_straight()) return true;
    // Beside a doorway there is ground, but a wall before it or beyond it.
    const auto is_ground = [&](Vec2 point) {
        return walkers_.has_footing(who, moved(motions_[who].position, point), -0.1);
    };
    const int strides = static_cast<int>(2 * length(way));
    for (int stride = 1; stride <= strides; ++stride) {
        if (!is_ground(way * (static_cast<float>(stride) / static_cast<float>(strides + 1)))) return false;
    }
    return is_ground(way + onward * 0.5F) && is_ground(way + onward);
}

/// Pushing away from each of a row of people traps a walker between two of them. This finds the row's end.
void IntentWriter::step_round_standers(BodyIndex who, Vec2 route, float farthest) {
    constexpr float sight = 3.2F;
    constexpr float row_depth = 1.3F;
    const Motion& motion = motions_[who];
    Walk& walk = walkers_.walk(who);
    Intent& intent = walkers_.intent(who);
    if (walk.sidestep_cycles > 0) --walk.sidestep_cycles;

    // In the frame of the route: x is ahead and y to the left.
    std::array<Vec2, 24> standers;
    std::size_t count = 0;
    const float drift = cross(route, intent.direction) / std::max(0.5F, dot(route, intent.direction));
    float nearest = sight;
    ElbowRoom room;
    neighbours_.for_each_stander_near(
        moved(motion.position, route * (sight / 2)), motion, sight * 0.75F, [&](BodyIndex other) {
            if (other == who || count == standers.size()) return;
            const Vec2 to = offset(motion.position, motions_[other].position);
            const Vec2 at{dot(to, route), cross(route, to)};
            room.mind(at);
            if (at.x < -0.1F || at.x > std::min(sight, farthest)) return;
            standers[count++] = at;
            if (at.y > std::min(0.0F, drift * at.x) - 0.62F && at.y < std::max(0.0F, drift * at.x) + 0.62F)
                nearest = std::min(nearest, at.x);
        });
    if (nearest >= sight) return;
    walk.sidestep_cycles = clock_.cycles_in(0.5F);

    const auto behind = std::ranges::remove_if(std::span(standers).first(count),
                                               [&](Vec2 at) { return at.x >= nearest + row_depth; });
    const auto row = std::span(standers).first(count - behind.size());
    const float leaning = 0.6F * cross(route, motion.velocity) + 0.05F * kept_side_;
    const bool is_weary = walk.blocked >= clock_.cycles_in(2.5F);
    for (const float gap : {0.65F, 0.53F}) {
        std::optional<float> best;
        const auto consider = [&](float aside) {
            // A row that has no end in sight is not walked up and down for ever.
            if (is_weary && std::abs(aside) > 0.8F) return;
            if (!room.allows(aside) || (best && std::abs(aside - leaning) >= std::abs(*best - leaning)))
                return;
            if (std::ranges::any_of(row, [&](Vec2 at) { return std::abs(at.y - aside) < gap - 0.01F; }))
                return;
            if (can_step(who, route * nearest + left_of(route) * aside,
                         route * std::min(1.0F, farthest - nearest)))
                best = aside;
        };
        consider(0);
        for (const Vec2 at : row) {
            consider(at.y - gap);
            consider(at.y + gap);
        }
        if (!best) continue;
        const float ahead =
            std::abs(*best) < 0.15F ? std::max(1.0F, nearest) : std::max(0.15F, nearest - 0.55F);
        intent.direction = unit(route * ahead + left_of(route) * *best);
        return;
    }
    // There is no getting round, so the next review asks them to make way.
    if (nearest < 1) walk.blocked = std::max(walk.blocked, clock_.cycles_in(0.8F));
}

TOWNSFOLK_INLINE void IntentWriter::write_others(const BodyList& bodies, const auto& write) {
    bodies.for_each([&](BodyIndex who) {
        Walk& walk = walkers_.walk(who);
        const Vec2 route = walk.mode() == WalkMode::idle ? Vec2{} : walkers_.route_direction(who);
        const float least = std::min(queueing_speed, 0.5F * walkers_.intent(who).speed);
        walk.blocked = count_blocked(walk.blocked, dot(motions_[who].velocity, route) < least);
        walk.progress = Progress::under_way;
        write(who);
        finish_off_link(who);
    });
}

Index IntentWriter::write_range(BodyIndex first, BodyIndex last, std::span<BodyIndex> eventful) {
    const std::span<const Walk> walks = walkers_.walks();
    const std::span<Coast> coasts = walkers_.edit_coasts();
    BodyList awake;
    for (BodyIndex who = first; who < last; ++who) awake.add_if(who, coasts[who].cycles == 0);
    BodyList on_links;
    BodyList following;
    BodyList others;
    awake.for_each([&](BodyIndex who) {
        const WalkMode mode = walks[who].mode();
        on_links.add_if(who, is_among(mode, on_link_bit));
        following.add_if(who, is_among(mode, following_bit));
        others.add_if(who, is_among(mode, ~(on_link_bit | following_bit)));
    });
    on_links.for_each([&](BodyIndex who) { prefetch(&graph_.links[walks[who].link]); });
    following.for_each([&](BodyIndex who) { prefetch(&walkers_.trip(who).leader); });
    write_on_links(on_links, true);
    write_others(following, [&](BodyIndex who) { following_.write_intent(who); });
    write_others(others, [&](BodyIndex who) {
        write_off_link(who, motions_[who], walkers_.walk(who), walkers_.intent(who));
    });

    Index count = 0;
    awake.for_each([&](BodyIndex who) {
        coasts[who].is_woken = false;
        eventful[count] = who;
        count += static_cast<Index>(walks[who].progress != Progress::under_way);
    });
    return count;
}

void IntentWriter::write_again(BodyIndex who) {
    walkers_.coast(who).is_woken = false;
    if (walkers_.walk(who).mode() == WalkMode::on_link) {
        BodyList alone;
        alone.add(who);
        return write_on_links(alone, false);
    }
    write_off_link(who, motions_[who], walkers_.walk(who), walkers_.intent(who));
    finish_off_link(who);
}

}  // namespace townsfolk
