#include "standing_system.hpp"

#include "memory.hpp"

// Who there is, and what each is like.

namespace townsfolk {
namespace {

float drawn_confidence(Dice& dice) {
    return static_cast<float>(dice.between(0.15, 0.85));
}

}  // namespace

StandingSystem::StandingSystem(std::uint64_t seed, double town_time, Society* society)
    : society_(society),
      seed_(seed),
      now_(town_time),
      turns_until_(static_cast<std::uint64_t>(town_time) + 1) {
    // The wordings of gain and of face that have no topic of their own.
    topics_.intern("gain");
    topics_.intern("face");
    signals_.reserve(256);
    undertakings_.reserve(256);
    others_.reserve(256);
}

Status StandingSystem::set_content(const Content& content) {
    std::vector<Error> faults;
    NameTable trial = topics_;
    read_standing_rules(content, trial, faults);
    if (!faults.empty()) return faults.front();
    rules_ = read_standing_rules(content, topics_, faults);
    content_ = content;
    // For after a load: growing would copy them all within one tick.
    memories_.reserve(expected_memories_);
    for (const Profile& profile : profiles_) {
        for (const Trait& trait : profile.attributes) rules_.know_attribute(trait.topic);
    }
    // One whose place or attribute is gone is left out, and comes back with it.
    for (const Plan& plan : added_plans_) rules_.add_plan(plan, topics_);
    make_room_for_outcomes();
    for (std::size_t left = undertakings_.size(); left-- > 0;) {
        if (plan_of(undertakings_[left].topic) == nullptr) abandon(undertakings_[left].id);
    }
    return {};
}

void StandingSystem::add_residents(Index count, Index expected) {
    residents_ = count;
    people_.resize(count);
    expected_memories_ = expected + 16;
    memories_.reserve(expected_memories_);
    for (Index who = 0; who < count; ++who) {
        Dice roll(seed_, Purpose::character, who);
        people_[who].confidence = people_[who].nature = drawn_confidence(roll);
        const double temper = roll.fraction();
        people_[who].temper = temper < rules_.bullies      ? Temper::bully
                              : temper > 1 - rules_.carers ? Temper::carer
                                                           : Temper::neither;
    }
}

Status StandingSystem::check(const Personality& personality) const {
    if (topics_.size() + personality.attributes.size() + personality.impressed_by.size() > most_topics)
        return Error{.place = "attributes", .cause = "there are too many names of attributes"};
    for (const Attribute& given : personality.attributes) {
        if (Status valid = check_range("attributes." + given.name, given.value, 0, 1); !valid) return valid;
    }
    return check_range("confidence", personality.confidence.value_or(0), 0, 1);
}

Index StandingSystem::add_person(const StandingPerson& person) {
    if (free_people_.empty()) {
        free_people_.push_back(size());
        people_.emplace_back();
        profiles_.emplace_back();
        // Removal can happen inside a tick, which must not allocate.
        free_people_.reserve(profiles_.capacity());
    }
    const Index who = free_people_.back();
    free_people_.pop_back();
    const Personality& given = person.personality;
    // So that an id stays exact as a JavaScript number.
    constexpr std::uint64_t serials = 1U << 20U;
    Profile& profile = profiles_[who - residents_];
    profile = {
        person.id != 0 ? person.id : ((serial_++ % serials + 1) << 32U) | (who + 1), person.name, {}, {}};
    for (const Attribute& own : given.attributes) {
        profile.attributes.push_back({topics_.intern(own.name), own.value});
        rules_.know_attribute(profile.attributes.back().topic);
    }
    for (const Impression& by : given.impressed_by)
        profile.impressions.push_back(
            {topics_.intern(by.attribute), by.counts_as == Measure::face ? 1.0F : 0});
    numbers_.set(profile.id, who);
    Dice roll(seed_, Purpose::character, profile.id, 1);
    people_[who] = {.confidence = given.confidence.value_or(drawn_confidence(roll)),
                    .temper = given.temper,
                    .is_player = person.is_player,
                    .makes_plans = given.makes_plans && !person.is_player};
    people_[who].nature = people_[who].confidence;
    return who;
}

void StandingSystem::remove_person(Index who) {
    for (std::size_t left = undertakings_.size(); left-- > 0;) drop_out(undertakings_[left].id, who);
    Person& person = people_[who];
    if (person.memory != 0) free_memories_.push_back(std::exchange(person.memory, 0));
    person.is_present = false;
    person.news_until = 0;
    const auto names_it = [&](const StandingSignal& told) { return told.who == who || told.other == who; };
    if (who < residents_ || person.is_known || std::ranges::any_of(signals_, names_it)) return;
    numbers_.erase(std::exchange(profiles_[who - residents_].id, 0));
    free_people_.push_back(who);
}

Index StandingSystem::find(EntityId id, bool even_gone) const {
    const Index who = id != 0 && id <= residents_ ? static_cast<Index>(id - 1) : numbers_.find(id);
    return who != no_index && (even_gone || people_[who].is_present) ? who : no_index;
}

Result<Index> StandingSystem::person(const char* place, EntityId id) const {
    if (const Index who = find(id); who != no_index) return who;
    return Error{.place = place, .cause = "nobody has the id " + std::to_string(id)};
}

EntityId StandingSystem::id_of(Index who) const {
    return who == no_index ? 0 : who < residents_ ? who + 1 : profiles_[who - residents_].id;
}

std::string_view StandingSystem::name_of(Index who) const {
    return who < residents_ ? std::string_view() : profiles_[who - residents_].name;
}

void StandingSystem::append_called(std::string& text, Index who) const {
    if (const std::string_view name = name_of(who); !name.empty() && name[0] != '#') {
        text += name;
        return;
    }
    Dice roll(seed_, Purpose::character, id_of(who), 2);
    text += rules_.given_names[roll.below(count_of(rules_.given_names))];
    if (rules_.family_names.empty()) return;
    text.append(" ").append(rules_.family_names[roll.below(count_of(rules_.family_names))]);
}

float StandingSystem::attribute(Index who, Index topic) const {
    if (topic == no_index) return 0.5F;
    if (who < residents_) {
        Dice roll(seed_, Purpose::character, who, 16 + std::uint64_t{topic});
        return static_cast<float>(std::clamp(roll.bell(0.5, 0.22), 0.0, 1.0));
    }
    const std::vector<Trait>& own = profiles_[who - residents_].attributes;
    const auto found = std::ranges::find(own, topic, &Trait::topic);
    return found == own.end() ? 0.5F : found->value;
}

Society::Presence StandingSystem::presence_of(Index who) const {
    if (!people_[who].is_present) return Society::Presence::absent;
    return society_ == nullptr ? Society::Presence::offstage : society_->presence_of(who);
}

void StandingSystem::report(const StandingSignal& signal) {
    if (society_ == nullptr || is_onstage(signal.who)) signals_.push_back(signal);
}

Recollection& StandingSystem::own_memory(Index who) {
    Index& memory = people_[who].memory;
    if (memory != 0) return memories_[memory];
    if (!free_memories_.empty()) {
        memory = free_memories_.back();
        free_memories_.pop_back();
        return memories_[memory] = {};
    }
    // Never more than one each, or the last doubling could cost more than all the rest.
    if (memories_.size() == memories_.capacity())
        memories_.reserve(std::min(2 * memories_.size(), people_.size() + 16));
    memory = count_of(memories_);
    return memories_.emplace_back();
}

std::size_t StandingSystem::bytes() const {
    return bytes_of(people_, profiles_, free_people_, memories_, free_memories_, undertakings_);
}

}  // namespace townsfolk
