#include "live_town.hpp"

#include <cmath>
#include <random>

#include "calendar.hpp"
#include "kind_doubts.hpp"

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

Scene with_viewer_content(Scene scene) {
    scene.world.content.add(viewer_content);
    return scene;
}

void add_pack(Scene& scene, const std::string& pack) {
    if (!pack.empty()) scene.world.content.add("{\"packs\": " + json_string(pack) + "}");
}

}  // namespace

LiveTown::LiveTown(Scene scene, Playback playback)
    : scene_(std::move(scene)), playback_(std::move(playback)) {
    begin_anew();
}

Result<LiveTown> LiveTown::start(LoadedScene loaded, std::vector<Error>* faults) {
    const bool has_scene = !loaded.scene.scene_file.empty();
    if (!has_scene && loaded.scene.level_file.empty() && !loaded.scene.world.people)
        loaded.scene.world.people = market_day;
    // A town with no past has no opinions or gossip to ask about, so it starts on the day before.
    Scene scene = with_viewer_content(loaded.scene);
    if (!has_scene)
        scene.world.start_time = std::fmod(scene.world.start_time + 6 * seconds_a_day, 7 * seconds_a_day);
    Result<Playback> playback = Playback::start(scene, faults);
    if (playback && !has_scene && playback->world().standing().people().size() > most_given_a_past) {
        scene.world.start_time = loaded.scene.world.start_time;
        playback = Playback::start(scene, faults);
    } else if (playback && !has_scene) {
        playback->world().skip(24);
    }
    if (!playback) return playback.error();
    LiveTown town(std::move(loaded.scene), std::move(*playback));
    // So that a page left open from another run cannot take this town for the one that it has.
    town.map_edition_ = town.places_edition_ = town.warnings_edition_ =
        static_cast<int>(std::random_device{}() % 1'000'000'000);
    town.warnings_ = joined(std::move(loaded.warnings), town.playback_.warnings());
    return town;
}

void LiveTown::begin_anew() {
    observer_ = {};
    avatar_ = Avatar(world());
    ticks_owed_ = 0;
    place_count_ = world().places().size();
    ++places_edition_;
    ++days_edition_;
}

void LiveTown::show_warnings(std::vector<Error> warnings) {
    warnings_ = std::move(warnings);
    ++warnings_edition_;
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
        ++days_edition_;
        show_warnings(playback_.warnings());
    }
    playback_.world().step();
    observer_.watch(world());
    avatar_.watch(world());
    // Plans and scripts put places up and take them down.
    if (std::exchange(place_count_, world().places().size()) != world().places().size()) ++places_edition_;
}

Status LiveTown::load(std::span<const std::uint8_t> save) {
    const Level* const level = &playback_.level();
    Status loaded = playback_.load(save);
    if (!loaded) return loaded;
    if (&playback_.level() != level) ++map_edition_;
    show_warnings(playback_.losses());
    edits_.set_schedules_again(playback_.world());
    const bool is_as_in_a_game = avatar_.sees_as_in_a_game();
    begin_anew();
    if (!is_as_in_a_game) avatar_.see(playback_.world(), false);
    return {};
}

std::vector<Error> LiveTown::start_again(LoadedScene loaded) {
    std::vector<Error> faults;
    Result<LiveTown> fresh = start(std::move(loaded), &faults);
    if (!fresh) return faults;
    fresh->speed_ = speed_;
    fresh->pack_ = pack_;
    fresh->notice_count_ = notice_count_;
    fresh->edits_ = std::move(edits_);
    fresh->show_warnings(joined(fresh->edits_.make_again(fresh->playback_, fresh->scene_), fresh->warnings_));
    *this = std::move(*fresh);
    return {};
}

Status LiveTown::set_pack(const std::string& pack) {
    LoadedScene loaded{scene_, {}, {}};
    loaded.scene.language.clear();
    add_pack(loaded.scene, pack);
    const std::vector<Error> faults = start_again(std::move(loaded));
    if (!faults.empty()) return faults.front();
    pack_ = pack;
    return {};
}

std::vector<Error> LiveTown::take_up(LoadedScene loaded, bool has_new_level) {
    faults_ = loaded.faults;
    if (!faults_.empty()) return faults_;
    add_pack(loaded.scene, pack_);
    if (has_new_level || loaded.scene.setup != scene_.setup) {
        faults_ = start_again(std::move(loaded));
        if (!faults_.empty()) return faults_;
        notice_ = "The scene has changed, so the town has started again.";
    } else {
        const std::size_t known = world().warnings().size();
        faults_ = change_in_place(with_viewer_content(loaded.scene));
        if (!faults_.empty()) return faults_;
        show_warnings(joined(joined(doubts_about_kinds(loaded.scene.world.content, world()),
                                    world().warnings().subspan(known)),
                             world().lives().find_doubts()));
        loaded.scene.language = scene_.language;
        loaded.scene.world.people = scene_.world.people;
        scene_ = std::move(loaded.scene);
        ++places_edition_;
        ++days_edition_;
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
