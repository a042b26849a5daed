// The census and the facts, to and from their durable records.
#include "lives_system.hpp"

namespace townsfolk {

void Census::save(SavedLives& saved) const {
    saved.words = words_.texts();
    saved.records.make_each(size(), [this](Index who, SavedRecord& record) {
        const Record& own = records_[who];
        record.sex = own.sex;
        record.given = own.given;
        record.surname = own.surname;
        record.job = own.job;
        record.role = own.role;
        record.age = own.age;
        record.shift = own.shift;
        record.looks = own.looks;
        record.pace = own.pace;
        record.work = Index{own.work};
        record.works_from = own.works_from;
        record.schedule = own.schedule == no_index ? std::string_view() : schedules_[own.schedule].json;
        record.is_cast = own.is_cast;
        record.is_dead = own.is_dead;
        record.ties.clear();
        for (const Tie& tie : own.ties) record.ties.push_back({Index{tie.other}, tie.kind});
    });
    saved.households.make_each(households_.size(), [this](Index number, SavedHousehold& record) {
        const Household& own = households_[number];
        record.home = Index{own.home};
        record.kind = own.kind;
        record.dog_of = Index{own.dog_of};
        record.members.clear();
        for (const PersonIndex member : own.members()) record.members.emplace_back(member);
    });
}

bool Census::load(const SavedLives& saved) {
    for (const SavedRecord& own : saved.records.records) {
        const PersonIndex who{size()};
        Record& record = add(who);
        if (own.sex == Sex::unset) continue;
        record = {
            own.given,      own.surname, no_index,  own.job, own.role,  no_index, PlaceIndex{own.work.number},
            own.works_from, own.pace,    own.looks, own.age, own.shift, own.sex,  own.is_cast,
            own.is_dead};
        record.ties.reserve(own.ties.size());
        for (const auto& [other, kind] : own.ties) record.ties.push_back({PersonIndex{other.number}, kind});
        if (own.schedule.empty()) continue;
        Result<Schedule> entries = parse_schedule(own.schedule, {});
        if (!entries) return false;
        set_schedule(who, {own.schedule, std::move(*entries)});
    }
    for (const SavedHousehold& own : saved.households.records) {
        const Index number = add_household(PlaceIndex{own.home.number}, own.kind);
        households_[number].dog_of = PersonIndex{own.dog_of.number};
        if (own.members.size() > largest_household) return false;
        for (const Index row : own.members) {
            if (!has(PersonIndex{row}) || is_resident(PersonIndex{row})) return false;
            move_in(PersonIndex{row}, number);
        }
    }
    const auto are_ties_mutual = [&](Index row) {
        const PersonIndex who{row};
        return std::ranges::all_of(ties_of(who), [&](const Tie& tie) {
            return tie.other != who && std::ranges::count(ties_of(tie.other), who, &Tie::other) == 1;
        });
    };
    return words_.assign(saved.words) && for_all_below(size(), are_ties_mutual);
}

void LivesSystem::save(SavedLives& saved) const {
    town_.census.save(saved);
    saved.settings.kept = planner_.kept();
    for (const auto& [who, values] : town_.facts.all()) {
        for (const auto& [name, value] : values) saved.settings.facts.push_back({who, name, value});
    }
}

bool LivesSystem::load(const SavedLives& saved) {
    planner_.set_kept(saved.settings.kept);
    for (const auto& [who, name, value] : saved.settings.facts)
        town_.facts.set(PersonIndex{who.number}, name, value);
    return town_.census.load(saved);
}

}  // namespace townsfolk
