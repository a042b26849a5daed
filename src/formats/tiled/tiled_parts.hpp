#pragma once

#include "json_value.hpp"
#include "tiled_map.hpp"

// The parts of a map that need no other file. Faults go to the value that is read.

namespace townsfolk::tiled {

template <class T>
T get(const JsonValue& value, std::string_view key, T otherwise = {}) {
    value.optional(key, otherwise);
    return otherwise;
}

/// Always from `low` to `high`, even after a fault.
double number_in(const JsonValue& value, std::string_view key, double low, double high, double otherwise = 0);
std::int64_t whole_in(const JsonValue& value, std::string_view key, double low, double high,
                      double otherwise = 0);
/// In pixels.
Point pair_in(const JsonValue& value, std::string_view x, std::string_view y, Point otherwise = {});
std::string name_in(const JsonValue& value, std::string_view key, std::string otherwise = {});

// What is only for drawing is never a fault.
double drawing_number(const JsonValue& value, std::string_view key, double otherwise = 0);
std::string image_in(const JsonValue& value);

/// Visits the items of a list that may be absent, until there is a fault.
void for_each_in(const JsonValue& value, std::string_view key, const auto& visit) {
    const auto list = value.fault_count() == 0 ? value.find(key) : std::nullopt;
    if (!list) return;
    for (const JsonValue& item : list->items()) {
        if (value.fault_count() == 0) visit(item);
    }
}

/// The members of a class become properties of their own, such as `physics.solid`.
void set_property(const std::string& name, const JsonValue& value, Properties& properties);

// These leave what the value does not give, so that it can be laid over a template or a group.
void read_properties(const JsonValue& owner, Properties& properties);
/// Tiled 1.9 alone calls an object's or a tile's class `class`. A layer's `type` is something else.
void describe(const JsonValue& value, Described& described, bool type_is_class);
void read_shape(const JsonValue& value, Object& object);

Tileset read_tileset(const JsonValue& value);

}  // namespace townsfolk::tiled
