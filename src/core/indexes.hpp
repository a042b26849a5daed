#pragma once

#include <compare>
#include <type_traits>

#include "maths.hpp"

namespace townsfolk {

/// A row of one table. It reads as a plain number, to index arrays with, but no other number becomes one
/// unasked, and rows of different tables do not compare.
template <class Table>
class TableIndex {
public:
    /// No row.
    constexpr TableIndex() = default;
    explicit constexpr TableIndex(Index row) : row_(row) {}
    template <class Other>
    TableIndex(TableIndex<Other> other) = delete;

    constexpr operator Index() const { return row_; }  // NOLINT(google-explicit-constructor)
    constexpr TableIndex& operator++() {
        ++row_;
        return *this;
    }

    template <class A>
    TOWNSFOLK_INLINE void archive(A& a) {
        a(row_);
    }

private:
    Index row_ = no_index;
};

template <class Table, class Other>
    requires(!std::is_same_v<Table, Other>)
bool operator==(TableIndex<Table> left, TableIndex<Other> right) = delete;
template <class Table, class Other>
    requires(!std::is_same_v<Table, Other>)
void operator<=>(TableIndex<Table> left, TableIndex<Other> right) = delete;

/// Someone who is in the street now, or inside a shop. The systems that act on bodies share this number.
using BodyIndex = TableIndex<struct BodyRow>;
/// Someone with a lasting record, with a body or without. Standing knows people by this number.
using PersonIndex = TableIndex<struct PersonRow>;
/// A place, or another object that activities use.
using PlaceIndex = TableIndex<struct PlaceRow>;

inline constexpr BodyIndex no_body;
inline constexpr PersonIndex no_person;
inline constexpr PlaceIndex no_place;

}  // namespace townsfolk
