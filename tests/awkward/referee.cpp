#include "referee.hpp"

#include <fmt/format.h>

#include "geometry.hpp"

namespace townsfolk::test {
namespace {

constexpr double look_period = 0.5;

bool is_dead(const World& world, const Body& body) {
    return world.text_of(body.activity) == "dead";
}

}  // namespace

void Referee::note(const World& world, const Body& body, const std::string& fault) {
    faults_.try_emplace(
        fault, fmt::format("{} at {:.1f} s, at ({:.2f}, {:.2f}), doing \"{}\"", world.name_of(body.id),
                           world.time(), body.position.x, body.position.y, world.text_of(body.activity)));
}

std::vector<std::string> Referee::faults() const {
    std::vector<std::string> lines;
    for (const auto& [fault, who] : faults_) lines.push_back(fmt::format("{}: {}", fault, who));
    return lines;
}

bool Referee::is_in_a_road(Point point) const {
    return std::ranges::any_of(scene_.world.level.roads, [&](const Road& road) {
        return !for_all_below(road.points.size() - 1, [&](Index index) {
            return Segment{road.points[index], road.points[index + 1]}.distance_to(point) >
                   road.width / 2 + 0.5;
        });
    });
}

bool Referee::is_ever_hurt(const World& world, const Body& body) const {
    return std::ranges::any_of(scene_.script, [&](const Scene::Step& step) {
        return step.action == Scene::Step::Action::hurt && step.who == world.name_of(body.id);
    });
}

/// Whoever it lands on is put beside it.
bool Referee::has_obstacle_just_come(double time) const {
    return std::ranges::any_of(scene_.script, [&](const Scene::Step& step) {
        return step.obstacle && time >= step.time && time < step.time + 0.45;
    });
}

void Referee::watch_step(const World& world, const Body& body, Track& track) {
    constexpr double fastest = 6;
    if (track.is_on_link) return;
    const double metres =
        distance(body.position, track.last.position) + std::abs(body.height - track.last.height) / 2;
    if (metres > 0.1 + fastest * (world.time() - track.last_seen) && !has_obstacle_just_come(world.time()))
        note(world, body, "jumps");
    if (!world.is_on_ground({body.position, body.layer, body.height}) &&
        !(body.is_in_flight && is_in_a_road(body.position)))
        note(world, body, "leaves the ground");
}

void Referee::watch_hazards(const World& world, const Body& body, Track& track, bool is_new) {
    // A scene's zones are there from the start, and are noticed within so many seconds.
    constexpr double time_to_notice = 2.5;
    const bool was_in =
        std::exchange(track.is_in_hazard, std::ranges::any_of(world.zones(), [&](const Zone& zone) {
                          // Someone on the very edge is neither in nor out.
                          return distance(zone.at, body.position) <
                                 zone.radius + (track.is_in_hazard && !is_new ? 0.3 : -0.05);
                      }));
    if (!track.is_in_hazard || world.time() < time_to_notice || has_obstacle_just_come(world.time())) return;
    if (is_new && !is_dead(world, body)) note(world, body, "comes out into a hazard");
    if (!is_new && !was_in) note(world, body, "walks into a hazard");
}

void Referee::watch_escape(const World& world, const Body& body, Track& track) {
    const auto is_safe = [&](Point point) {
        return std::ranges::none_of(
            world.zones(), [&](const Zone& zone) { return distance(zone.at, point) < zone.radius + 0.9; });
    };
    const auto leads_to_safety = [&](Point way) {
        for (double metres = 0; metres < 4; metres += 0.1) {
            const Point point = body.position + way * metres;
            if (!world.is_on_ground({point, body.layer, body.height})) return false;
            if (is_safe(point)) return true;
        }
        return false;
    };
    const bool can_leave =
        track.is_in_hazard && !is_dead(world, body) && !is_ever_hurt(world, body) &&
        world.obstacles().empty() &&
        std::ranges::any_of(
            world.zones(),
            [&](const Zone& zone) { return distance(zone.at, body.position) < zone.radius; }) &&
        !for_all_below(16, [&](Index step) { return !leads_to_safety(direction_at(22.5 * step)); });
    track.burnt_for = can_leave ? track.burnt_for + look_period : 0;
    if (track.burnt_for > 25) note(world, body, "stays in a hazard beside safe ground");
}

void Referee::watch_headway(const World& world, const Body& body, Track& track) {
    const bool has_a_way =
        world.intent_of(body.id).route_direction != Vec2{} || !world.route_of(body.id).empty();
    if (!has_a_way || distance(body.position, track.anchor) > 1) {
        track.anchor = body.position;
        track.anchored_at = world.time();
    }
    if (world.time() > track.anchored_at + 60) note(world, body, "is stuck for a minute");

    constexpr std::size_t most_turns = 6;
    const Point stride = body.position - track.stride_start;
    if (length(stride) < 0.3) return;
    if (dot(unit(stride), track.stride) < -0.5) track.turns.push_back(world.time());
    while (!track.turns.empty() && track.turns.front() < world.time() - 20) track.turns.pop_front();
    if (track.turns.size() > most_turns) note(world, body, "turns to and fro");
    track.stride = unit(stride);
    track.stride_start = body.position;
}

void Referee::watch_others(const World& world, const Body& body, Track& track) {
    const auto is_upright = [&](const Body& one) {
        return !is_dead(world, one) && world.text_of(one.role) != "dog" &&
               world.text_of(one.animation) != "sit";
    };
    bool is_crushed = false;
    for (const Body& other : world.bodies()) {
        is_crushed =
            is_crushed || (other.id != body.id && distance(other.position, body.position) < 0.3 &&
                           std::abs(other.height - body.height) < 1 && is_upright(other) && is_upright(body));
    }
    track.crushed_for = is_crushed ? track.crushed_for + look_period : 0;
    if (track.crushed_for > 5) note(world, body, "is crushed");

    const auto listed = std::ranges::find(scene_.people, world.name_of(body.id),
                                          [](const Scene::Person& person) { return person.definition.name; });
    std::string leader = listed == scene_.people.end() ? world.name_of(body.id) : listed->with;
    if (listed == scene_.people.end())
        leader = leader.ends_with(".dog") ? leader.substr(0, leader.size() - 4) : "";
    const Result<PersonId> found = world.find_person(leader);
    const Result<Body> led_by = found ? world.body_of(*found) : Error{};
    const bool is_gone = !leader.empty() && (!found || (led_by && is_dead(world, *led_by)));
    track.alone_for =
        is_gone && world.text_of(body.activity) == "accompany" ? track.alone_for + look_period : 0;
    if (track.alone_for > 5) note(world, body, "waits for somebody who is gone");
}

void Referee::watch(const World& world) {
    for (const LinkEvent& event : world.events().links) tracks_[entity_of(event.who)].is_on_link = true;
    for (const WalkEvent& event : world.events().walks) {
        if (event.kind == WalkEvent::Kind::arrived) tracks_[entity_of(event.who)].arrived_at = world.time();
        if (event.kind == WalkEvent::Kind::went_inside) tracks_[entity_of(event.who)].last_seen = -1;
    }
    const bool looks = world.time() >= next_look_;
    if (looks) next_look_ += look_period;
    for (const Body& body : world.bodies()) {
        Track& track = tracks_[entity_of(body.id)];
        const bool is_new = track.last_seen < 0;
        if (is_new) {
            track.anchor = track.stride_start = body.position;
            track.anchored_at = world.time();
        } else {
            watch_step(world, body, track);
        }
        watch_hazards(world, body, track, is_new);
        if (looks) watch_escape(world, body, track);
        if (looks) watch_headway(world, body, track);
        if (looks) watch_others(world, body, track);
        track.last = body;
        track.last_seen = world.time();
    }
    for (const LinkEvent& event : world.events().links)
        tracks_[entity_of(event.who)].is_on_link = event.has_entered;
}

void Referee::finish(const World& world) {
    for (const Scene::Step& step : scene_.script) {
        const Result<PersonId> who =
            step.action == Scene::Step::Action::move ? world.find_person(step.who) : Error{};
        if (!who) continue;
        const Body& body = tracks_[entity_of(*who)].last;
        if (tracks_[entity_of(*who)].arrived_at < step.time && distance(body.position, step.to) > 1.5)
            note(world, body, "never arrives");
    }
}

std::vector<std::string> faults_in(const Scene& scene, double seconds) {
    Result<Playback> playback = Playback::start(scene);
    if (!playback) return {playback.error().message()};
    Referee referee(scene);
    while (playback->world().time() < seconds) {
        if (const Status played = playback->step(); !played) return {played.error().message()};
        referee.watch(playback->world());
    }
    referee.finish(playback->world());
    return referee.faults();
}

}  // namespace townsfolk::test
