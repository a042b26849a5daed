#include "edits.hpp"

#include <algorithm>

#include "json_text.hpp"
#include "names.hpp"
#include "place_names.hpp"

namespace townsfolk {
namespace {

/// Made-up ids go by position in the list, and would shift.
Level with_ids(Level level) {
    const std::vector<std::string> ids = place_ids_of(level);
    for (std::size_t index = 0; index < ids.size(); ++index) level.places[index].id = ids[index];
    return level;
}

}  // namespace

std::optional<Place> Edits::place_in(const Playback& playback, const std::string& id) {
    const PlaceInfo* const info = place_with(playback.world(), id);
    if (info == nullptr) return {};
    const std::vector<Place> places = with_ids({.places = playback.level().places}).places;
    const auto own = std::ranges::find(places, id, &Place::id);
    if (own != places.end()) return *own;
    return Place{.id = id, .kind = info->kind, .at = info->at, .hours = info->hours, .name = info->name};
}

Status Edits::apply(Playback& playback, const Change& change) {
    World& world = playback.world();
    if (change.schedule) return world.set_schedule(change.id, *change.schedule);
    Level level = with_ids(playback.level());
    const auto old = std::ranges::find(level.places, change.id, &Place::id);
    const bool is_of_level = old != level.places.end();
    if (!change.place && !is_of_level) return world.remove_place(world.find_place(change.id));
    if (!change.place) {
        level.places.erase(old);
    } else if (is_of_level) {
        *old = *change.place;
    } else {
        level.places.push_back(*change.place);
    }
    if (const std::vector<Error> faults = find_faults(level); !faults.empty())
        return Error{.cause = faults.front().place.substr(faults.front().place.rfind('.') + 1) + ": " +
                              faults.front().cause};
    if (!is_of_level) world.remove_place(world.find_place(change.id));
    return playback.edit_level(std::move(level));
}

Status Edits::make(Playback& playback, const Scene& scene, Change change, std::string label) {
    const World& world = playback.world();
    Made made{std::move(change), {}, std::move(label)};
    const std::string& id = made.change.id;
    made.reverse =
        made.change.schedule ? Change{id, {}, schedule_of(id, scene)} : Change{id, place_in(playback, id)};
    if (!made.change.schedule && !made.change.place) {
        if (!made.reverse.place) return world.find_place(id).error();
        for (const auto& [who, schedule] : schedules()) {
            if (schedule.find(json_string(id)) != std::string::npos)
                return Error{.cause =
                                 "the schedule of " + called(world, who) + " goes there; change that first"};
        }
        made.dwellers = *world.lives().living_at(id);
        const Result<std::vector<std::string>> workers = world.lives().working_at(id);
        for (const std::string& worker : *workers) made.workers.push_back(*world.lives().record_of(worker));
    }
    if (made.change.schedule) made.name = called(world, id);
    Status applied = apply(playback, made.change);
    if (applied) made_.push_back(std::move(made));
    return applied;
}

Status Edits::undo(Playback& playback) {
    if (made_.empty()) return Error{.cause = "there is nothing to undo"};
    const Made& made = made_.back();
    World& world = playback.world();
    // Someone who has since died or left has no schedule to go back to.
    const bool is_moot = made.change.schedule && !world.lives().record_of(made.change.id);
    if (Status reversed = is_moot ? Status{} : apply(playback, made.reverse); !reversed) return reversed;
    for (const std::string& dweller : made.dwellers) world.set_home(dweller, made.change.id);
    for (const PersonRecord& worker : made.workers) world.set_job(worker.id, worker.job, made.change.id);
    made_.pop_back();
    return {};
}

std::vector<Error> Edits::make_again(Playback& playback, const Scene& scene) {
    std::vector<Error> dropped;
    for (Made& made : std::exchange(made_, {})) {
        const bool is_gone = made.change.schedule && made.change.id.starts_with('#') &&
                             made.name != called(playback.world(), made.change.id);
        const Status again = is_gone ? Error{.cause = "nobody of that name lives here now"}
                                     : make(playback, scene, std::move(made.change), made.label);
        if (!again)
            dropped.push_back(
                {.cause = "the edit \"" + made.label + "\" is dropped: " + again.error().message()});
    }
    return dropped;
}

void Edits::set_schedules_again(World& world) const {
    for (const auto& [who, schedule] : schedules()) world.set_schedule(who, schedule);
}

bool Edits::has_changed_places() const {
    return std::ranges::any_of(made_, [](const Made& made) { return !made.change.schedule; });
}

std::map<std::string, std::string> Edits::schedules() const {
    std::map<std::string, std::string> schedules;
    for (const Made& made : made_) {
        if (made.change.schedule) schedules[made.change.id] = *made.change.schedule;
    }
    return schedules;
}

std::string Edits::schedule_of(const std::string& who, const Scene& scene) const {
    if (const auto edited = schedules(); edited.contains(who)) return edited.at(who);
    for (const Scene::Person& person : scene.people) {
        if (person.resident && person.resident->id == who) return person.resident->schedule;
    }
    return {};
}

}  // namespace townsfolk
