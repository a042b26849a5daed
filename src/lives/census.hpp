#pragma once

#include <span>

#include "lives_rules.hpp"
#include "names.hpp"
#include "saved_lives.hpp"
#include "townsfolk/residents.hpp"
#include "validation.hpp"

namespace townsfolk {

/// What lasts of one person. Its words are numbers in `Census::words`, or `no_index`.
struct Record {
    Index given = no_index, surname = no_index;
    /// `no_index` for someone who does not live in the town.
    Index household = no_index;
    Index job = no_index, role = no_index;
    /// Its own, among `Census::schedules`.
    Index schedule = no_index;
    PlaceIndex work;
    /// The first day on which it goes there.
    std::int32_t works_from = -1;
    float pace = 0;
    std::uint32_t looks = 0;
    std::uint8_t age = 0, shift = 0;
    /// Unset in a row that nobody has.
    Sex sex = Sex::unset;
    /// The host has written its record.
    bool is_cast = false;
    bool is_dead = false;
    std::vector<Tie> ties{};

    [[nodiscard]] bool exists() const { return sex != Sex::unset; }
    [[nodiscard]] bool is_resident() const { return household != no_index; }

    template <class A>
    void archive(A& a) {
        a(given, surname, household, job, role, work, works_from, pace, looks, age, shift, sex, is_cast,
          is_dead, ties);
    }
};

struct Household {
    PlaceIndex home;
    /// A word.
    Index kind = no_index;
    /// The member whose dog it is, which names the dog.
    PersonIndex dog_of;
    Index size = 0;
    std::array<PersonIndex, largest_household> people{};

    [[nodiscard]] std::span<const PersonIndex> members() const { return std::span(people).first(size); }

    template <class A>
    void archive(A& a) {
        a(home, kind, dog_of, size, people);
    }
};

/// One that the host has given.
struct OwnSchedule {
    std::string json;
    Schedule entries;
};

/// Everybody's record, by the rows that standing and a world know people by, and the households.
class Census {
public:
    void reserve(Index people) { records_.reserve(people); }
    /// Its row is empty, or beyond the last.
    Record& add(PersonIndex who);
    /// It leaves its household and its job, and its ties are undone. Those who remember it can still name it.
    void remove(PersonIndex who);
    /// Of someone who has been removed, for another to have its row.
    void clear(PersonIndex who) {
        if (who < size()) records_[who] = {};
    }

    Index add_household(PlaceIndex home, Index kind);
    /// The household must have room.
    void move_in(PersonIndex who, Index household);
    void move_out(PersonIndex who);
    /// `other` becomes its `kind`, and it the other's `inverse`, in place of any tie between them.
    void tie(PersonIndex who, PersonIndex other, Index kind, Index inverse);
    void untie(PersonIndex who, PersonIndex other);
    /// With no text, it has none.
    void set_schedule(PersonIndex who, OwnSchedule schedule);

    Record& operator[](PersonIndex who) { return records_[who]; }
    const Record& operator[](PersonIndex who) const { return records_[who]; }
    [[nodiscard]] Index size() const { return count_of(records_); }
    /// These take any number.
    [[nodiscard]] bool has(PersonIndex who) const { return who < size() && records_[who].exists(); }
    [[nodiscard]] bool is_resident(PersonIndex who) const {
        return who < size() && records_[who].is_resident();
    }
    [[nodiscard]] bool is_living(PersonIndex who) const { return is_resident(who) && !records_[who].is_dead; }
    [[nodiscard]] PlaceIndex home_of(PersonIndex who) const {
        return is_resident(who) ? households_[records_[who].household].home : no_place;
    }
    [[nodiscard]] PlaceIndex work_of(PersonIndex who) const {
        return who < size() ? records_[who].work : no_place;
    }
    [[nodiscard]] std::span<const Tie> ties_of(PersonIndex who) const {
        return who < size() ? records_[who].ties : std::span<const Tie>();
    }
    /// Counting round its ties of that kind; `no_person` if it has none.
    [[nodiscard]] PersonIndex nth_tie(PersonIndex who, Index kind, std::uint64_t nth) const;
    /// False if it has none.
    bool append_name(std::string& text, PersonIndex who) const;
    /// A designer's name is kept as one word. These are its given name and surname, if both are words too.
    [[nodiscard]] std::pair<Index, Index> parts_of_written_name(PersonIndex who) const;
    /// The rows of those for whom `holds` is true, among living residents.
    [[nodiscard]] std::vector<PersonIndex> residents_that(const auto& holds) const {
        std::vector<PersonIndex> found;
        for (PersonIndex who{0}; who < size(); ++who) {
            if (is_living(who) && holds(who)) found.push_back(who);
        }
        return found;
    }

    std::span<Household> households() { return households_; }
    [[nodiscard]] std::span<const Household> households() const { return households_; }
    [[nodiscard]] const Household& household_of(PersonIndex who) const {
        return households_[records_[who].household];
    }
    [[nodiscard]] std::span<const OwnSchedule> schedules() const { return schedules_; }
    /// Names, jobs, roles, and kinds of ties and households. They keep their numbers when content is edited.
    NameTable& words() { return words_; }
    [[nodiscard]] const NameTable& words() const { return words_; }

    // saving.cpp
    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedLives& saved) const;
    /// False if it cannot be true.
    bool load(const SavedLives& saved);
    template <class A>
    void archive(A& a) {
        a(words_, records_, households_);
        for (const Record& record : records_) {
            if (record.schedule != no_index) a(schedules_[record.schedule].json);
        }
    }

private:
    NameTable words_;
    std::vector<Record> records_;
    std::vector<Household> households_;
    std::vector<OwnSchedule> schedules_;
};

}  // namespace townsfolk
