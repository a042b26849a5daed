#pragma once

#include <nlohmann/json.hpp>

#include "saved_world.hpp"

namespace townsfolk {

/// Turns a save's durable records into JSON, with names in place of the rows that they refer to.
class RecordPrinter {
public:
    using Json = nlohmann::ordered_json;

    void learn_names(const SavedNeeds& needs);
    void learn_names(const SavedNeedsAlone& alone);
    void learn_names(const SavedSocial& social) { names_of_table(Table::label) = social.labels; }
    void learn_names(const SavedStanding& standing);
    static void learn_names(const SavedHazards& /*hazards*/) {}
    void learn_names(const SavedLivesAlone& alone);
    void learn_names(const SavedWorld& world);

    /// Whose a row of the section is; empty where that is not known, or its record says it.
    [[nodiscard]] std::string owner_of(std::string_view section, Index row) const;

    template <class T>
    Json print(T& field) const {
        if constexpr (requires { names_of(field); }) {
            return names_of(field)[static_cast<std::size_t>(field)];
        } else if constexpr (std::is_same_v<T, Name>) {
            return name_in(Table::word, static_cast<Index>(field));
        } else if constexpr (std::is_same_v<T, float>) {
            return shortest(field);
        } else if constexpr (std::is_same_v<T, Millis> || std::is_same_v<T, Index>) {
            return field == std::numeric_limits<T>::max() ? Json() : Json(field);
        } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, std::string>) {
            return field;
        } else if constexpr (requires { field.x; }) {
            return {print(field.x), print(field.y)};
        } else if constexpr (requires { field.has_value(); }) {
            return field ? print(*field) : Json();
        } else if constexpr (requires { field.begin(); }) {
            Json list = Json::array();
            for (auto& item : field) list.push_back(print(item));
            return list;
        } else {
            Members members{*this};
            list_fields(members, field);
            return members.object;
        }
    }

    template <Table Of, bool MayBeNone>
    Json print(Row<Of, MayBeNone>& row) const {
        return name_in(Of, row);
    }

    template <Table Of>
    Json print(RowSet<Of>& set) const {
        Json list = Json::array();
        for (const Index row : set.rows) list.push_back(name_in(Of, row));
        return list;
    }

    static Json print(Site& site);

private:
    struct Members {
        const RecordPrinter& printer;
        Json object = Json::object();

        Members& operator()(std::string_view name, auto& field) {
            object[std::string(name)] = printer.print(field);
            return *this;
        }
        static void require(bool /*holds*/) {}
    };

    /// So that 0.1 is not printed as 0.10000000149011612.
    static double shortest(float number);
    [[nodiscard]] Json name_in(Table table, Index row) const;
    std::vector<std::string>& names_of_table(Table table) { return names_[static_cast<std::size_t>(table)]; }

    std::array<std::vector<std::string>, std::tuple_size_v<TableSizes>> names_;
};

}  // namespace townsfolk
