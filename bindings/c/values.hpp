#pragma once

#include <bit>
#include <cmath>

#include "objects.hpp"

// The same value in C and in C++.

namespace townsfolk::c {

inline std::string from_c(const char* text) {
    return text == nullptr ? "" : text;
}
inline Point from_c(tf_point point) {
    return {point.x, point.y};
}
inline Vec2 from_c(tf_vec2 vector) {
    return {vector.x, vector.y};
}
inline Location from_c(tf_location location) {
    return {from_c(location.at), location.layer, location.height};
}
inline Slot from_c(const tf_slot& slot) {
    return {from_c(slot.location.at), from_c(slot.facing), slot.location.layer, slot.location.height};
}
inline PersonId person_from(tf_person person) {
    return std::bit_cast<PersonId>(person);
}
inline PlaceId place_from(tf_place place) {
    return std::bit_cast<PlaceId>(place);
}
inline std::optional<bool> choice_from(tf_choice choice) {
    return choice == TF_CHOICE_AUTO ? std::nullopt : std::optional(choice == TF_CHOICE_YES);
}
template <class T>
std::optional<T> unless_nan(double value) {
    return std::isnan(value) ? std::nullopt : std::optional(static_cast<T>(value));
}

template <class Item>
auto all_from(const Item* first, std::size_t count) {
    std::vector<decltype(from_c(*first))> all;
    for (const Item& item : std::span(first, count)) all.push_back(from_c(item));
    return all;
}

template <class Named, class Value = float>
std::vector<Named> amounts_from(const tf_amount* first, std::size_t count) {
    std::vector<Named> all;
    for (const tf_amount& amount : std::span(first, count))
        all.push_back({from_c(amount.name), static_cast<Value>(amount.value)});
    return all;
}

Place from_c(const tf_place_definition& place);
Zone from_c(const tf_zone_definition& zone);
Personality from_c(const tf_personality& personality);

inline float to_c(float value) {
    return value;
}
inline std::uint64_t to_c(std::uint64_t value) {
    return value;
}
inline tf_plan to_c(PlanId plan) {
    return static_cast<tf_plan>(plan);
}
template <class Thing>
std::uint64_t to_c(Handle<Thing> handle) {
    return handle.generation == 0 ? 0 : std::bit_cast<std::uint64_t>(handle);
}
inline tf_point to_c(Point point) {
    return {point.x, point.y};
}
inline tf_vec2 to_c(Vec2 vector) {
    return {vector.x, vector.y};
}
inline tf_location to_c(Location location) {
    return {to_c(location.at), location.layer, location.height};
}
inline tf_slot to_c(const Slot& slot) {
    return {{to_c(slot.at), slot.layer, slot.height}, to_c(slot.facing)};
}
inline tf_opinion to_c(const Opinion& opinion) {
    return {opinion.of, opinion.respect, opinion.leadership, opinion.mentor, opinion.lackey};
}
inline tf_feelings to_c(const Feelings& feelings) {
    return {feelings.confidence, feelings.mood, static_cast<tf_temper>(feelings.temper),
            static_cast<tf_spell>(feelings.spell)};
}
tf_body to_c(const Body& body);
tf_whereabouts to_c(const Whereabouts& whereabouts);
tf_destination to_c(PersonId who, const Destination& destination);
inline const char* to_c(const Error& error, Reply& reply) {
    return reply.text(error.message());
}
tf_zone to_c(const Zone& zone, Reply& reply);
tf_artefact to_c(const Artefact& artefact, Reply& reply);

}  // namespace townsfolk::c
