#pragma once

#include <bit>
#include <cmath>
#include <limits>

#include "objects.hpp"

// The conversions between C and C++ that are written by hand. The generator finds each function here by the
// type that it takes and the one that it returns. It converts any other struct by the names of its fields.

namespace townsfolk::c {

inline constexpr double absent = std::numeric_limits<double>::quiet_NaN();

template <class T>
std::optional<T> unless_nan(double value) {
    return std::isnan(value) ? std::nullopt : std::optional(static_cast<T>(value));
}

inline std::optional<int> unless_zero(int32_t value) {
    return value == 0 ? std::nullopt : std::optional(value);
}

template <class T>
double nan_unless(std::optional<T> value) {
    return value ? *value : absent;
}

template <class Item>
auto vector_of(std::span<const Item> items, const auto& convert) {
    std::vector<decltype(convert(items.front()))> all;
    all.reserve(items.size());
    for (const Item& item : items) all.push_back(convert(item));
    return all;
}

inline std::string_view view_of(const char* text) {
    return text == nullptr ? "" : text;
}
inline std::string from_c(const char* text) {
    return std::string(view_of(text));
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
inline ClientId client_from(tf_client client) {
    return std::bit_cast<ClientId>(client);
}
inline std::optional<bool> choice_from(tf_choice choice) {
    return choice == TF_CHOICE_AUTO ? std::nullopt : std::optional(choice == TF_CHOICE_YES);
}
inline Content content_from(tf_content* content) {
    return content == nullptr ? Content{} : find(content)->value;
}
inline Level level_from(tf_level* level) {
    return level == nullptr ? generate_town() : find(level)->value;
}
inline Resistance resistance_from(const tf_amount& amount) {
    return {from_c(amount.name), static_cast<float>(amount.value)};
}
inline Urgency urgency_from(const tf_amount& amount) {
    return {from_c(amount.name), static_cast<float>(amount.value)};
}
inline Vehicle from_c(const tf_vehicle& vehicle) {
    return {from_c(vehicle.at), from_c(vehicle.velocity),
            vehicle.length == 0 ? Vehicle{}.length : vehicle.length,
            vehicle.width == 0 ? Vehicle{}.width : vehicle.width, vehicle.layer};
}
inline SocialPerson from_c(const tf_social_person& person) {
    return {person.id,           from_c(person.at),     person.layer,       Label{person.faction},
            Label{person.state}, Label{person.terrain}, Label{person.role}, !person.is_dead,
            person.is_target};
}
inline PlanEffect from_c(const tf_plan_effect& effect) {
    return {from_c(effect.state), !effect.switches_off, from_c(effect.place), from_c(effect.event),
            effect.artefact};
}
Place from_c(const tf_place_definition& place);
Personality from_c(const tf_personality& personality);
PersonDefinition from_c(const tf_person_definition& given);
PlayerDefinition from_c(const tf_player_definition& given);
WorldDefinition from_c(const tf_world_definition& given);
PlanProposal proposal_from(const tf_plan_proposal& given);
PlanRequest request_from(const tf_plan_proposal& given);

inline tf_plan to_c(PlanId plan) {
    return static_cast<tf_plan>(plan);
}
inline tf_person to_c(PersonId person) {
    return person.generation == 0 ? 0 : std::bit_cast<tf_person>(person);
}
inline tf_place to_c(PlaceId place) {
    return place.generation == 0 ? 0 : std::bit_cast<tf_place>(place);
}
inline tf_client to_c(ClientId client) {
    return std::bit_cast<tf_client>(client);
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
inline tf_body to_c(const Body& body) {
    return std::bit_cast<tf_body>(body);
}
inline const char* to_c(const Error& error, Reply& reply) {
    return reply.text(error.message());
}
inline tf_plan_effect to_c(const PlanEffect& effect, Reply& reply) {
    return {reply.text(effect.state), !effect.state_value, reply.text(effect.place), reply.text(effect.event),
            effect.artefact};
}
tf_artefact to_c(const Artefact& artefact, Reply& reply);
tf_plan_under_way to_c(const PlanUnderWay& plan, Reply& reply);

template <class Named, class Value = float>
std::vector<Named> amounts_from(const tf_amount* first, std::size_t count) {
    return vector_of(std::span(first, count), [](const tf_amount& amount) {
        return Named{from_c(amount.name), static_cast<Value>(amount.value)};
    });
}

}  // namespace townsfolk::c
