#pragma once

#include <concepts>

#include "objects.hpp"

// `check` says whether an argument can be read at all. What it holds is for the library to judge.

namespace townsfolk::c {

/// Sets `tf_last_error`.
tf_status fail(tf_status status, std::string_view message);

/// An array that the caller has given.
template <class Item>
struct Items {
    const Item* first;
    std::size_t count;
};
template <class Item>
Items(const Item*, std::size_t) -> Items<Item>;

/// A value of an enumeration, and its last.
struct OneOf {
    int value;
    int last;
};

template <class T>
concept Opaque = requires(const T* handle) { held_by(handle); };

/// For what a definition or an item points to, if it points to anything.
tf_status check_parts(const tf_personality& personality);
tf_status check_parts(const tf_path_definition& path);
tf_status check_parts(const tf_road_definition& road);
tf_status check_parts(const tf_zone_definition& zone);
tf_status check_parts(const tf_hazard_entity& entity);
tf_status check_parts(const tf_hazards_definition& definition);
tf_status check_parts(const tf_social_definition& definition);
tf_status check_parts(const tf_needs_definition& definition);
tf_status check_parts(const tf_needs_person_definition& person);
tf_status check_parts(const tf_needs_object_definition& thing);
tf_status check_parts(const tf_standing_definition& definition);
tf_status check_parts(const tf_standing_person_definition& person);
tf_status check_parts(const tf_occasion& occasion);
tf_status check_parts(const tf_plan_proposal& proposal);
tf_status check_parts(const tf_person_definition& person);
tf_status check_parts(const tf_player_definition& player);
tf_status check_parts(const tf_world_definition& definition);

tf_status check(OneOf choice);

template <class T>
tf_status check(const T* pointer) {
    if (pointer == nullptr) return fail(TF_STATUS_NULL_POINTER, "an argument is a null pointer");
    if constexpr (Opaque<T>) {
        if (find(pointer) == nullptr)
            return fail(TF_STATUS_DESTROYED, "the object has been destroyed, or is of another kind");
    } else if constexpr (requires { pointer->size; }) {
        // An earlier size has been through `Completed`.
        if (pointer->size != sizeof(T)) {
            return fail(TF_STATUS_BAD_SIZE,
                        "a definition's size is not one that this version knows; begin it with its _default "
                        "function");
        }
        if constexpr (requires { check_parts(*pointer); }) return check_parts(*pointer);
    }
    return TF_STATUS_OK;
}

template <class Item>
tf_status check(Items<Item> items) {
    if (items.first == nullptr && items.count > 0)
        return fail(TF_STATUS_NULL_POINTER, "an array is a null pointer, but has a count");
    if constexpr (requires { check_parts(*items.first); }) {
        for (const Item& item : std::span(items.first, items.count)) {
            if (const tf_status status = check_parts(item); status != TF_STATUS_OK) return status;
        }
    }
    return TF_STATUS_OK;
}

/// The first fault.
tf_status check_all(const auto&... arguments) {
    tf_status status = TF_STATUS_OK;
    static_cast<void>((((status = check(arguments)) == TF_STATUS_OK) && ...));
    return status;
}

}  // namespace townsfolk::c
