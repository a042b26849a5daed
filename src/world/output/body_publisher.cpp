#include "body_publisher.hpp"

namespace townsfolk {

/// What is the same for every body of a step. It is a copy, which writing a body cannot seem to change.
struct BodyPublisher::Frame {
    const Motion* motions;
    const Shown* shown;
    const HostedBodies::Exchange* hosts;
    const Surface* surface;
    std::array<Name, 3> gaits;
    /// How far before the end of the steering cycle bodies are shown, as a share of it.
    float share_back;
    float cycle_seconds;

    TOWNSFOLK_INLINE void show(Body& body) const {
        const BodyIndex who = body_in(body.id);
        const Motion& motion = motions[who];
        Vec2 velocity = motion.velocity;
        if (motion.is_hosted()) {
            const HostedBodies::Exchange& host = hosts[who];
            velocity = host.velocity;
            body.position = to_point(host.at);
            body.facing = motion.facing;
            body.moved_by = host.moved_by;
            body.height = host.height;
        } else {
            // Half the turn is at most 45 degrees, for which two terms of the cosine's series do.
            const float sine = static_cast<float>(motion.turn) * (share_back / Motion::turn_scale);
            const float cosine = 1 - sine * sine * (0.5F + 0.14F * sine * sine);
            body.position = to_point(motion.position) - to_point(velocity * (share_back * cycle_seconds));
            body.facing = rotated(motion.facing, {1 - 2 * sine * sine, -2 * sine * cosine});
            body.moved_by = MovedBy::library;
            body.height = motion.height_before(share_back);
            if (motion.is_uneven)
                body.height =
                    surface->height_at(body.position, {motion.layer, body.height}).value_or(body.height);
        }
        const float speed_squared = dot(velocity, velocity);
        const std::size_t gait = static_cast<std::size_t>(speed_squared > square(0.1F)) +
                                 static_cast<std::size_t>(speed_squared > square(2.3F));
        const Shown& names = shown[who];
        body.velocity = velocity;
        body.role = names.role;
        body.activity = names.activity;
        body.animation = names.animation == Name{} ? gaits[gait] : names.animation;
        body.gesture = names.gesture;
        body.carried = names.carried;
        body.gait = static_cast<Gait>(gait);
        body.gaze = names.gaze;
        body.layer = motion.layer;
        body.is_in_flight = motion.is_in_flight;
    }
};

BodyPublisher::Frame BodyPublisher::frame() const {
    const float cycle = movement_.cycle_seconds();
    return {movement_.motions().data(),
            shown_.data(),
            movement_.hosted().exchanges().data(),
            &movement_.walkable().ground.surface,
            gaits_,
            movement_.share_to_come() + ticks_behind_ / (cycle * static_cast<float>(clock_.ticks_per_second)),
            cycle};
}

void BodyPublisher::reserve(Index capacity) {
    attentive_.reserve(64);
    shown_.reserve(capacity);
    published_.reserve(capacity);
}

void BodyPublisher::apply_content() {
    gaits_ = {needs_.word("idle"), needs_.word("walk"), needs_.word("run")};
    link_animations_.clear();
    for (const OffMeshLink& link : movement_.walkable().ground.links)
        link_animations_.push_back(link.animation.empty() ? Name{} : needs_.word(link.animation));
    for (BodyIndex who{0}; who < bodies_.size(); ++who) refresh(who);
    mark_stale();
}

void BodyPublisher::refresh(BodyIndex who) {
    Look look = needs_.actors().look_of(who);
    if (const Walk& walk = movement_.navigator().walkers().walk(who); walk.mode() == WalkMode::riding)
        look.animation = link_animations_[movement_.walkable().ground.graph.off_mesh_of(walk.link)];
    if (movement_.navigator().making_way().is_on_its_feet(who)) look.animation = {};
    const Rules& rules = needs_.rules();
    shown_.resize(bodies_.size());
    // Someone with nothing to do, as a player, is shown as at rest.
    shown_[who] = {rules.roles[needs_.mind(who).role].name,
                   look.activity == Name{} ? rules.chains[chains::rest].steps.back().shown : look.activity,
                   look.animation,
                   look.gesture,
                   look.carried == no_index ? Name{} : rules.items[look.carried].name,
                   bodies_.id_of(look.gaze)};
    for (const auto& [one, shown] : attentive_) {
        if (one != who) continue;
        shown_[who].gaze = shown.gaze;
        if (look.gesture == Name{}) shown_[who].gesture = shown.gesture;
    }
}

void BodyPublisher::show_attention(BodyIndex who, PersonId partner, Name gesture) {
    std::erase_if(attentive_, [&](const auto& entry) { return entry.first == who; });
    if (partner != PersonId{}) attentive_.emplace_back(who, Shown{.gesture = gesture, .gaze = partner});
    if (bodies_.is_present(who)) refresh(who);
}

Body BodyPublisher::body_of(BodyIndex who) const {
    Body body{.id = bodies_.id_of(who)};
    frame().show(body);
    const Player* const player = players_.find(who);
    if (player == nullptr) return body;
    body.position = player->reported.at;
    body.layer = static_cast<std::int8_t>(player->reported.layer);
    body.height = player->reported.height;
    body.facing = player->facing;
    return body;
}

void BodyPublisher::publish(const ParallelFor& parallel_for) {
    if (std::exchange(is_stale_, false)) {
        const std::span<const Motion> motions = movement_.motions();
        published_.resize(motions.size());
        Index count = 0;
        for (BodyIndex who{0}; who < count_of(motions); ++who) {
            if (motions[who].moved != Moved::absent) published_[count++].id = bodies_.id_of(who);
        }
        published_.resize(count);
    }
    for_each_chunk(parallel_for, count_of(published_), [&](Index first, Index last) {
        const Frame own = frame();
        for (Body& body : std::span(published_).subspan(first, last - first)) own.show(body);
    });
    for (const Player& player : players_.all()) {
        *std::ranges::lower_bound(published_, Index{player.who}, {},
                                  [](const Body& body) { return body.id.index; }) = body_of(player.who);
    }
}

}  // namespace townsfolk
