#include "bodies.hpp"

#include <span>

#include "validation.hpp"

namespace townsfolk {

Error stale_handle() {
    return {.cause = "the handle names nobody in this world; the person may have been removed"};
}

void Bodies::reserve(Index capacity) {
    generations_.reserve(capacity);
    records_.reserve(capacity);
    last_names_.reserve(capacity);
    free_.reserve(capacity);
    removed_.reserve(capacity);
}

BodyIndex Bodies::add(BodyRecord record) {
    const BodyIndex who = free_.empty() ? BodyIndex{size()} : free_.back();
    if (free_.empty()) {
        generations_.emplace_back();
        records_.emplace_back();
        last_names_.emplace_back();
        // Removal happens inside a tick, which must not allocate.
        free_.reserve(generations_.capacity());
        removed_.reserve(generations_.capacity());
    } else {
        free_.pop_back();
    }
    generations_[who] = std::max(1U, (generations_[who] + 1) & ~gone);
    if (record.person != no_person) people_[record.person].body = who;
    records_[who] = std::move(record);
    return who;
}

void Bodies::remove(BodyIndex who, bool is_gone_for_good) {
    const BodyRecord& record = records_[who];
    if (record.person == no_person) {
        last_names_[who] = name_of(who);
        if (is_gone_for_good) people_[record.dog_of].is_dog_gone = true;
    } else {
        people_[record.person].body = no_body;
        last_names_[who] = is_gone_for_good || !people_.is_of_crowd(record.person)
                               ? people_.remove(record.person)
                               : name_of(who);
    }
    records_[who] = {};
    generations_[who] |= gone;
    removed_.push_back(who);
}

void Bodies::age_removed() {
    for (const BodyIndex who : std::span(removed_).first(reported_)) {
        last_names_[who].clear();
        free_.push_back(who);
    }
    removed_.erase(removed_.begin(), removed_.begin() + reported_);
    reported_ = count_of(removed_);
}

std::string Bodies::name_of(BodyIndex who) const {
    if (!is_present(who)) return last_names_[who];
    const BodyRecord& record = records_[who];
    return record.person == no_person ? people_.name_of(CrowdName{record.dog_of, true})
                                      : people_.name_of(record.person);
}

std::string Bodies::name_of(PersonId id) const {
    return id.index < size() && id_of(body_in(id)) == id ? name_of(body_in(id)) : std::string();
}

void Bodies::save(BodyIndex who, SavedCharacter& saved) const {
    const BodyRecord& record = records_[who];
    saved.generation = id_of(who).generation;
    saved.is_present = is_present(who);
    saved.name = name_of(who);
    saved.person = Index{record.person};
    saved.faction = static_cast<Index>(record.faction);
    saved.state = static_cast<Index>(record.state);
    saved.resistances = record.resistances;
}

bool Bodies::load(std::span<const SavedCharacter> saved) {
    for (const SavedCharacter& own : saved) {
        const BodyIndex who{size()};
        generations_.push_back(own.is_present ? own.generation : own.generation | gone);
        last_names_.push_back(own.is_present ? "" : own.name);
        BodyRecord& record = records_.emplace_back();
        if (!own.is_present) {
            removed_.push_back(who);
            continue;
        }
        record = {PersonIndex{own.person.number}, no_person, Label{own.faction.number},
                  Label{own.state.number}, own.resistances};
        if (record.person == no_person) {
            const std::optional<CrowdName> dog = people_.find(own.name);
            if (!dog || !dog->is_dog) return false;
            record.dog_of = dog->who;
            continue;
        }
        if (people_[record.person].body != no_body) return false;
        if (!people_.is_of_crowd(record.person)) people_.add(record.person, own.name, PersonSort::hosts);
        people_[record.person].body = who;
    }
    return true;
}

bool Bodies::is_valid() const {
    std::vector<Index> unused(free_.begin(), free_.end());
    unused.insert(unused.end(), removed_.begin(), removed_.end());
    const auto agrees = [&](Index who) {
        return is_present(BodyIndex{who}) ==
               (records_[who].person != no_person || records_[who].dog_of != no_person);
    };
    return reported_ <= removed_.size() && for_all_below(size(), agrees) &&
           are_distinct(unused, size(), [&](Index who) { return !is_present(BodyIndex{who}); });
}

}  // namespace townsfolk
