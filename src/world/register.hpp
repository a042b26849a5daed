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
    [[nodiscard]] Index next_index() const { return free_.empty() ? count_of(generations_) : free_.back(); }
    /// `name` is empty, or not in use.
    PersonId add(const std::string& name);
    void remove(Index who);
    /// Lets the numbers of those removed be used again. Until then their names are still known.
    void forget_removed();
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

    template <class A>
    void archive(A& a) {
        a(generations_, names_, free_, removed_, next_number_);
    }

private:
    /// Set in the generation of a number that nobody has.
    static constexpr std::uint32_t gone = 1U << 31U;

    [[nodiscard]] bool is_known(PersonId id) const {
        return id.index < generations_.size() && id_of(id.index).generation == id.generation;
    }

    std::vector<std::uint32_t> generations_;
    std::vector<std::string> names_;
    std::map<std::string, Index, std::less<>> by_name_;
    std::vector<Index> free_;
    std::vector<Index> removed_;
    std::uint64_t next_number_ = 1;
};

}  // namespace townsfolk
