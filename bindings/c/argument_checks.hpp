#pragma once

#include <type_traits>

#include "objects.hpp"

// `check` says whether an argument can be read at all. What it holds is for the library to judge.

namespace townsfolk::c {

/// Sets `tf_last_error`.
tf_status fail(tf_status status, std::string_view message);

template <class Struct>
using FieldCheck = std::type_identity_t<tf_status (*)(const Struct&)>;

/// An array that the caller has given.
template <class Item>
struct Items {
    const Item* first;
    std::size_t count;
    FieldCheck<Item> check_each = nullptr;
};
template <class Item, class... Check>
Items(const Item*, std::size_t, Check...) -> Items<Item>;

/// Those of a struct that is known to be there.
template <class Struct>
struct Fields {
    const Struct* of;
    FieldCheck<Struct> check;
};
template <class Struct>
Fields(const Struct*, FieldCheck<Struct>) -> Fields<Struct>;

/// A handle that may be null.
template <class Handle>
struct IfGiven {
    const Handle* handle;
};
template <class Handle>
IfGiven(const Handle*) -> IfGiven<Handle>;

/// A value of an enumeration, and its last.
struct OneOf {
    int value;
    int last;
};

template <class T>
concept Opaque = requires(const T* handle) { held_by(handle); };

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
    }
    return TF_STATUS_OK;
}

template <class Item>
tf_status check(Items<Item> items) {
    if (items.first == nullptr && items.count > 0)
        return fail(TF_STATUS_NULL_POINTER, "an array is a null pointer, but has a count");
    if (items.check_each != nullptr) {
        for (const Item& item : std::span(items.first, items.count)) {
            if (const tf_status status = items.check_each(item); status != TF_STATUS_OK) return status;
        }
    }
    return TF_STATUS_OK;
}

template <class Struct>
tf_status check(Fields<Struct> fields) {
    return fields.check(*fields.of);
}

template <class Handle>
tf_status check(IfGiven<Handle> given) {
    return given.handle == nullptr ? TF_STATUS_OK : check(given.handle);
}

/// The first fault. What comes after it is not read.
tf_status check_all(const auto&... arguments) {
    tf_status status = TF_STATUS_OK;
    static_cast<void>((((status = check(arguments)) == TF_STATUS_OK) && ...));
    return status;
}

}  // namespace townsfolk::c
