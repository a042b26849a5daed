#include "census.hpp"

namespace townsfolk {

Record& Census::add(PersonIndex who) {
    records_.resize(std::max(size(), who + 1));
    return records_[who];
}

void Census::remove(PersonIndex who) {
    if (!has(who)) return;
    move_out(who);
    while (!records_[who].ties.empty()) untie(who, records_[who].ties.back().other);
    set_schedule(who, {});
    Record& record = records_[who];
    record.job = record.role = no_index;
    record.work = no_place;
    record.is_cast = false;
}

Index Census::add_household(PlaceIndex home, Index kind) {
    households_.push_back({home, kind, no_person});
    return count_of(households_) - 1;
}

void Census::move_in(PersonIndex who, Index household) {
    move_out(who);
    records_[who].household = household;
    households_[household].people[households_[household].size++] = who;
}

void Census::move_out(PersonIndex who) {
    if (!is_resident(who)) return;
    Household& household = households_[std::exchange(records_[who].household, no_index)];
    std::ranges::fill(std::ranges::remove(household.people, who), no_person);
    if (--household.size == 0) household = {};
}

void Census::tie(PersonIndex who, PersonIndex other, Index kind, Index inverse) {
    untie(who, other);
    records_[who].ties.push_back({other, kind});
    records_[other].ties.push_back({who, inverse});
}

void Census::untie(PersonIndex who, PersonIndex other) {
    std::erase_if(records_[who].ties, [&](const Tie& tie) { return tie.other == other; });
    std::erase_if(records_[other].ties, [&](const Tie& tie) { return tie.other == who; });
}

void Census::set_schedule(PersonIndex who, OwnSchedule schedule) {
    Index& own = records_[who].schedule;
    if (own != no_index) schedules_[std::exchange(own, no_index)] = {};
    if (schedule.json.empty()) return;
    own = static_cast<Index>(std::ranges::find(schedules_, "", &OwnSchedule::json) - schedules_.begin());
    (own == schedules_.size() ? schedules_.emplace_back() : schedules_[own]) = std::move(schedule);
}

PersonIndex Census::nth_tie(PersonIndex who, Index kind, std::uint64_t nth) const {
    const auto count = static_cast<std::uint64_t>(std::ranges::count(ties_of(who), kind, &Tie::kind));
    if (count == 0) return no_person;
    nth %= count;
    return std::ranges::find_if(ties_of(who), [&](const Tie& tie) { return tie.kind == kind && nth-- == 0; })
        ->other;
}

std::pair<Index, Index> Census::parts_of_written_name(PersonIndex who) const {
    const Record& record = records_[who];
    const std::string_view name = record.is_cast && record.surname == no_index ? words_[record.given] : "";
    const std::size_t space = name.rfind(' ');
    if (space == std::string_view::npos) return {no_index, no_index};
    const std::optional<Index> given = words_.find(name.substr(0, space));
    const std::optional<Index> surname = words_.find(name.substr(space + 1));
    return given && surname ? std::pair(*given, *surname) : std::pair(no_index, no_index);
}

bool Census::append_name(std::string& text, PersonIndex who) const {
    if (!has(who) || records_[who].given == no_index) return false;
    text += words_[records_[who].given];
    if (records_[who].surname != no_index) text.append(" ").append(words_[records_[who].surname]);
    return true;
}

}  // namespace townsfolk
