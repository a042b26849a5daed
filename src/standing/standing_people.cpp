#include "standing_people.hpp"

#include "memory.hpp"

namespace townsfolk {
namespace {

float drawn_confidence(Dice& dice) {
    return static_cast<float>(dice.between(0.15, 0.85));
}

/// Moves towards `low` or `high` by a share of the way that is left, so neither is ever reached.
float nudged(float value, float push, float low, float high) {
    return value + ((push > 0 ? high : low) - value) * std::abs(push) / (1 + std::abs(push));
}

}  // namespace

void StandingPeople::add_residents(Index count) {
    residents_ = count;
    people_.resize(count);
    for (PersonIndex who{0}; who < count; ++who) {
        Dice roll(seed_, Purpose::character, who);
        people_[who].confidence = people_[who].nature = drawn_confidence(roll);
        const double temper = roll.fraction();
        people_[who].temper = temper < content_.rules().bullies      ? Temper::bully
                              : temper > 1 - content_.rules().carers ? Temper::carer
                                                                     : Temper::neither;
    }
}

void StandingPeople::reserve(Index others) {
    people_.reserve(residents_ + others);
    profiles_.reserve(others);
    free_.reserve(others);
    numbers_.reserve(others);
}

Status StandingPeople::check(const Personality& personality) const {
    if (content_.topics().size() + personality.attributes.size() + personality.impressed_by.size() >
        most_topics)
        return Error{.place = "attributes", .cause = "there are too many names of attributes"};
    for (const Attribute& given : personality.attributes) {
        if (Status valid = check_range("attributes." + given.name, given.value, 0, 1); !valid) return valid;
    }
    return check_range("confidence", personality.confidence.value_or(0), 0, 1);
}

PersonIndex StandingPeople::add(const StandingPerson& person, std::uint64_t serial) {
    if (free_.empty()) {
        free_.emplace_back(size());
        people_.emplace_back();
        profiles_.emplace_back();
        // Removal can happen inside a tick, which must not allocate.
        free_.reserve(profiles_.capacity());
    }
    const PersonIndex who = free_.back();
    free_.pop_back();
    const Personality& given = person.personality;
    // So that an id stays exact as a JavaScript number.
    constexpr std::uint64_t serials = 1U << 20U;
    Profile& profile = profiles_[who - residents_];
    profile = {person.id != 0 ? person.id : ((serial % serials + 1) << 32U) | (who + 1), person.name, {}, {}};
    for (const Attribute& own : given.attributes) {
        profile.attributes.push_back({content_.attribute(own.name), own.value});
    }
    for (const Impression& by : given.impressed_by)
        profile.impressions.push_back(
            {content_.topic(by.attribute), by.counts_as == Measure::face ? 1.0F : 0});
    numbers_.set(profile.id, who);
    Dice roll(seed_, Purpose::character, profile.id, 1);
    people_[who] = {.confidence = given.confidence.value_or(drawn_confidence(roll)),
                    .temper = given.temper,
                    .is_player = person.is_player,
                    .makes_plans = given.makes_plans && !person.is_player};
    people_[who].nature = people_[who].confidence;
    return who;
}

void StandingPeople::remove(PersonIndex who, bool is_referred_to) {
    people_[who].is_present = false;
    if (who < residents_ || people_[who].is_known || is_referred_to) return;
    numbers_.erase(std::exchange(profiles_[who - residents_].id, 0));
    free_.push_back(who);
}

PersonIndex StandingPeople::find(EntityId id, bool even_gone) const {
    const PersonIndex who{id != 0 && id <= residents_ ? static_cast<Index>(id - 1) : numbers_.find(id)};
    return who != no_person && (even_gone || people_[who].is_present) ? who : no_person;
}

Result<PersonIndex> StandingPeople::person(const char* place, EntityId id) const {
    if (const PersonIndex who = find(id); who != no_person) return who;
    return Error{.place = place, .cause = "nobody has the id " + std::to_string(id)};
}

EntityId StandingPeople::id_of(PersonIndex who) const {
    return who == no_person ? 0 : who < residents_ ? who + 1 : profiles_[who - residents_].id;
}

std::string_view StandingPeople::name_of(PersonIndex who) const {
    return who < residents_ ? std::string_view() : profiles_[who - residents_].name;
}

void StandingPeople::append_called(std::string& text, PersonIndex who) const {
    if (who == no_person) return void(text += "somebody");
    if (biographies_ != nullptr && biographies_->append_name(text, who)) return;
    if (const std::string_view name = name_of(who); !name.empty() && name[0] != '#') {
        text += name;
        return;
    }
    if (content_.rules().given_names.empty()) {
        text.append("#").append(std::to_string(id_of(who)));
        return;
    }
    Dice roll(seed_, Purpose::character, id_of(who), 2);
    text += content_.rules().given_names[roll.below(count_of(content_.rules().given_names))];
    if (content_.rules().family_names.empty()) return;
    text.append(" ").append(
        content_.rules().family_names[roll.below(count_of(content_.rules().family_names))]);
}

PersonIndex StandingPeople::neighbour_of(PersonIndex who, Index reach, Dice& dice) const {
    const Index town = who < residents_ ? residents_ : size();
    const Index span = std::min(town, 2 * reach + 1);
    return PersonIndex{(who + town - span / 2 + dice.below(span)) % town};
}

float StandingPeople::attribute(PersonIndex who, Index topic) const {
    if (topic == no_index) return 0.5F;
    if (is_of_crowd(who) && (who < residents_ || profiles_[who - residents_].attributes.empty())) {
        Dice roll(seed_, Purpose::character, who < residents_ ? EntityId{who} : id_of(who),
                  16 + std::uint64_t{topic});
        return static_cast<float>(std::clamp(roll.bell(0.5, 0.22), 0.0, 1.0));
    }
    const std::vector<Trait>& own = profiles_[who - residents_].attributes;
    const auto found = std::ranges::find(own, topic, &Trait::topic);
    return found == own.end() ? 0.5F : found->value;
}

std::vector<Index> StandingPeople::own_attributes() const {
    std::vector<Index> topics;
    for (const Profile& profile : profiles_) {
        for (const Trait& trait : profile.attributes) topics.push_back(trait.topic);
    }
    return topics;
}

float StandingPeople::mood(PersonIndex who) const {
    const Disposition& person = people_[who];
    return person.mood == 0 ? 0
                            : person.mood * halved((clock_.second() - person.mood_second) /
                                                   content_.rules().mood_half_life);
}

Feelings StandingPeople::feelings_of(PersonIndex who) const {
    Dice roll(seed_, Purpose::character, id_of(who), 4);
    const auto draw = [&](Range hours) { return roll.between(hours.low, hours.high); };
    Feelings feelings{.confidence = confidence(who), .mood = mood(who), .temper = people_[who].temper};
    if (const Biographies* const life = life_of(who)) {
        life->tell_spells(who, feelings);
        return feelings;
    }
    feelings.crowd_from = draw(content_.rules().crowd_from);
    feelings.crowd_until = std::min(24.0, feelings.crowd_from + draw(content_.rules().spell));
    feelings.friends_from = draw(content_.rules().friends_from);
    feelings.friends_until = std::min(24.0, feelings.friends_from + draw(content_.rules().spell));
    const double hour = time_of_day(clock_.now) / 3600;
    feelings.spell = hour >= feelings.friends_from && hour < feelings.friends_until ? Spell::friends
                     : hour >= feelings.crowd_from && hour < feelings.crowd_until   ? Spell::crowd
                                                                                    : Spell::alone;
    return feelings;
}

void StandingPeople::feel_gain(PersonIndex who, float gain, bool is_from_plan) {
    Disposition& own = people_[who];
    // The nervous make little of their own successes. Otherwise a month of plans would leave none of them.
    const float slant = !is_from_plan || gain < 0 ? 1 : std::min(1.0F, 0.1F + square(1.6F * own.nature));
    own.confidence = nudged(own.confidence, gain * slant * content_.rules().sensitivity, 0, 1);
}

void StandingPeople::feel_face(PersonIndex who, float face) {
    people_[who].mood = nudged(mood(who), 2 * face * content_.rules().sensitivity, -1, 1);
    people_[who].mood_second = clock_.second();
}

std::size_t StandingPeople::bytes() const {
    return bytes_of(people_, profiles_, free_);
}

}  // namespace townsfolk
