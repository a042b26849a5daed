#include "tally.hpp"

namespace townsfolk {

void Tally::watch(const World& world) {
    for (const ActivityEvent& event : world.events().activities) {
        ++(event.has_started ? starts_[event.activity] : endings_[event.reason]);
        if (event.place == PlaceId{}) continue;
        if (event.place.index >= used_.size()) used_.resize(event.place.index + 1);
        used_[event.place.index] = event.place.generation;
    }
}

std::map<std::string, int> Tally::starts(const World& world) const {
    std::map<std::string, int> counts;
    for (const auto& [activity, count] : starts_) counts[std::string(world.text_of(activity))] = count;
    return counts;
}

std::map<std::string, int> Tally::mishaps() const {
    std::map<std::string, int> counts;
    for (const auto& [reason, count] : endings_) {
        if (reason != Ending::done) counts[std::string(text_of(reason))] = count;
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
