#include "opinions.hpp"

#include "bounded_sum.hpp"
#include "memory.hpp"

namespace townsfolk {

void Opinions::forget_all(PersonIndex who) {
    if (entries_[who].memory != 0) free_.push_back(entries_[who].memory);
    entries_[who] = {};
}

void Opinions::for_each_impression(PersonIndex who, PersonIndex other, const auto& visit) const {
    const auto impress = [&](Index topic, bool is_face) {
        const float amount = (people_.attribute(other, topic) - 0.5F) * rules_.impression;
        if (amount == 0) return;
        visit(RememberedEvent{.of = other,
                              .gain = is_face ? 0 : amount,
                              .face = is_face ? amount : 0,
                              .second = clock_.second(),
                              .topic = static_cast<std::uint16_t>(topic),
                              .flags = RememberedEvent::impression});
    };
    if (people_.is_impressionable(who) || !people_.is_of_crowd(who)) {
        for (const auto& by : people_.impressions_of(who)) impress(by.topic, by.value > 0);
    } else if (rules_.common_attributes > 0) {
        Dice roll(people_.seed(), Purpose::character,
                  who < people_.resident_count() ? EntityId{who} : people_.id_of(who), 3);
        const Index topic = rules_.attributes[roll.below(rules_.common_attributes)];
        impress(topic, roll.chance(0.5));
    }
}

void Opinions::notice(PersonIndex who, PersonIndex other) {
    if (memory_of(who).find(other) != nullptr) return;
    people_.set_known(other);
    PersonMemory& memory = own_memory(who);
    memory.add(other, people_.is_player(other));
    for_each_impression(who, other, [&](const RememberedEvent& event) {
        memory.remember(event, clock_.second(), rules_.bound);
    });
}

Acquaintance Opinions::opinion_on_sight(PersonIndex who, PersonIndex other) const {
    Acquaintance known = opinion(who, other);
    if (memory_of(who).find(other) != nullptr) return known;
    for_each_impression(who, other, [&](const RememberedEvent& event) {
        known.respect += event.gain;
        known.leadership += event.face;
    });
    return known;
}

void Opinions::learn(PersonIndex who, const RememberedEvent& told) {
    RememberedEvent event = told;
    if (event.subject() != no_person) notice(who, event.subject());
    for (const PersonIndex named : {event.of, event.by, event.teller}) {
        if (named != no_person) people_.set_known(named);
    }
    if (event.is(RememberedEvent::wrong)) judge(who, event);
    if (entries_[who].minds_wrongs) mend(who, event);
    own_memory(who).remember(event, clock_.second(), rules_.bound);
    if (event.story == 0 || event.size() < rules_.newsworthy) return;
    double lasts = rules_.news_half_life;
    for (int halvings = 1; event.size() * halved(halvings) >= rules_.newsworthy; ++halvings)
        lasts += rules_.news_half_life;
    const auto until = static_cast<std::uint32_t>(std::min(4e9, event.second + lasts));
    entries_[who].news_until = std::max(entries_[who].news_until, until);
}

Acquaintance Opinions::with_tie(PersonIndex who, Acquaintance known) const {
    for (const Tie& tie : ties_of(who)) {
        if (tie.other != known.who) continue;
        const TieOpinion adds = people_.biographies()->opinion_for(tie.kind);
        known.respect = bounded_sum(known.respect, adds.respect, rules_.bound);
        known.leadership = bounded_sum(known.leadership, adds.leadership, rules_.bound);
        known.mentor = bounded_sum(known.mentor, adds.mentor, rules_.bound);
        known.lackey = bounded_sum(known.lackey, adds.lackey, rules_.bound);
    }
    return known;
}

float Opinions::regard(PersonIndex who, PersonIndex of) const {
    const Acquaintance known = opinion(who, of);
    float sum = known.respect + known.leadership + known.liking();
    for (const RememberedEvent& event : memory_of(who).events())
        sum += event.by == of && !event.is(RememberedEvent::wrong) ? event.gain + event.face : 0;
    return sum;
}

bool Opinions::would_order(PersonIndex who, PersonIndex other) const {
    constexpr float confident = 0.6F;
    return people_.confidence(who) >= confident && earned(who, other).lackey > rules_.strong;
}

PersonIndex Opinions::pick_company(PersonIndex who, Dice& dice) const {
    PersonIndex chosen;
    double total = 0;
    for_each_opinion(who, [&](const Acquaintance& known) {
        const double pull = known.lackey + 0.25 * known.leadership;
        if (pull <= rules_.strong || known.lackey < 0 || known.blame > rules_.strong) return;
        total += pull;
        if (dice.chance(pull / total)) chosen = known.who;
    });
    return chosen;
}

void Opinions::prepare_spares() {
    constexpr int at_a_time = 4;
    for (int made = 0;
         made < at_a_time && free_.size() < spare_memories && memories_.size() < memories_.capacity();
         ++made) {
        free_.push_back(count_of(memories_));
        memories_.emplace_back();
    }
}

PersonMemory& Opinions::own_memory(PersonIndex who) {
    Index& memory = entries_[who].memory;
    if (memory != 0) return memories_[memory];
    if (!free_.empty()) {
        memory = free_.back();
        free_.pop_back();
        memories_[memory].clear();
        return memories_[memory];
    }
    // Never more than one each, or the last doubling could cost more than all the rest.
    if (memories_.size() == memories_.capacity())
        memories_.reserve(std::min(2 * memories_.size(), entries_.size() + 16));
    memory = count_of(memories_);
    return memories_.emplace_back();
}

std::size_t Opinions::bytes() const {
    return bytes_of(entries_, memories_, free_);
}

}  // namespace townsfolk
