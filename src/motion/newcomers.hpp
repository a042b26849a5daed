#pragma once

#include <span>
#include <vector>

#include "indexes.hpp"
#include "validation.hpp"

namespace townsfolk {

/// The bodies that have appeared or jumped since the grid of neighbours was made.
class Newcomers {
public:
    void reserve(Index people) {
        list_.reserve(people);
        is_listed_.reserve(people);
    }
    void add(BodyIndex who) {
        is_listed_.resize(std::max(count_of(is_listed_), who + 1));
        if (std::exchange(is_listed_[who], 1) == 0) list_.push_back(who);
    }
    void clear() {
        for (const BodyIndex who : list_) is_listed_[who] = 0;
        list_.clear();
    }

    [[nodiscard]] bool has(BodyIndex who) const { return is_listed_[who] != 0; }
    [[nodiscard]] std::span<const BodyIndex> all() const { return list_; }

    [[nodiscard]] bool is_valid(Index people) const {
        return is_listed_.size() == people &&
               std::ranges::all_of(list_, [&](BodyIndex who) { return who < people && has(who); });
    }
    template <class A>
    void archive(A& a) {
        a(list_, is_listed_);
    }

private:
    std::vector<BodyIndex> list_;
    /// By body.
    std::vector<std::uint8_t> is_listed_;
};

}  // namespace townsfolk
