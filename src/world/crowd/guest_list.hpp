#pragma once

#include "outing.hpp"

namespace townsfolk {

inline constexpr Index largest_visit = 3;

/// Visitors who are indoors together.
struct Guests {
    /// None in a row that is free.
    PlaceIndex place;
    /// Their identities, with 0 in the unused places.
    std::array<std::uint32_t, largest_visit> people{};
    /// On the town clock.
    std::uint32_t until = 0;
    Visit visit;

    template <class A>
    void archive(A& a) {
        a(place, people, until, visit);
    }
};

/// The table of them. Its size is bounded, so that it takes no memory in a tick.
class GuestList {
public:
    void reserve(Index most) {
        most_ = most;
        rows_.reserve(most);
        free_.reserve(most);
    }
    /// The share of its room that is taken.
    [[nodiscard]] double fullness() const {
        return most_ == 0 ? 1 : static_cast<double>(rows_.size() - free_.size()) / most_;
    }

    /// In a town of very many places, it may count those of another too.
    [[nodiscard]] Index parties_at(PlaceIndex place) const { return parties_[place % parties_.size()]; }

    Index add(const Guests& guests) {
        ++parties_[guests.place % parties_.size()];
        if (free_.empty()) {
            rows_.push_back(guests);
            return size() - 1;
        }
        const Index index = free_.back();
        free_.pop_back();
        rows_[index] = guests;
        return index;
    }
    Guests take(Index index) {
        free_.push_back(index);
        --parties_[rows_[index].place % parties_.size()];
        return std::exchange(rows_[index], {});
    }

    Guests& operator[](Index index) { return rows_[index]; }
    const Guests& operator[](Index index) const { return rows_[index]; }
    [[nodiscard]] Index size() const { return count_of(rows_); }
    [[nodiscard]] std::span<const Guests> all() const { return rows_; }
    /// Null if it is not indoors.
    [[nodiscard]] const Guests* find(std::uint32_t identity) const {
        const auto found = std::ranges::find_if(
            rows_, [&](const Guests& guests) { return std::ranges::count(guests.people, identity) > 0; });
        return identity == 0 || found == rows_.end() ? nullptr : &*found;
    }

    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedCrowd& saved) const {
        saved.guests.make_each(rows_.size(), [this](Index index, SavedGuests& record) {
            const Guests& own = rows_[index];
            record = {Index{own.place},
                      own.people,
                      own.until,
                      {own.visit.role, own.visit.pastime, own.visit.stops_left}};
        });
    }
    void load(const SavedCrowd& saved) {
        for (const SavedGuests& own : saved.guests.records) {
            if (own.place == no_index) free_.push_back(size());
            if (own.place != no_index) ++parties_[own.place.number % parties_.size()];
            rows_.push_back({PlaceIndex{own.place.number},
                             own.people,
                             own.until,
                             {own.visit.role, own.visit.pastime, own.visit.stops_left}});
        }
    }
    [[nodiscard]] bool is_valid() const {
        return are_distinct(free_, size(), [&](Index index) { return rows_[index].place == no_place; });
    }
    template <class A>
    void archive_resume(A& a) {
        a(free_);
    }
    template <class A>
    void archive(A& a) {
        a(rows_, free_);
    }

private:
    std::vector<Guests> rows_;
    std::vector<Index> free_;
    Index most_ = 0;
    std::array<Index, 8192> parties_{};
};

}  // namespace townsfolk
