#include "register.hpp"

#include <span>

namespace townsfolk {

void Register::reserve(Index people) {
    generations_.reserve(people);
    names_.reserve(people);
    free_.reserve(people);
    removed_.reserve(people);
}

Index Register::take_index() {
    const Index who = next_index();
    if (free_.empty()) {
        generations_.emplace_back();
        names_.emplace_back();
        // Removal happens inside a tick, which must not allocate.
        free_.reserve(generations_.capacity());
        removed_.reserve(generations_.capacity());
    } else {
        free_.pop_back();
    }
    generations_[who] = std::max(1U, (generations_[who] + 1) & ~gone);
    return who;
}

PersonId Register::add_resident(Index number) {
    const Index who = take_index();
    names_[who] = "#" + std::to_string(number);
    return id_of(who);
}

PersonId Register::add(const std::string& name) {
    const Index who = take_index();
    names_[who] = name;
    while (names_[who].empty() || by_name_.contains(names_[who]))
        names_[who] = "#" + std::to_string(next_number_++);
    by_name_.emplace(names_[who], who);
    return id_of(who);
}

void Register::remove(Index who) {
    generations_[who] |= gone;
    by_name_.erase(names_[who]);
    removed_.push_back(who);
}

void Register::age_removed() {
    for (const Index who : std::span(removed_).first(told_)) {
        names_[who].clear();
        free_.push_back(who);
    }
    removed_.erase(removed_.begin(), removed_.begin() + told_);
    told_ = count_of(removed_);
}

void Register::save(Index who, SavedCharacter& saved) const {
    saved.generation = id_of(who).generation;
    saved.is_present = holds(id_of(who));
    saved.name = names_[who];
}

void Register::load(std::span<const SavedCharacter> saved, std::uint64_t next_number) {
    next_number_ = next_number;
    reserve(count_of(saved) + 16);
    for (const SavedCharacter& person : saved) {
        const Index who = size();
        generations_.push_back(person.is_present ? person.generation : person.generation | gone);
        names_.push_back(person.name);
        person.is_present ? static_cast<void>(by_name_[person.name] = who) : removed_.push_back(who);
    }
}

std::optional<PersonId> Register::find(std::string_view name) const {
    const auto found = by_name_.find(name);
    if (found == by_name_.end()) return std::nullopt;
    return id_of(found->second);
}

std::string Register::name_of(PersonId id) const {
    return is_known(id) ? names_[id.index] : std::string();
}

}  // namespace townsfolk
