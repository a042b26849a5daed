#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "site.hpp"
#include "small_set.hpp"
#include "townsfolk/handle.hpp"
#include "validation.hpp"

// What durable sections are made of. A record names its fields once, in `fields(a)`, as
// `a("name", field)("next", other)`; a public type has `fields_of(a, value)`, and an enumeration has
// `names_of(value)`. That list writes, reads, checks and prints it.

namespace townsfolk {

/// The lists of a save that its records refer to by row.
enum class Table : std::uint8_t {
    word,
    need,
    item,
    state,
    role,
    kind,
    chain,
    label,
    topic,
    life_word,
    object,
    body,
    person
};
using TableSizes = std::array<std::size_t, static_cast<std::size_t>(Table::person) + 1>;

/// A row of a table. A save in which it is beyond the table's end is refused.
template <Table Of, bool MayBeNone = false>
struct Row {
    Index number = MayBeNone ? no_index : 0;

    Row() = default;
    Row(Index row) : number(row) {}
    operator Index() const { return number; }
};

template <Table Of>
using RowOrNone = Row<Of, true>;

template <Table Of>
struct RowSet {
    SmallSet rows;

    RowSet() = default;
    RowSet(SmallSet set) : rows(set) {}
    operator SmallSet() const { return rows; }
};

/// A long list. On the way into a save its records are made one at a time, which spares a copy of them all.
template <class Record>
class LongList {
public:
    /// `make` is given the same record each time, and must set all of it.
    void make_each(std::size_t count, std::function<void(Index, Record&)> make) {
        count_ = count;
        make_ = std::move(make);
    }

    [[nodiscard]] std::size_t size() const { return make_ ? count_ : records.size(); }

    void for_each(const auto& visit) {
        for (Record& record : records) visit(record);
        Record made;
        for (Index number = 0; number < count_; ++number) {
            make_(number, made);
            visit(made);
        }
    }

    /// Of one that has been read.
    std::vector<Record> records;

private:
    std::size_t count_ = 0;
    std::function<void(Index, Record&)> make_;
};

/// The saved value for one of the simulation's own. `meanings` has those in the saved values' order.
template <class Saved, class Own, std::size_t Count>
constexpr Saved saved_as(Own value, const std::array<Own, Count>& meanings) {
    return static_cast<Saved>(std::ranges::find(meanings, value) - meanings.begin());
}

template <class A, class Thing>
void fields_of(A& a, Handle<Thing>& handle) {
    a("index", handle.index)("generation", handle.generation);
}

/// Hands a record to its list of fields.
template <class A, class Record>
void list_fields(A& a, Record& record) {
    if constexpr (requires { record.fields(a); }) {
        record.fields(a);
    } else {
        fields_of(a, record);
    }
}

template <class T>
concept PlainField = std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, std::string> ||
                     std::is_same_v<T, Site> || requires(T field) { field.x; } ||
                     requires(T field) { field.number; } || requires(T field) { field.rows; };

/// Takes records apart, and shows `visit` each plain field, and each `bool` that a record requires.
template <class Visit, class Require>
class FieldWalker {
public:
    FieldWalker(Visit visit, Require judge) : visit_(visit), judge_(judge) {}

    template <class T>
    FieldWalker& operator()(std::string_view /*name*/, T& field) {
        if constexpr (PlainField<T>) {
            visit_(field);
        } else if constexpr (requires { field.has_value(); }) {
            if (field) (*this)({}, *field);
        } else if constexpr (requires { field.records; }) {
            (*this)({}, field.records);
        } else if constexpr (requires { field.begin(); }) {
            for (auto& item : field) (*this)({}, item);
        } else {
            list_fields(*this, field);
        }
        return *this;
    }

    void section(std::string_view name, std::uint32_t /*version*/, auto& content) { (*this)(name, content); }

    void require(bool holds) { judge_(holds); }

private:
    Visit visit_;
    Require judge_;
};

}  // namespace townsfolk
