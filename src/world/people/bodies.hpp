#pragma once

#include <string>
#include <vector>

#include "people.hpp"
#include "townsfolk/world.hpp"

namespace townsfolk {

template <class A>
void archive_of(A& a, Resistance& resistance) {
    a(resistance.type, resistance.amount);
}

/// Whose a body is, and what the host has said of it.
struct BodyRecord {
    PersonIndex person;
    /// For a resident's dog, which has no record of its own.
    PersonIndex dog_of;
    /// Where one is none, the role's holds.
    Label faction{};
    Label state{};
    std::vector<Resistance> resistances{};

    template <class A>
    void archive(A& a) {
        a(person, dog_of, faction, state, resistances);
    }
};

/// For a handle that is known to be good.
constexpr BodyIndex body_in(PersonId id) {
    return BodyIndex{id.index};
}

/// The social and hazard systems know people by their bodies' handles.
constexpr BodyIndex body_in(EntityId entity) {
    return entity == 0 ? no_body : body_in(person_of(entity));
}

/// The table of bodies. A `PersonId` is a handle to one of its rows, which movement and activities share.
/// It keeps `Person::body` in step.
class Bodies {
public:
    explicit Bodies(People& people) : people_(people) {}

    void reserve(Index capacity);
    BodyIndex add(BodyRecord record);
    /// A resident, or its dog, can come again unless it is gone for good.
    void remove(BodyIndex who, bool is_gone_for_good);
    /// Once for each step. The removed are known by name, and their rows are not used again, until the step
    /// after the one that tells of them.
    void age_removed();

    BodyRecord& operator[](BodyIndex who) { return records_[who]; }
    const BodyRecord& operator[](BodyIndex who) const { return records_[who]; }
    /// It takes `no_body` too.
    [[nodiscard]] PersonIndex person_in(BodyIndex who) const {
        return who == no_body ? no_person : records_[who].person;
    }
    /// A resident or a visitor, or its dog.
    [[nodiscard]] bool is_of_crowd(BodyIndex who) const {
        return records_[who].dog_of != no_person || people_.is_of_crowd(records_[who].person);
    }
    /// Of the rows, in use or not.
    [[nodiscard]] Index size() const { return count_of(generations_); }
    [[nodiscard]] Index count() const { return size() - count_of(free_) - count_of(removed_); }

    [[nodiscard]] bool is_present(BodyIndex who) const { return (generations_[who] & gone) == 0; }
    [[nodiscard]] bool holds(PersonId id) const {
        return id.index < size() && generations_[id.index] == id.generation && (id.generation & gone) == 0;
    }
    /// `no_body` for a stale handle.
    [[nodiscard]] BodyIndex find(PersonId id) const { return holds(id) ? body_in(id) : no_body; }
    /// For `no_body`, the handle that names nobody.
    [[nodiscard]] PersonId id_of(BodyIndex who) const {
        return who == no_body ? PersonId{} : PersonId{who, generations_[who] & ~gone};
    }
    [[nodiscard]] PersonId id_of(PersonIndex who) const { return id_of(people_.body_of(who)); }
    [[nodiscard]] std::string name_of(BodyIndex who) const;
    /// Empty for a stale handle, unless its body has only just gone.
    [[nodiscard]] std::string name_of(PersonId id) const;

    void save(BodyIndex who, SavedCharacter& saved) const;
    /// After the people. False if it cannot be true.
    bool load(std::span<const SavedCharacter> saved);
    template <class A>
    void archive_resume(A& a) {
        a(free_, removed_, reported_);
    }

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(generations_, records_, last_names_);
        archive_resume(a);
    }

private:
    /// Set in the generation of a row that nobody has.
    static constexpr std::uint32_t gone = 1U << 31U;

    People& people_;
    std::vector<std::uint32_t> generations_;
    std::vector<BodyRecord> records_;
    /// Of those who have only just gone.
    std::vector<std::string> last_names_;
    std::vector<BodyIndex> free_;
    std::vector<BodyIndex> removed_;
    Index reported_ = 0;
};

/// A rule's own data for each body. It grows with the table of bodies.
template <class Data>
class PerBody {
public:
    void reserve(Index capacity) { rows_.reserve(capacity); }
    /// For a body that has come or gone.
    Data& reset(BodyIndex who) {
        rows_.resize(std::max(count_of(rows_), who + 1));
        return rows_[who] = {};
    }

    [[nodiscard]] Index size() const { return count_of(rows_); }
    Data& operator[](BodyIndex who) { return rows_[who]; }
    const Data& operator[](BodyIndex who) const { return rows_[who]; }

    template <class A>
    void archive(A& a) {
        a(rows_);
    }

private:
    std::vector<Data> rows_;
};

Error stale_handle();

}  // namespace townsfolk
