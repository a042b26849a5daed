#include "body_publisher.hpp"

namespace townsfolk {
namespace {

/// Someone whom the host has put in a seat or a bed sits or sleeps, as others do there.
Name pose_in_slot(const NeedsSystem& needs, BodyIndex who) {
    const Run& run = needs.actors()[who].runs[0];
    const Rules& rules = needs.rules();
    if (run.chain != chains::occupy || run.step + 1 < rules.chains[run.chain].steps.size()) return {};
    for (const Index need : needs.place_offers()[run.target.place].offers) {
        const auto& steps =
            rules.chains[rules.pairings[needs.place_offers().pairing_of(run.target.place, need)].steps].steps;
        if (steps.size() != 3 || steps.back().act != Act::play) continue;
        const std::string_view played = needs.vocabulary().text_of(steps.back().name);
        if (played == "sit" || played == "sleep") return steps.back().name;
    }
    return {};
}

}  // namespace

PoseFrame BodyPublisher::frame() const {
    const float cycle = movement_.cycle_seconds();
    return {movement_.motions(), shown_, gaits_,
            movement_.share_to_come() + ticks_behind_ / (cycle * static_cast<float>(clock_.ticks_per_second)),
            cycle};
}

void BodyPublisher::write(const BodyList& list, const PoseFrame& frame, std::span<Body> bodies) const {
    if (write_poses(list, frame, bodies)) return;
    for (Body& body : bodies) {
        const BodyIndex who = body_in(body.id);
        const Motion& motion = frame.motions[who];
        if (!motion.is_hosted()) {
            const Surface& surface = movement_.walkable().ground.surface;
            if (motion.is_uneven)
                body.height =
                    surface.height_at(body.position, {motion.layer, body.height}).value_or(body.height);
            continue;
        }
        const HostedBodies::Exchange& host = movement_.hosted().exchanges()[who];
        const float speed_squared = dot(host.velocity, host.velocity);
        const std::size_t gait = static_cast<std::size_t>(speed_squared > square(PoseFrame::walks_from)) +
                                 static_cast<std::size_t>(speed_squared > square(PoseFrame::runs_from));
        body.position = to_point(host.at);
        body.velocity = host.velocity;
        body.facing = motion.facing;
        body.moved_by = host.moved_by;
        body.height = host.height;
        body.gait = static_cast<Gait>(gait);
        if (shown_[who].animation == Name{}) body.animation = gaits_[gait];
    }
}

void BodyPublisher::reserve(Index capacity) {
    attentive_.reserve(64);
    shown_.reserve(capacity);
    published_.reserve(capacity);
    counts_.reserve(chunks_in(capacity));
    starts_.reserve(chunks_in(capacity));
}

void BodyPublisher::apply_content() {
    gaits_ = {needs_.word("idle"), needs_.word("walk"), needs_.word("run")};
    link_animations_.clear();
    for (const OffMeshLink& link : movement_.walkable().ground.links)
        link_animations_.push_back(link.animation.empty() ? Name{} : needs_.word(link.animation));
    for (BodyIndex who{0}; who < bodies_.size(); ++who) refresh(who);
    counts_.clear();
    is_stale_ = true;
}

void BodyPublisher::refresh(BodyIndex who) {
    Look look = needs_.actors().look_of(who);
    if (look.animation == Name{}) look.animation = pose_in_slot(needs_, who);
    if (const Walk& walk = movement_.navigator().walkers().walk(who);
        walk.mode() == WalkMode::riding && !needs_.mind(who).is_dead)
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
                   bodies_.id_of(look.gaze),
                   bodies_.id_of(who).generation};
    for (const auto& [one, shown] : attentive_) {
        if (one != who) continue;
        shown_[who].gaze = shown.gaze;
        if (look.gesture == Name{}) shown_[who].gesture = shown.gesture;
    }
}

void BodyPublisher::show_attention(BodyIndex who, PersonId partner, Name gesture) {
    std::erase_if(attentive_, [&](const auto& entry) { return entry.first == who; });
    if (partner != PersonId{}) attentive_.emplace_back(who, Appearance{.gesture = gesture, .gaze = partner});
    if (bodies_.is_present(who)) refresh(who);
}

Body BodyPublisher::body_of(BodyIndex who) const {
    Body body;
    BodyList alone;
    alone.add(who);
    write(alone, frame(), {&body, 1});
    const Player* const player = players_.find(who);
    if (player == nullptr) return body;
    body.position = player->reported.at;
    body.layer = static_cast<std::int8_t>(player->reported.layer);
    body.height = player->reported.height;
    body.facing = player->facing;
    return body;
}

BodyList BodyPublisher::outdoors_in(Index chunk) const {
    const std::span<const Motion> motions = movement_.motions();
    BodyList list;
    for (BodyIndex who{chunk * chunk_size}; who < std::min(count_of(motions), (chunk + 1) * chunk_size);
         ++who)
        list.add_if(who, motions[who].moved != Moved::absent);
    return list;
}

void BodyPublisher::publish(const ParallelFor& parallel_for) {
    if (std::exchange(is_stale_, false)) {
        counts_.resize(chunks_in(count_of(movement_.motions())), no_index);
        starts_.resize(counts_.size());
        Index count = 0;
        for (Index chunk = 0; chunk < count_of(counts_); ++chunk) {
            if (counts_[chunk] == no_index) counts_[chunk] = outdoors_in(chunk).size();
            starts_[chunk] = std::exchange(count, count + counts_[chunk]);
        }
        published_.resize(count);
    }
    const PoseFrame now = frame();
    for_each_task(parallel_for, count_of(counts_), [&](Index chunk) {
        const BodyList list = counts_[chunk] == chunk_size ? BodyList::whole(chunk) : outdoors_in(chunk);
        assert(list.size() == counts_[chunk]);
        write(list, now, std::span(published_).subspan(starts_[chunk], counts_[chunk]));
    });
    for (const Player& player : players_.all()) {
        *std::ranges::lower_bound(published_, Index{player.who}, {},
                                  [](const Body& body) { return body.id.index; }) = body_of(player.who);
    }
}

}  // namespace townsfolk
