#pragma once

#include <cstring>

#include "instance.hpp"
#include "townsfolk/townsfolk.h"

// Turns C's values into variants.

namespace townsfolk::godot {

template <class Item>
Variant variant_of(const Item* first, std::size_t count);

template <class T>
Variant variant_of(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        return Variant::of(GDEXTENSION_VARIANT_TYPE_BOOL, &value);
    } else if constexpr (std::is_integral_v<T>) {
        return Variant::of_int(static_cast<std::int64_t>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        const double real = value;
        return Variant::of(GDEXTENSION_VARIANT_TYPE_FLOAT, &real);
    } else if constexpr (std::is_same_v<T, const char*>) {
        return Variant::of_text(value);
    } else if constexpr (std::is_same_v<T, tf_point> || std::is_same_v<T, tf_vec2>) {
        const tf_vec2 vector{static_cast<float>(value.x), static_cast<float>(value.y)};
        return Variant::of(GDEXTENSION_VARIANT_TYPE_VECTOR2, &vector);
    } else if constexpr (std::is_pointer_v<T>) {
        using Own = Kind<std::remove_pointer_t<T>>;
        void* const object =
            GODOT(ClassdbConstructObject, classdb_construct_object)(Text::name(Own::name).get());
        Variant made = Variant::of(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<const void*>(&object));
        *Instance::in(made) = {value, Own::destroy};
        return made;
    } else {
        Variant made = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
        Fields<T>::each(value, [&](const char* name, const auto&... field) {
            made.set(Variant::of_text(name), variant_of(field...));
        });
        return made;
    }
}

template <class Item>
Variant variant_of(const Item* first, std::size_t count) {
    constexpr bool are_bytes = std::is_same_v<Item, std::uint8_t>;
    Variant made = Variant::empty(are_bytes ? GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY
                                            : GDEXTENSION_VARIANT_TYPE_ARRAY);
    made.resize(count);
    if constexpr (are_bytes) {
        const auto byte_at = GODOT(PackedByteArrayOperatorIndex, packed_byte_array_operator_index);
        if (count > 0) std::memcpy(byte_at(made.inside(), 0), first, count);
    } else {
        for (std::size_t index = 0; index < count; ++index)
            made.set(variant_of(index), variant_of(first[index]));
    }
    return made;
}

}  // namespace townsfolk::godot
