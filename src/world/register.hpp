#pragma once

#include <map>
#include <string>
#include <vector>

#include "maths.hpp"
#include "townsfolk/people.hpp"

namespace townsfolk {

/// Who exists: handles and names, apart from any body.
class Register {
public:
    [[nodiscard]] Index next_index() const { return free_.empty() ? count_of(entries_) : free_.back(); }
    /// `name` is empty, or not in use.
    PersonId add(const std::string& name);
    void remove(Index who);
    /// Lets the numbers of those removed be used again. Until then their names are still known.
    void forget_removed();
    void reserve(Index people);

    [[nodiscard]] bool holds(PersonId id) const { return is_known(id) && entries_[id.index].is_present; }
    [[nodiscard]] PersonId id_of(Index who) const { return {who, entries_[who].generation}; }
    [[nodiscard]] std::optional<PersonId> find(std::string_view name) const;
    [[nodiscard]] std::string name_of(PersonId id) const;
    [[nodiscard]] Index count() const { return count_of(entries_) - count_of(free_) - count_of(removed_); }

    template <class A>
    void archive(A& a) {
        a(entries_, names_, free_, removed_, next_number_);
    }

private:
    struct Entry {
        std::uint32_t generation = 0;
        bool is_present = false;

        template <class A>
        void archive(A& a) {
            a(generation, is_present);
        }
    };

    [[nodiscard]] bool is_known(PersonId id) const {
        return id.index < entries_.size() && entries_[id.index].generation == id.generation;
    }

    std::vector<Entry> entries_;
    std::vector<std::string> names_;
    std::map<std::string, Index, std::less<>> by_name_;
    std::vector<Index> free_;
    std::vector<Index> removed_;
    std::uint64_t next_number_ = 1;
};

}  // namespace townsfolk
