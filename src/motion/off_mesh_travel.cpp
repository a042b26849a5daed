#include "off_mesh_travel.hpp"
#include <algorithm>

namespace townsfolk {

void OffMeshTravel::reserve(Index people) {
    if (users_.empty()) return;
    riders_.reserve(people);
    news_.reserve(people);
}

bool OffMeshTravel::is_current(const Rider& rider) const {
    const Walk& walk = walkers_.walk(rider.who);
    return walk.is_at_link() && walk.link == rider.link;
}

void OffMeshTravel::drop(const Rider& rider) {
    if (rider.is_on) news_.push_back({rider.who, rider.link, false});
}

void OffMeshTravel::join_queue(BodyIndex who, Index link) {
    planner_.cancel(who);
    walkers_.set_mode(who, WalkMode::link_queue, link);
    Walk& walk = walkers_.walk(who);
    walk.blocked = 0;
    // One who was holding back for a companion would take its turn and never get on.
    walk.speed = std::max(walk.speed, walk.pace);
    walkers_.intent(who).direction =
        unit(offset(motions_[who].position, graph_.links[link].start), motions_[who].facing);
    if (const auto before = std::ranges::find(riders_, who, &Rider::who); before != riders_.end()) {
        // It has only been given its order again, and keeps its turn.
        if (before->link == link && !before->is_on) return;
        drop(*before);
        riders_.erase(before);
    }
    // A companion's leader has had its turn, and is waiting.
    const auto is_companion = [&](BodyIndex one) { return walkers_.trip(one).order == Order::accompany; };
    riders_.insert(
        is_companion(who) ? std::ranges::find_if_not(riders_, is_companion, &Rider::who) : riders_.end(),
        {who, link});
}

void OffMeshTravel::get_on(BodyIndex who) {
    Rider& rider = *std::ranges::find(riders_, who, &Rider::who);
    walkers_.set_mode(who, WalkMode::riding, rider.link);
    rider.is_on = true;
    rider.from = motions_[who].site();
    if (rule_of(rider.link).host_answers) rider.ticket = Ticket{ticket_mark | ++serial_};
    Intent& intent = walkers_.intent(who);
    intent.direction =
        unit(offset(rider.from.at, graph_.nodes[graph_.links[rider.link].to].at), intent.direction);
    news_.push_back({who, rider.link, true, rider.ticket});
}

void OffMeshTravel::answer(Ticket ticket, Answer answer) {
    const auto rider = std::ranges::find(riders_, ticket, &Rider::ticket);
    if (rider == riders_.end()) return;
    rider->ticket = {};
    rider->share_done = 1;
    if (answer != Answer::done) rider->outcome = Outcome::refused;
}

/// Those who ride together keep their places, where there is ground for that.
Site OffMeshTravel::end_for(const Rider& rider) const {
    const Graph::Link& link = graph_.links[rider.link];
    const Site end = graph_.nodes[link.to].site();
    if (rule_of(rider.link).capacity == 1) return end;
    const std::optional<Spot> spot = walkable_.spot_at(
        to_point(moved(end.at, offset(link.start, rider.from.at))), end.floor(), {rider.who});
    return spot && walkable_.is_clear(end, spot->site(), {rider.who}) ? spot->site() : end;
}

/// The far end, or a step from it if somebody stands there.
Site OffMeshTravel::landing_for(const Rider& rider) const {
    const Site end = graph_.nodes[graph_.links[rider.link].to].site();
    const Motion there{.position = end.at,
                       .velocity = {},
                       .rails = {},
                       .layers = layer_bit(end.layer),
                       .height = end.height.metres()};
    for (int tried = 0; tried < 25; ++tried) {
        const Point point =
            to_point(end.at) + direction_at(137.5 * tried) * (tried == 0 ? 0 : 0.5 + 0.05 * tried);
        const std::optional<Spot> spot = walkable_.spot_at(point, end.floor(), {rider.who});
        bool is_free = spot && walkable_.is_clear(end, spot->site(), {rider.who});
        neighbours_.for_each_near(to_fixed(point), there, 1, [&](BodyIndex other, bool) {
            is_free = is_free && (other == rider.who ||
                                  length(offset(to_fixed(point), motions_[other].position)) > 0.55F);
        });
        if (is_free) return spot->site();
    }
    return walkable_.free_spot_near(graph_.nodes[graph_.links[rider.link].to].spot(), {rider.who}).site();
}

void OffMeshTravel::move(std::span<Motion> motions, const std::function<void(BodyIndex)>& landed) {
    // In metres a second. Anything quicker is a door to somewhere else, and is not seen to be travelled.
    constexpr float quickest_seen = 8;
    const bool has_heights = walkable_.ground.surface.has_heights();
    for (Rider& rider : riders_) {
        if (!rider.is_on || rider.ticket != Ticket{} || rider.outcome != Outcome::under_way ||
            !is_current(rider))
            continue;
        const OffMeshLink& rule = rule_of(rider.link);
        const auto seconds = static_cast<float>(rule.seconds);
        const float before = rider.share_done;
        rider.share_done = std::min(1.0F, before + clock_.seconds / std::max(seconds, 1e-3F));
        if (before == 1) rider.outcome = Outcome::over;
        Motion& motion = motions[rider.who];
        if (motion.is_hosted()) continue;
        const Site end = end_for(rider);
        const float climb = has_heights ? end.height.metres() - rider.from.height.metres() : 0;
        const bool is_seen =
            !rule.host_answers && distance(rider.from, end) + std::abs(climb) <= quickest_seen * seconds;
        if (is_seen && before < 1) {
            const Fixed next = moved(rider.from.at, offset(rider.from.at, end.at) * rider.share_done);
            motion.velocity = offset(std::exchange(motion.position, next), next) * (1 / clock_.seconds);
            motion.height = rider.from.height.metres() + climb * rider.share_done;
            motion.rise = static_cast<std::int16_t>(1000 * climb * (rider.share_done - before));
        }
        if (before < 1) continue;
        const Site landing = is_seen && !walkable_.is_covered(end, {rider.who}) ? end : landing_for(rider);
        motion.position = landing.at;
        // It would be shown to come over the last stretch again, and then glide on.
        motion.velocity = {};
        motion.rise = 0;
        motion.layer = landing.layer;
        if (has_heights) motion.height = landing.height.metres();
        landed(rider.who);
    }
}

void OffMeshTravel::update(const std::function<void(BodyIndex, Outcome)>& ended) {
    if (riders_.empty()) return;
    for (Rider& rider : riders_) {
        if (!is_current(rider)) continue;
        if (!rider.is_on && walkable_.obstacles.is_link_shut(graph_.off_mesh_of(rider.link), {rider.who}))
            rider.outcome = Outcome::over;
        if (rider.outcome == Outcome::under_way) continue;
        walkers_.set_mode(rider.who, WalkMode::idle);
        ended(rider.who, rider.outcome);
    }
    std::erase_if(riders_, [&](const Rider& rider) {
        if (!is_current(rider)) drop(rider);
        return !is_current(rider);
    });
    const auto users_of = [&](const Rider& rider) -> int& { return users_[graph_.off_mesh_of(rider.link)]; };
    const auto waits = [&](const Rider& rider) {
        return walkers_.walk(rider.who).mode() == WalkMode::link_queue;
    };
    for (const Rider& rider : riders_) users_of(rider) = 0;
    for (const Rider& rider : riders_) users_of(rider) += waits(rider) ? 0 : 1;
    for (const Rider& rider : riders_) {
        const int capacity = rule_of(rider.link).capacity;
        if (!waits(rider) || users_of(rider) >= capacity) continue;
        ++users_of(rider);
        walkers_.set_mode(rider.who, WalkMode::to_link, rider.link);
        // A lift's floor is as wide as its load.
        const float room =
            std::min(waiting_distance - 0.2F, 0.25F * std::sqrt(static_cast<float>(2 * capacity - 1)));
        walkers_.walk(rider.who).straight() = {.aim = graph_.links[rider.link].start, .arrival_radius = room};
    }
}

bool OffMeshTravel::is_valid() const {
    const auto is_sound = [&](const auto& item) {
        return item.who < motions_.size() && item.link < graph_.links.size() &&
               graph_.off_mesh_of(item.link) != no_index;
    };
    std::vector<bool> is_listed(motions_.size());
    for (const Rider& rider : riders_) {
        if (!is_sound(rider)) return false;
        is_listed[rider.who] = true;
    }
    return std::ranges::all_of(news_, is_sound) && for_all_below(motions_.size(), [&](Index who) {
               return is_listed[who] || !walkers_.walk(BodyIndex{who}).is_at_link();
           });
}

}  // namespace townsfolk
