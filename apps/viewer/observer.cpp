#include "observer.hpp"

#include <algorithm>

#include "event_lines.hpp"
#include "text.hpp"

namespace townsfolk {

void Observer::watch(const World& world) {
    meter_.watch(world);
    const Events& events = world.events();
    const auto silence = [&](PersonId who) {
        std::erase_if(lines_, [&](const Line& line) { return line.who == who; });
    };
    std::erase_if(lines_, [&](const Line& line) { return line.until < world.time(); });
    for (const SpeechEvent& speech : events.speech) {
        silence(speech.who);
        lines_.push_back({speech.who, std::string(speech.text), speech.time + speech.duration});
    }
    for (const WalkEvent& event : events.walks) {
        if (event.kind == WalkEvent::Kind::silenced) silence(event.who);
    }
    for (const SlotEvent& event : events.slots) {
        if (event.is_taken) ++uses_[{event.place.index, event.place.generation}];
    }
    phases_.resize(world.phase_times().size());
    for (std::size_t phase = 0; phase < phases_.size(); ++phase)
        phases_[phase] += (world.phase_times()[phase].seconds - phases_[phase]) / 30;
    log(world);
}

void Observer::log(const World& world) {
    constexpr std::size_t most_of_a_type = 1000;
    for (EventLine& line : event_lines(world)) {
        std::deque<Entry>& entries = entries_[line.type];
        if (entries.size() == most_of_a_type) entries.pop_front();
        const EntityId identity = world.identity_of(world.name_of(line.who));
        entries.push_back({++entry_count_, world.town_time(), std::move(line.json),
                           identity == 0 ? "" : world.standing().called(identity)});
    }
}

int Observer::uses_of(PlaceId place) const {
    const auto found = uses_.find({place.index, place.generation});
    return found == uses_.end() ? 0 : found->second;
}

std::vector<const Observer::Entry*> Observer::entries(std::span<const std::string> types,
                                                      std::span<const std::string> words,
                                                      std::size_t most) const {
    std::vector<const Entry*> found;
    for (const auto& [type, entries] : entries_) {
        if (!types.empty() && std::ranges::find(types, type) == types.end()) continue;
        const std::size_t enough = found.size() + most;
        for (auto entry = entries.rbegin(); entry != entries.rend() && found.size() < enough; ++entry) {
            const std::string text = words.empty() ? "" : lower_case(entry->json + entry->called);
            const auto is_in_text = [&](const std::string& word) {
                return text.find(lower_case(word)) != std::string::npos;
            };
            if (std::ranges::all_of(words, is_in_text)) found.push_back(&*entry);
        }
    }
    std::ranges::sort(found, {}, &Entry::number);
    if (found.size() > most) found.erase(found.begin(), found.end() - static_cast<std::ptrdiff_t>(most));
    return found;
}

}  // namespace townsfolk
