#include "live_town.hpp"

#include <random>

#include "checks.hpp"

namespace townsfolk {
namespace {

/// So that there is a hazard to drop which grows something, whatever the content has.
constexpr std::string_view viewer_content =
    R"({"artefacts": [{"id": "crystal", "zoneTypes": ["crystal_field"]}]})";

/// The built-in town is shown busier than `run` has it.
constexpr int market_day = 1400;
constexpr std::size_t most_given_a_past = 100'000;

std::vector<Error> joined(std::vector<Error> first, std::span<const Error> second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace

LiveTown::LiveTown(Scene scene, Playback playback)
    : scene_(std::move(scene)), playback_(std::move(playback)) {
    begin_anew();
}

Result<LiveTown> LiveTown::start(LoadedScene loaded, std::vector<Error>* faults) {
    loaded.scene.world.content.add(viewer_content);
    const bool has_scene = !loaded.scene.scene_file.empty();
    if (!has_scene && loaded.scene.level_file.empty() && !loaded.scene.world.people)
        loaded.scene.world.people = market_day;
    Result<Playback> playback = Playback::start(loaded.scene, faults);
    if (!playback) return playback.error();
    // A town with no past has no opinions or gossip to ask about.
    if (!has_scene && playback->world().standing().people().size() <= most_given_a_past)
        playback->world().skip(24);
    LiveTown town(std::move(loaded.scene), std::move(*playback));
    // So that a page left open from another run cannot take this town for the one that it has.
    town.map_edition_ = town.places_edition_ = static_cast<int>(std::random_device{}() % 1'000'000'000);
    town.warnings_ = joined(std::move(loaded.warnings), town.playback_.warnings());
    return town;
}

void LiveTown::begin_anew() {
    observer_ = {};
    avatar_ = Avatar(world());
    ticks_owed_ = 0;
    place_count_ = world().places().size();
    ++places_edition_;
}

void LiveTown::let_pass(double seconds) {
    // What the machine cannot keep up with is let go, or a pause would take long to bite.
    constexpr double most_seconds_owed = 0.25;
    const double ticks_a_second = speed_ * scene_.world.ticks_per_second;
    ticks_owed_ = std::min(ticks_owed_ + seconds * ticks_a_second, 1 + most_seconds_owed * ticks_a_second);
}

bool LiveTown::step_if_due() {
    if (speed_ == 0 || ticks_owed_ < 1) return false;
    --ticks_owed_;
    avatar_.move(playback_.world(), 1 / (std::max(1.0, speed_) * scene_.world.ticks_per_second));
    step();
    return true;
}

void LiveTown::step() {
    const Level* const level = &playback_.level();
    if (const Status played = playback_.play_script(); !played) {
        faults_ = {played.error()};
        playback_.pass_over_step();
    }
    if (&playback_.level() != level) {
        ++map_edition_;
        ++places_edition_;
        warnings_ = playback_.warnings();
    }
    playback_.world().step();
    observer_.watch(world());
    // Plans and scripts put places up and take them down.
    if (std::exchange(place_count_, world().places().size()) != world().places().size()) ++places_edition_;
}

Status LiveTown::load(std::span<const std::uint8_t> save) {
    const Level* const level = &playback_.level();
    Status loaded = playback_.load(save);
    if (!loaded) return loaded;
    if (&playback_.level() != level) ++map_edition_;
    warnings_ = joined(playback_.losses(), playback_.warnings());
    const bool is_as_in_a_game = avatar_.sees_as_in_a_game();
    begin_anew();
    if (!is_as_in_a_game) avatar_.see(playback_.world(), false);
    return {};
}

Point LiveTown::Request::point(std::string_view key) const {
    const auto found = get<Point>(key);
    if (!is_in_range(found)) value.fault(Error{.place = std::string(key), .cause = out_of_range(found)});
    return found;
}

Result<Json> LiveTown::ask(const Json& request) {
    std::vector<Error> faults;
    const JsonValue value(request, faults);
    if (!value.is_object()) return Error{.cause = R"(a request is an object like {"ask": "map"})"};
    const Request members{value};
    const auto name = members.get<std::string>("ask");
    const auto answer = [&]() -> Result<Json> {
        if (name == "map") return map();
        if (name == "places") return places();
        if (name == "frame") return frame(members);
        if (name == "person") return person(members);
        if (name == "place") return place(members);
        if (name == "search") return search(members);
        if (name == "stories") return stories();
        if (name == "log") return log(members);
        const Status done = command(name, members);
        return done ? Result<Json>(Json::object()) : done.error();
    }();
    return faults.empty() ? answer : faults.front();
}

std::vector<Error> LiveTown::take_up(LoadedScene loaded, bool has_new_level) {
    faults_ = loaded.faults;
    if (!faults_.empty()) return faults_;
    if (has_new_level || loaded.scene.setup != scene_.setup) {
        Result<LiveTown> fresh = start(std::move(loaded), &faults_);
        if (!fresh) return faults_;
        fresh->speed_ = speed_;
        fresh->map_edition_ = map_edition_ + 1;
        fresh->places_edition_ = places_edition_ + 1;
        fresh->notice_count_ = notice_count_;
        *this = std::move(*fresh);
        notice_ = "The scene has changed, so the town has started again.";
    } else {
        loaded.scene.world.content.add(viewer_content);
        faults_ = change_in_place(loaded.scene);
        if (!faults_.empty()) return faults_;
        scene_ = std::move(loaded.scene);
        ++places_edition_;
        notice_ = "The town has taken up the edit.";
    }
    ++notice_count_;
    return {};
}

std::vector<Error> LiveTown::change_in_place(const Scene& scene) {
    // Zones are tried elsewhere first, so that a faulty one changes nothing.
    Result<Hazards> trial = Hazards::create({.content = scene.world.content});
    if (!trial) return {trial.error()};
    for (const Zone& zone : scene.zones) {
        if (const Status added = trial->add_zone(zone); !added)
            return {{scene.scene_file, "zones." + added.error().place, added.error().cause}};
    }
    // So are the scene's people and script, who may name what the content no longer has.
    if (!scene.people.empty() || !scene.script.empty()) {
        Scene cast = scene;
        cast.world.people = 0;
        if (std::vector<Error> faults; !Playback::start(cast, &faults)) return faults;
    }
    World& world = playback_.world();
    if (const Status reloaded = world.reload(scene.world.content); !reloaded) return {reloaded.error()};
    for (const Zone& zone : scene_.zones) {
        if (std::ranges::find(scene.zones, zone) == scene.zones.end()) world.remove_zone(zone.id);
    }
    for (const Zone& zone : scene.zones) {
        if (std::ranges::count(scene_.zones, zone) > 0 &&
            std::ranges::count(world.zones(), zone.id, &Zone::id) > 0)
            continue;
        world.remove_zone(zone.id);
        world.add_zone(zone);
    }
    return {};
}

}  // namespace townsfolk
