#include "hosted_bodies.hpp"

namespace townsfolk {
namespace {

/// In metres: a step that nobody takes in one cycle, the least that counts as headway, and how far someone
/// who stands can be shoved before it has left its place.
constexpr float teleport = 2;
constexpr float headway = 0.35F;
constexpr float shove = 1.5F;
constexpr float seconds_until_stuck = 8;
/// One long frame can hold this many cycles, none of which can have a report.
constexpr std::uint8_t most_cycles_a_frame = 3;

}  // namespace

void HostedBodies::set(BodyIndex who, MovedBy moved_by, Site site, std::size_t room) {
    if (who >= bodies_.size()) {
        if (moved_by == MovedBy::library) return;
        exchanges_.reserve(room);
        bodies_.reserve(room);
        news_.reserve(room);
        exchanges_.resize(who + 1);
        bodies_.resize(who + 1);
        news_.resize(who + 1);
    }
    const float height = site.height.metres();
    exchanges_[who] = {
        .at = site.at, .velocity = {}, .height = height, .layer = site.layer, .moved_by = moved_by};
    bodies_[who] = {site.at, height, site.at, height, {}, site.layer};
}

TOWNSFOLK_INLINE HostedBodies::News HostedBodies::follow_controller(const Exchange& host, Body& body,
                                                                    Motion& motion) const {
    body.owed = body.owed + host.velocity * seconds_;
    body.is_held = body.is_held || dot(body.owed, body.owed) > 1;
    const Vec2 error = offset(motion.position, host.at);
    const float off = std::abs(error.x) + std::abs(error.y);
    motion.position = host.at;
    const bool is_on_other_layer = host.has_layer && (motion.layers & layer_bit(host.layer)) == 0;
    // A host that reports no heights leaves the floor to be followed.
    const bool is_on_other_floor = std::exchange(body.height_before, host.height) != host.height &&
                                   std::abs(host.height - motion.height) > body_height &&
                                   ground_.surface.height_at(to_point(host.at), {motion.layer, host.height});
    if (off < teleport && !is_on_other_layer && !is_on_other_floor) {
        motion.slack =
            static_cast<std::int16_t>(std::max(0.0F, static_cast<float>(motion.slack) - 100 * off));
        return News::none;
    }
    if (host.has_layer) motion.layer = host.layer;
    motion.height = ground_.surface.height_at(to_point(host.at), {motion.layer, host.height}, 2 * max_height)
                        .value_or(host.height);
    mover_.find_footing(motion);
    body.is_off_ground =
        !motion.is_in_flight && !ground_.surface.contains(to_point(motion.position), motion.floor());
    return News::elsewhere;
}

TOWNSFOLK_INLINE void HostedBodies::follow_navigation(Exchange& host, Body& body, Motion& motion) const {
    // Frames and cycles do not line up, so one cycle's way is a rough measure.
    constexpr float smoothing = 0.6F;
    const Vec2 way = offset(std::exchange(body.before, host.at), host.at);
    const bool has_jumped = dot(way, way) > square(teleport);
    host.velocity = has_jumped ? Vec2{} : host.velocity + (way * (1 / seconds_) - host.velocity) * smoothing;
    if (dot(host.velocity, host.velocity) < 1e-4F) host.velocity = {};
    motion.velocity = host.velocity;
    motion.position = moved(host.at, host.velocity * seconds_);
    motion.layer = host.layer;
    motion.layers = layer_bit(motion.layer);
}

TOWNSFOLK_INLINE HostedBodies::News HostedBodies::watch_headway(const Exchange& host, Body& body,
                                                                bool wants_to_move) const {
    const float limit = wants_to_move ? headway : shove;
    // Riding a lift is headway too.
    const Vec2 way = offset(body.anchor, host.at);
    if (dot(way, way) + square(host.height - body.anchor_height) > square(limit) ||
        host.layer != body.anchor_layer) {
        body.anchor = host.at;
        body.anchor_height = host.height;
        body.anchor_layer = host.layer;
        body.owed = {};
        body.cycles_held = 0;
        body.is_held = false;
        return wants_to_move ? News::none : News::displaced;
    }
    // A controller that is asked for next to nothing, as in a jam, is the navigator's to judge.
    const bool is_to_blame = body.is_held || host.moved_by == MovedBy::host_navigation;
    if (!wants_to_move || !is_to_blame ||
        static_cast<float>(++body.cycles_held) * seconds_ < seconds_until_stuck)
        return News::none;
    body.cycles_held = 0;
    return News::stuck;
}

void HostedBodies::before_move(std::span<Motion> motions, const Walkers& walkers, const HostRouting& routing,
                               BodyIndex first, BodyIndex last) {
    for (BodyIndex who = first; who < std::min<Index>(last, count_of(bodies_)); ++who) {
        Motion& motion = motions[who];
        if (!motion.is_hosted()) continue;
        Exchange& host = exchanges_[who];
        Body& body = bodies_[who];
        const std::uint8_t unreported = host.cycles_unreported;
        if (unreported < most_cycles_a_frame) ++host.cycles_unreported;
        if (unreported > 0 && unreported < most_cycles_a_frame) continue;
        if (motion.moved == Moved::by_navigation || !ground_.surface.has_heights())
            motion.height = host.height;
        if (motion.moved == Moved::by_navigation) {
            follow_navigation(host, body, motion);
            news_[who] = watch_headway(host, body, routing.is_awaited(who));
            continue;
        }
        const bool wants_to_move =
            walkers.intents()[who].speed > 0 || (body.is_held && walkers.trip(who).order == Order::go_to);
        const News jump = follow_controller(host, body, motion);
        news_[who] = std::max(jump, watch_headway(host, body, wants_to_move));
    }
}

/// The mover cannot take a step from off the ground, so this asks for the straight way back.
HostedBodies::News HostedBodies::lead_back(Exchange& host, Body& body, Motion& motion,
                                           const Intent& intent) const {
    const Point here = to_point(host.at);
    const std::optional<Spot> spot = ground_.surface.nearest_spot(here, motion.floor());
    const bool was_off = std::exchange(body.is_off_ground, spot && distance(to_point(spot->at), here) > 0.1);
    if (spot && !host.has_layer) motion.layer = spot->layer;
    if (spot) motion.height = spot->height.metres();
    if (spot && body.is_off_ground) {
        const Vec2 way = offset(host.at, spot->at);
        host.velocity = motion.velocity =
            unit(way) * std::min(intent.speed > 0 ? 1.3F : 0, 0.5F + 2 * length(way));
        motion.position = moved(host.at, motion.velocity * seconds_);
    }
    mover_.find_footing(motion);
    return was_off && !body.is_off_ground ? News::elsewhere : News::none;
}

void HostedBodies::after_move(std::span<Motion> motions, std::span<const Intent> intents, BodyIndex first,
                              BodyIndex last) {
    for (BodyIndex who = first; who < std::min<Index>(last, count_of(bodies_)); ++who) {
        Motion& motion = motions[who];
        if (motion.moved != Moved::by_controller) continue;
        Exchange& host = exchanges_[who];
        Body& body = bodies_[who];
        const Intent& intent = intents[who];
        // Being put back inside the ground's edge must not come as a jolt.
        const float fastest = intent.speed * 1.25F + 1;
        host.velocity = dot(motion.velocity, motion.velocity) > square(fastest)
                            ? at_most(motion.velocity, fastest)
                            : motion.velocity;
        if (motion.is_in_flight) body.is_off_ground = false;
        if (body.is_off_ground || (host.velocity == Vec2{} && intent.speed > 0 && !motion.is_in_flight))
            news_[who] = std::max(news_[who], lead_back(host, body, motion, intent));
        host.layer = motion.layer;
        if (!body.is_held) continue;
        // Others are to steer round it, and not count on its getting out of the way.
        motion.position = host.at;
        motion.velocity = {};
    }
}

void HostedBodies::pass_news(const Walkers& walkers, WalkOrders& orders) {
    for (BodyIndex who{0}; who < count_of(news_); ++who) {
        if (news_[who] == News::none) continue;
        const News news = std::exchange(news_[who], News::none);

        if (news == News::stuck) {
            orders.give_up(who);
            continue;
        }
        if (news == News::elsewhere) orders.start_afresh(who);
        if (walkers.trip(who).order == Order::stand)
            orders.reports().push_back({who, WalkOutcome::displaced});
    }
}

}  // namespace townsfolk
