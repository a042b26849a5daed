#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "id_index.hpp"
#include "indexes.hpp"
#include "saved_world.hpp"

namespace townsfolk {

/// Where someone is, with a body or without. Lives has the rest of what lasts.
struct Person {
    BodyIndex body;
    /// The crowd's outing that it is on, or `no_index`.
    Index outing = no_index;
    /// With no outing, the place that it is in; none if it is out of town. Otherwise the one that it is at or
    /// on the way to.
    PlaceIndex at;
    /// The low bits of when its stay there begins, by which that is found in its day.
    std::uint32_t stay = 0;
    PersonSort sort = PersonSort::hosts;
    /// On getting there.
    bool goes_in = false;
    /// Removed for good.
    bool is_gone = false;
    bool is_dog_gone = false;
    /// The host has given it an order.
    bool is_dealt_with = false;

    template <class A>
    void archive(A& a) {
        a(body, outing, at, stay, sort, goes_in, is_gone, is_dog_gone, is_dealt_with);
    }
};

/// Someone of the crowd, or its dog. The first residents are numbered from 1, and the dog that each may have
/// after them.
struct CrowdName {
    PersonIndex who;
    bool is_dog = false;
};

/// Everybody's row and id: first the numbered residents, and then visitors and those whom the host has added.
/// The standing system knows people by the same rows, and says when one is free.
class People {
public:
    void add_numbered(Index count);
    /// For so many more, so that visitors come and go with no new memory.
    void reserve(Index visitors);
    /// `wanted`, or one that is made up if that is empty or in use.
    std::string unused_name(std::string wanted);
    /// One that nobody has had, for a visitor.
    std::uint32_t unused_number();
    /// `who` is a row that is free, or the next new one.
    void add(PersonIndex who, const std::string& name, PersonSort sort);
    /// For good. Returns the name that it had.
    std::string remove(PersonIndex who);

    Person& operator[](PersonIndex who) { return records_[who]; }
    const Person& operator[](PersonIndex who) const { return records_[who]; }
    [[nodiscard]] Index size() const { return count_of(records_); }
    [[nodiscard]] Index capacity() const { return static_cast<Index>(records_.capacity()); }
    [[nodiscard]] Index numbered_count() const { return numbered_; }
    [[nodiscard]] bool is_numbered(PersonIndex who) const { return who < numbered_; }
    /// These take `no_person` too. Someone of the crowd has a body only while it is out of doors.
    [[nodiscard]] bool is_of_crowd(PersonIndex who) const {
        return who < size() && records_[who].sort != PersonSort::hosts;
    }
    [[nodiscard]] BodyIndex body_of(PersonIndex who) const {
        return who == no_person ? no_body : records_[who].body;
    }

    [[nodiscard]] std::string name_of(PersonIndex who) const;
    [[nodiscard]] std::string name_of(CrowdName name) const;
    [[nodiscard]] Index number_of(CrowdName name) const {
        return name.who + 1 + (name.is_dog ? numbered_ : 0);
    }
    /// A numbered resident or its dog is found even when it is gone.
    [[nodiscard]] std::optional<CrowdName> find(std::string_view name) const;
    /// Of a name such as `#12`; 0 for any other.
    static std::uint32_t number_in(std::string_view name);

    /// All but when each wakes.
    void save(PersonIndex who, SavedWhereabouts& saved) const;
    void save(SavedSettings& saved) const { saved.next_number = next_number_; }
    /// The host's own come back with their bodies. False if it cannot be true.
    bool load(const SavedWorld& saved);

    template <class A>
    void archive(A& a) {
        a(records_, numbered_, added_names_, next_number_);
    }

private:
    std::vector<Person> records_;
    Index numbered_ = 0;
    /// Of the rows after the numbered ones.
    std::vector<std::string> added_names_;
    /// Visitors are found by their numbers instead, which takes no memory for each.
    std::map<std::string, PersonIndex, std::less<>> by_name_;
    IdIndex visitors_;
    std::uint64_t next_number_ = 1;
};

}  // namespace townsfolk
