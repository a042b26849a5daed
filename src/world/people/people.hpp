#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "indexes.hpp"
#include "saved_world.hpp"

namespace townsfolk {

/// What lasts of someone, with a body or without.
struct Person {
    /// A resident's, if the town has such doors.
    PlaceIndex home, work;
    BodyIndex body;
    /// The crowd's outing that it is on, or `no_index`.
    Index outing = no_index;
    /// When it last came in, on the town clock, and whether at work.
    float came_in = -1e30F;
    bool is_at_work = false;
    /// Removed for good.
    bool is_gone = false;
    bool is_dog_gone = false;

    template <class A>
    void archive(A& a) {
        a(home, work, body, outing, came_in, is_at_work, is_gone, is_dog_gone);
    }
};

/// What a name such as `#12` stands for. Residents are numbered from 1, and the dog that each may have after
/// them.
struct CrowdName {
    PersonIndex resident;
    bool is_dog = false;
};

/// Everybody's lasting record: first the residents, and then those whom the host has added. The standing
/// system knows people by the same rows, and says when one is free.
class People {
public:
    void add_residents(Index count);
    /// `wanted`, or one that is made up if that is empty or in use.
    std::string unused_name(std::string wanted);
    /// `who` is a row that is free, or the next new one.
    void add(PersonIndex who, const std::string& name);
    /// Someone whom the host has added, or a resident for good. Returns the name that it had.
    std::string remove(PersonIndex who);

    Person& operator[](PersonIndex who) { return records_[who]; }
    const Person& operator[](PersonIndex who) const { return records_[who]; }
    [[nodiscard]] Index size() const { return count_of(records_); }
    [[nodiscard]] Index resident_count() const { return resident_count_; }
    [[nodiscard]] bool is_resident(PersonIndex who) const { return who < resident_count_; }
    /// It takes `no_person` too.
    [[nodiscard]] BodyIndex body_of(PersonIndex who) const {
        return who == no_person ? no_body : records_[who].body;
    }

    [[nodiscard]] std::string name_of(PersonIndex who) const;
    [[nodiscard]] std::string name_of(CrowdName name) const { return "#" + std::to_string(number_of(name)); }
    [[nodiscard]] Index number_of(CrowdName name) const {
        return name.resident + 1 + (name.is_dog ? resident_count_ : 0);
    }
    /// Among those whom the host has added.
    [[nodiscard]] PersonIndex find_added(std::string_view name) const;
    [[nodiscard]] std::optional<CrowdName> find_in_crowd(std::string_view name) const;

    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedWorld& saved) const;
    /// Those whom the host has added come back with their bodies. False if it cannot be true.
    bool load(const SavedWorld& saved);

    template <class A>
    void archive(A& a) {
        a(records_, resident_count_, added_names_, next_number_);
    }

private:
    std::vector<Person> records_;
    Index resident_count_ = 0;
    /// Of the rows after the residents'.
    std::vector<std::string> added_names_;
    std::map<std::string, PersonIndex, std::less<>> by_name_;
    std::uint64_t next_number_ = 1;
};

}  // namespace townsfolk
