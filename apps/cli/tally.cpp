#include "tally.hpp"

namespace townsfolk {
namespace {

std::map<std::string, int> by_text(const std::map<Name, int>& counts, const World& world) {
    std::map<std::string, int> named;
    for (const auto& [name, count] : counts) named[std::string(world.text_of(name))] = count;
    return named;
}

}  // namespace

void Tally::count_people(const World& world) {
    std::map<Name, int> now;
    for (const Body& body : world.bodies()) ++now[body.role];
    for (const auto& [role, count] : now) {
        int& most = roles_[std::string(world.text_of(role))];
        most = std::max(most, count);
    }
    auto& [sum, samples] =
        outdoors_[static_cast<int>(static_cast<std::uint64_t>(world.town_time() / 3600) % 24)];
    sum += world.crowd().outdoors;
    ++samples;
}

std::map<int, double> Tally::outdoors_by_hour() const {
    std::map<int, double> means;
    for (const auto& [hour, total] : outdoors_) means[hour] = total.first / total.second;
    return means;
}

void Tally::watch(const World& world) {
    constexpr std::uint64_t ticks_between_counts = 150;
    if (outdoors_.empty()) {
        // The first crowd takes its slots without events.
        for (const PlaceInfo& place : world.places()) {
            const PlaceUse use = world.use_of(place.handle);
            if (std::ranges::any_of(use.slots, [](PersonId who) { return who != PersonId{}; }))
                note_use(place.handle);
        }
    }
    if (outdoors_.empty() || world.ticks() % ticks_between_counts == 0) count_people(world);
    for (const SpeechEvent& event : world.events().speech) ++lines_[event.category];
    for (const DamageEvent& event : world.events().damage) damage += event.damage;
    for (const ArtefactEvent& event : world.events().artefacts) artefacts += event.is_collected ? 0 : 1;
    for (const ActivityEvent& event : world.events().activities) {
        ++(event.has_started ? starts_[event.activity] : endings_[event.reason]);
        note_use(event.place);
    }
    for (const WalkEvent& event : world.events().walks) note_use(event.place);
    for (const SlotEvent& event : world.events().slots) note_use(event.place);
}

void Tally::note_use(PlaceId place) {
    if (place == PlaceId{}) return;
    if (place.index >= used_.size()) used_.resize(place.index + 1);
    used_[place.index] = place.generation;
}

std::map<std::string, int> Tally::starts(const World& world) const {
    return by_text(starts_, world);
}

std::map<std::string, int> Tally::lines(const World& world) const {
    return by_text(lines_, world);
}

std::map<std::string, int> Tally::mishaps() const {
    std::map<std::string, int> counts;
    for (const auto& [reason, count] : endings_) {
        // A body is removed whenever someone goes indoors or out of range.
        if (reason != Ending::done && reason != Ending::person_removed)
            counts[std::string(text_of(reason))] = count;
    }
    return counts;
}

std::map<std::string, std::vector<std::string>> Tally::unused(const World& world) const {
    std::map<std::string, std::vector<std::string>> ids;
    for (const PlaceInfo& place : world.places()) {
        const bool is_used =
            place.handle.index < used_.size() && used_[place.handle.index] == place.handle.generation;
        if (!is_used && !world.offers_of(place.handle).empty()) ids[place.kind].push_back(place.id);
    }
    return ids;
}

}  // namespace townsfolk
