#include "person_memory.hpp"
#include "bounded_sum.hpp"

namespace townsfolk {
namespace {

void add_to(Acquaintance& known, const RememberedEvent& event, float bound) {
    const bool is_wrong = event.is(RememberedEvent::wrong);
    const bool is_own = event.is(RememberedEvent::to_self);
    if (is_wrong && event.face < 0) known.blame = bounded_sum(known.blame, -event.face, bound);

    const auto add = [&](float& sum, float amount) {
        // While blame stands, no heap of small things wins an opinion back.
        sum = std::min(bounded_sum(sum, amount, bound), std::max(sum, bound - 2 * known.blame));
    };
    const float gain = is_wrong ? event.face : event.gain;
    if (!is_own) {
        add(known.respect, gain);
        add(known.leadership, event.face);
    }
    if (is_own || event.is(RememberedEvent::personal)) {
        add(known.mentor, gain);
        add(known.lackey, event.face);
    }
}

float weight_of(const RememberedEvent& event, std::uint32_t now) {
    constexpr float day = 86'400;
    return event.size() * (event.is(RememberedEvent::to_self) ? 3 * day : day) /
           (day + static_cast<float>(now - event.second));
}

}  // namespace

const Acquaintance* PersonMemory::find(PersonIndex who) const {
    const auto found = std::ranges::find(people(), who, &Acquaintance::who);
    return found == people().end() ? nullptr : &*found;
}

void PersonMemory::add(PersonIndex who, bool is_player) {
    Acquaintance* place = people_.data() + people_count_;
    if (people_count_ < people_.size()) {
        ++people_count_;
    } else {
        float least = 1e30F;
        place = people_.data();
        for (Acquaintance& known : people_) {
            const float weight = known.weight() + (known.is_player ? 1e5F : 0);
            place = weight < least ? &known : place;
            least = std::min(least, weight);
        }
        const auto forgotten = std::ranges::remove(std::span(events_).first(event_count_), place->who,
                                                   &RememberedEvent::subject);
        event_count_ -= static_cast<std::uint8_t>(forgotten.size());
    }
    *place = {.who = who, .is_player = is_player};
}

std::pair<Index, float> PersonMemory::slightest_event(std::uint32_t now) const {
    if (event_count_ < events_.size()) return {event_count_, -1};
    std::pair<Index, float> least{0, 1e30F};
    for (Index place = 0; place < event_count_; ++place) {
        if (const float weight = weight_of(events_[place], now); weight < least.second)
            least = {place, weight};
    }
    return least;
}

void PersonMemory::add_dread(PersonIndex of, float dread, float bound) {
    float& sum = std::ranges::find(people_, of, &Acquaintance::who)->dread;
    sum = bounded_sum(sum, dread, bound);
}

bool PersonMemory::fade_wrongs(float blame_kept, float dread_kept) {
    constexpr float slight = 0.01F;
    bool has_any = false;
    for (Acquaintance& known : std::span(people_).first(people_count_)) {
        known.blame = known.blame < slight ? 0 : known.blame * blame_kept;
        known.dread = known.dread < slight ? 0 : known.dread * dread_kept;
        has_any = has_any || known.blame + known.dread > 0;
    }
    return has_any;
}

void PersonMemory::remember(const RememberedEvent& event, std::uint32_t now, float bound) {
    if (event.subject() != no_person)
        add_to(*std::ranges::find(people_, event.subject(), &Acquaintance::who), event, bound);
    if (event.is(RememberedEvent::wrong)) {
        const auto kept = std::span(events_).first(event_count_);
        if (const auto known = std::ranges::find(kept, event.story, &RememberedEvent::story);
            known != kept.end())
            return void(*known = event);
    }
    const auto [place, weight] = slightest_event(now);
    if (weight >= weight_of(event, now)) return;
    events_[place] = event;
    if (place == event_count_) ++event_count_;
}

const RememberedEvent* PersonMemory::find_story(std::uint32_t story) const {
    const auto known = std::ranges::find(events(), story, &RememberedEvent::story);
    return known == events().end() ? nullptr : &*known;
}

bool PersonMemory::wants(const RememberedEvent& story, std::uint32_t now) const {
    if (const RememberedEvent* const known = find_story(story.story))
        return known->subject() == no_person && story.subject() != no_person;
    return slightest_event(now).second < weight_of(story, now);
}

float PersonMemory::take_favour(PersonIndex by, std::uint16_t topic, float repeat_pays) {
    constexpr float whole = 65'535;
    const auto known = std::span(favours_).first(favour_count_);
    auto found =
        std::ranges::find_if(known, [&](const Favour& old) { return old.by == by && old.topic == topic; });
    const bool is_new = found == known.end();
    if (is_new && known.size() == favours_.size())
        found = std::ranges::min_element(known, {}, &Favour::spent);
    if (found == known.end()) ++favour_count_;
    Favour& favour = favours_[static_cast<std::size_t>(found - known.begin())];
    const float pays = is_new ? 1 : 1 - static_cast<float>(favour.spent) / whole;
    favour = {by, topic, static_cast<std::uint16_t>(whole * (1 - pays * repeat_pays))};
    return pays;
}

void PersonMemory::forget_places(std::span<const PlaceIndex> places) {
    for (RememberedEvent& event : std::span(events_).first(event_count_)) {
        if (std::ranges::binary_search(places, event.where)) event.where = no_place;
    }
}

void PersonMemory::fade(float kept) {
    for (Acquaintance& known : std::span(people_).first(people_count_)) {
        for (float* const sum : {&known.respect, &known.leadership, &known.mentor, &known.lackey})
            *sum *= kept;
    }
    for (RememberedEvent& event : std::span(events_).first(event_count_)) {
        event.gain *= kept;
        event.face *= kept;
    }
    for (Favour& favour : favours_) favour.spent -= static_cast<std::uint16_t>(favour.spent / 10);
}

}  // namespace townsfolk
