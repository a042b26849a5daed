#include "people.hpp"

#include <charconv>

namespace townsfolk {

void People::add_numbered(Index count) {
    Person resident;
    resident.sort = PersonSort::resident;
    records_.resize(count, resident);
    numbered_ = count;
    next_number_ = 2 * count + 1;
}

void People::reserve(Index visitors) {
    records_.reserve(numbered_ + visitors);
    added_names_.reserve(visitors);
    visitors_.reserve(visitors);
}

std::string People::unused_name(std::string wanted) {
    while (wanted.empty() || find(wanted)) wanted = "#" + std::to_string(next_number_++);
    return wanted;
}

std::uint32_t People::unused_number() {
    // After four billion visitors the numbers start again.
    if (next_number_ >= no_index) next_number_ = 2 * numbered_ + 1;
    return number_in(unused_name({}));
}

void People::add(PersonIndex who, const std::string& name, PersonSort sort) {
    records_.resize(std::max(size(), who + 1));
    added_names_.resize(size() - numbered_);
    records_[who] = {};
    records_[who].sort = sort;
    added_names_[who - numbered_] = name;
    sort == PersonSort::visitor ? visitors_.set(number_in(name), who)
                                : static_cast<void>(by_name_[name] = who);
}

std::string People::remove(PersonIndex who) {
    Person& person = records_[who];
    person.is_gone = true;
    person.at = no_place;
    if (is_numbered(who)) return name_of(who);
    std::string& name = added_names_[who - numbered_];
    person.sort == PersonSort::visitor ? visitors_.erase(number_in(name))
                                       : static_cast<void>(by_name_.erase(name));
    return std::exchange(name, {});
}

std::string People::name_of(PersonIndex who) const {
    return is_numbered(who) ? name_of(CrowdName{who}) : added_names_[who - numbered_];
}

std::string People::name_of(CrowdName name) const {
    if (is_numbered(name.who)) return "#" + std::to_string(number_of(name));
    return added_names_[name.who - numbered_] + (name.is_dog ? ".dog" : "");
}

std::uint32_t People::number_in(std::string_view name) {
    if (name.size() < 2 || name[0] != '#' || name[1] == '0') return 0;
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(name.data() + 1, name.data() + name.size(), number);
    return error == std::errc() && end == name.data() + name.size() ? number : 0;
}

std::optional<CrowdName> People::find(std::string_view name) const {
    const std::uint32_t number = number_in(name);
    if (number > 0 && number <= 2 * numbered_)
        return CrowdName{PersonIndex{(number - 1) % numbered_}, number > numbered_};
    if (const auto found = by_name_.find(name); found != by_name_.end()) return CrowdName{found->second};
    if (const Index row = number == 0 ? no_index : visitors_.find(number); row != no_index)
        return CrowdName{PersonIndex{row}};
    constexpr std::string_view dog = ".dog";
    const auto owner = name.ends_with(dog) ? find(name.substr(0, name.size() - dog.size())) : std::nullopt;
    const bool can_own = owner && !is_numbered(owner->who) && is_of_crowd(owner->who) && !owner->is_dog;
    return can_own ? std::optional(CrowdName{owner->who, true}) : std::nullopt;
}

void People::save(PersonIndex who, SavedWhereabouts& saved) const {
    const Person& own = records_[who];
    saved = {own.sort, own.is_gone, own.is_dog_gone, own.is_dealt_with, own.goes_in, Index{own.at}, own.stay};
}

bool People::load(const SavedWorld& saved) {
    const std::vector<SavedPerson>& known = saved.standing.people.records;
    next_number_ = saved.settings.next_number;
    numbered_ = saved.standing.society.residents;
    if (saved.crowd.people.size() != known.size() || numbered_ > known.size()) return false;
    records_.reserve(known.size());
    added_names_.resize(known.size() - numbered_);
    for (PersonIndex who{0}; who < known.size(); ++who) {
        const SavedWhereabouts& own = saved.crowd.people.records[who];
        if (is_numbered(who) && own.sort != PersonSort::resident) return false;
        if (!is_numbered(who) && own.sort != PersonSort::hosts && !own.is_gone) {
            const std::optional<SavedProfile>& profile = known[who].profile;
            if (!profile || profile->name.empty() || find(profile->name) ||
                (own.sort == PersonSort::visitor && number_in(profile->name) != profile->identity))
                return false;
            add(who, profile->name, own.sort);
        }
        records_.resize(who + 1);
        added_names_.resize(known.size() - numbered_);
        records_[who] = {no_body,
                         no_index,
                         PlaceIndex{own.at.number},
                         own.stay,
                         own.sort,
                         own.goes_in,
                         own.is_gone || own.sort == PersonSort::hosts,
                         own.is_dog_gone,
                         own.is_dealt_with};
    }
    return true;
}

}  // namespace townsfolk
