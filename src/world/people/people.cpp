#include "people.hpp"

#include <charconv>

namespace townsfolk {

void People::add_residents(Index count) {
    records_.resize(count);
    resident_count_ = count;
    next_number_ = 2 * count + 1;
}

std::string People::unused_name(std::string wanted) {
    while (wanted.empty() || by_name_.contains(wanted)) wanted = "#" + std::to_string(next_number_++);
    return wanted;
}

void People::add(PersonIndex who, const std::string& name) {
    records_.resize(std::max(size(), who + 1));
    added_names_.resize(size() - resident_count_);
    records_[who] = {};
    added_names_[who - resident_count_] = name;
    by_name_[name] = who;
}

std::string People::remove(PersonIndex who) {
    records_[who].is_gone = true;
    if (is_resident(who)) return name_of(who);
    by_name_.erase(added_names_[who - resident_count_]);
    return std::exchange(added_names_[who - resident_count_], {});
}

std::string People::name_of(PersonIndex who) const {
    return is_resident(who) ? name_of(CrowdName{who}) : added_names_[who - resident_count_];
}

PersonIndex People::find_added(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? no_person : found->second;
}

std::optional<CrowdName> People::find_in_crowd(std::string_view name) const {
    if (name.size() < 2 || name[0] != '#' || name[1] == '0') return std::nullopt;
    Index number = 0;
    const auto [end, error] = std::from_chars(name.data() + 1, name.data() + name.size(), number);
    if (error != std::errc() || end != name.data() + name.size() || number > 2 * resident_count_)
        return std::nullopt;
    return CrowdName{PersonIndex{(number - 1) % resident_count_}, number > resident_count_};
}

void People::save(SavedWorld& saved) const {
    saved.settings.next_number = next_number_;
    saved.crowd.residents.make_each(resident_count_, [this](Index who, SavedResident& record) {
        const Person& own = records_[who];
        record = {Index{own.home}, Index{own.work}, own.came_in,
                  own.is_at_work,  own.is_gone,     own.is_dog_gone};
    });
}

bool People::load(const SavedWorld& saved) {
    if (saved.crowd.residents.size() > saved.standing.people.size()) return false;
    next_number_ = saved.settings.next_number;
    resident_count_ = count_of(saved.crowd.residents);
    records_.reserve(saved.standing.people.size());
    for (const SavedResident& own : saved.crowd.residents.records) {
        records_.push_back({PlaceIndex{own.home.number}, PlaceIndex{own.work.number}, no_body, no_index,
                            own.came_in, own.is_at_work, own.is_gone, own.is_dog_gone});
    }
    Person gone;
    gone.is_gone = true;
    records_.resize(saved.standing.people.size(), gone);
    added_names_.resize(size() - resident_count_);
    return true;
}

}  // namespace townsfolk
