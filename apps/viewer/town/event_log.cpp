#include "event_log.hpp"

#include <algorithm>

#include "event_lines.hpp"
#include "names.hpp"

namespace townsfolk {
namespace {

constexpr std::array keys_of_others{"with", "by", "to", "target", "about", "witness"};

}  // namespace

void EventLog::watch(const World& world) {
    constexpr std::size_t most_of_a_type = 1000;
    for (EventLine& line : event_lines(world)) {
        std::deque<Entry>& entries = entries_[line.type];
        if (entries.size() == most_of_a_type) entries.pop_front();
        entries.push_back({++count_, world.town_time(), std::move(line.json),
                           townsfolk::called(world, world.name_of(line.who))});
    }
}

bool EventLog::Entry::passes(const World& world, const Filter& filter) const {
    const auto has = [&](const char* key, const std::string& id) {
        return json.find(json_string(key) + ":" + json_string(id)) != std::string::npos;
    };
    const auto is_person = [&](const char* key) { return has(key, filter.person); };
    if (!filter.person.empty() && !is_person("who") && std::ranges::none_of(keys_of_others, is_person))
        return false;
    if (!filter.place.empty() && !has("place", filter.place)) return false;
    if (filter.words.empty()) return true;
    const Json event = Json::parse(json, nullptr, false);
    std::string text = json + called;
    for (const char* key : keys_of_others) {
        if (event.contains(key)) text += " " + townsfolk::called(world, event[key].get<std::string>());
    }
    if (const PlaceInfo* const place = place_with(world, event.value("place", ""))) text += " " + place->name;
    text = lower_case(text);
    return std::ranges::all_of(filter.words, [&](const std::string& word) {
        return text.find(lower_case(word)) != std::string::npos;
    });
}

Json EventLog::entries(const World& world, const Filter& filter, std::size_t most) const {
    std::vector<const Entry*> found;
    for (const auto& [type, entries] : entries_) {
        if (!filter.types.empty() && std::ranges::count(filter.types, type) == 0) continue;
        const std::size_t enough = found.size() + most;
        for (auto entry = entries.rbegin(); entry != entries.rend() && found.size() < enough; ++entry) {
            if (entry->passes(world, filter)) found.push_back(&*entry);
        }
    }
    std::ranges::sort(found, {}, &Entry::number);
    return list_of(std::span(found).last(std::min(most, found.size())), [&](const Entry* entry) -> Json {
        const Json event = Json::parse(entry->json, nullptr, false);
        Json others = Json::object();
        for (const char* key : keys_of_others) {
            if (event.contains(key)) others[key] = someone(world, event[key].get<std::string>());
        }
        return {{"number", entry->number},
                {"townTime", entry->town_time},
                {"called", entry->called},
                {"event", event},
                {"others", others}};
    });
}

Json EventLog::types() const {
    return list_of(entries_, [](const auto& entry) { return entry.first; });
}

}  // namespace townsfolk
