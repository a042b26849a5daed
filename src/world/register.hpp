#pragma once

#include <map>
#include <string>
#include <vector>

#include "maths.hpp"
#include "saved_world.hpp"
#include "townsfolk/people.hpp"

namespace townsfolk {

/// Who exists: handles and names, apart from any body.
class Register {
public:
    [[nodiscard]] Index next_index() const { return free_.empty() ? count_of(generations_) : free_.back(); }
    /// `name` is empty, or not in use.
    PersonId add(const std::string& name);
    /// Called `#number`, and not to be found by that name here.
    PersonId add_resident(Index number);
    void keep_numbers_below(std::uint64_t first) { next_number_ = first; }
    void remove(Index who);
    /// Once for each step. The removed are known by name, and their numbers are not used again, until the
    /// step after the one that tells of them.
    void age_removed();
    void reserve(Index people);

    [[nodiscard]] bool holds(PersonId id) const {
        return id.index < generations_.size() && generations_[id.index] == id.generation &&
               (id.generation & gone) == 0;
    }
    [[nodiscard]] PersonId id_of(Index who) const { return {who, generations_[who] & ~gone}; }
    [[nodiscard]] std::optional<PersonId> find(std::string_view name) const;
    [[nodiscard]] std::string name_of(PersonId id) const;
    [[nodiscard]] Index count() const {
        return count_of(generations_) - count_of(free_) - count_of(removed_);
    }

    /// Of the numbers, in use or not.
    [[nodiscard]] Index size() const { return count_of(generations_); }
    [[nodiscard]] std::uint64_t next_number() const { return next_number_; }
    void save(Index who, SavedCharacter& saved) const;
    void load(std::span<const SavedCharacter> saved, std::uint64_t next_number);
    template <class A>
    void archive_resume(A& a) {
        a(free_, removed_, told_);
    }

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(generations_, names_, next_number_);
        archive_resume(a);
    }

private:
    /// Set in the generation of a number that nobody has.
    static constexpr std::uint32_t gone = 1U << 31U;

    Index take_index();
    [[nodiscard]] bool is_known(PersonId id) const {
        return id.index < generations_.size() && id_of(id.index).generation == id.generation;
    }

    std::vector<std::uint32_t> generations_;
    std::vector<std::string> names_;
    std::map<std::string, Index, std::less<>> by_name_;
    std::vector<Index> free_;
    std::vector<Index> removed_;
    Index told_ = 0;
    std::uint64_t next_number_ = 1;
};

}  // namespace townsfolk
