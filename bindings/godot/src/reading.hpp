#pragma once

#include <concepts>
#include <cstring>
#include <deque>
#include <limits>
#include <memory>

#include "instance.hpp"
#include "townsfolk/townsfolk.h"

namespace townsfolk::godot {

/// Turns a call's variants into C's values, and holds what those point to. False comes with a `fault`.
class Reader {
public:
    std::string fault;

    bool read(const Variant& given, bool& flag) {
        if (given.type() != GDEXTENSION_VARIANT_TYPE_BOOL) return refuse(given, "true or false");
        flag = given.as<std::uint8_t>(GDEXTENSION_VARIANT_TYPE_BOOL) != 0;
        return true;
    }

    template <std::integral Whole>
    bool read(const Variant& given, Whole& whole) {
        if (given.type() != GDEXTENSION_VARIANT_TYPE_INT) return refuse(given, "a whole number");
        const auto value = given.as<std::int64_t>(GDEXTENSION_VARIANT_TYPE_INT);
        whole = static_cast<Whole>(value);
        return sizeof whole == sizeof value || std::in_range<Whole>(value) || refuse(given, "within range");
    }

    template <std::floating_point Real>
    bool read(const Variant& given, Real& real) {
        if (given.type() != GDEXTENSION_VARIANT_TYPE_INT && given.type() != GDEXTENSION_VARIANT_TYPE_FLOAT)
            return refuse(given, "a number");
        real = static_cast<Real>(given.as<double>(GDEXTENSION_VARIANT_TYPE_FLOAT));
        return true;
    }

    bool read(const Variant& given, const char*& text) {
        if (given.type() != GDEXTENSION_VARIANT_TYPE_STRING &&
            given.type() != GDEXTENSION_VARIANT_TYPE_STRING_NAME)
            return refuse(given, "a string");
        text = texts_.emplace_back(given.text()).c_str();
        return true;
    }

    /// A `Vector3` is in Godot's space, where north is -z.
    bool read(const Variant& given, tf_vec2& vector) {
        if (given.type() == GDEXTENSION_VARIANT_TYPE_VECTOR3) {
            const auto space = given.as<std::array<float, 3>>(GDEXTENSION_VARIANT_TYPE_VECTOR3);
            vector = {space[0], 0 - space[2]};
            return true;
        }
        if (given.type() != GDEXTENSION_VARIANT_TYPE_VECTOR2) return refuse(given, "a Vector2 or a Vector3");
        vector = given.as<tf_vec2>(GDEXTENSION_VARIANT_TYPE_VECTOR2);
        return true;
    }

    bool read(const Variant& given, tf_point& point) {
        tf_vec2 vector{};
        const bool is_read = read(given, vector);
        point = {vector.x, vector.y};
        return is_read;
    }

    template <class Handle>
    bool read(const Variant& given, Handle*& handle) {
        const Instance* const instance =
            given.type() == GDEXTENSION_VARIANT_TYPE_OBJECT ? Instance::in(given) : nullptr;
        if (instance == nullptr) return refuse(given, std::string("a ") + Kind<Handle>::name);
        handle = static_cast<Handle*>(instance->handle);
        return true;
    }

    template <class Struct>
        requires std::is_class_v<Struct>
    bool read(const Variant& given, Struct& value) {
        Fields<Struct>::begin(value);
        if (given.type() == GDEXTENSION_VARIANT_TYPE_DICTIONARY) return read_fields(given, value);
        if constexpr (std::is_same_v<Struct, tf_location>) {
            if (given.type() == GDEXTENSION_VARIANT_TYPE_VECTOR3)
                value.height = given.as<std::array<float, 3>>(GDEXTENSION_VARIANT_TYPE_VECTOR3)[1];
            return read(given, value.at);
        }
        return refuse(given, "a dictionary");
    }

    template <class Item>
    bool read(const Variant& given, const Item*& first, std::size_t& count) {
        if (given.type() < GDEXTENSION_VARIANT_TYPE_ARRAY) return refuse(given, "an array");
        count = given.size();
        const auto items = std::make_shared<std::vector<Item>>(count);
        arrays_.push_back(items);
        first = items->data();
        if (std::is_same_v<Item, std::uint8_t> &&
            given.type() == GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY) {
            const auto byte_at =
                GODOT(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const);
            if (count > 0) std::memcpy(static_cast<void*>(items->data()), byte_at(given.inside(), 0), count);
            return true;
        }
        for (std::size_t index = 0; index < count; ++index) {
            if (!read(given.at(Variant::of_int(static_cast<std::int64_t>(index))), (*items)[index]))
                return false;
        }
        return true;
    }

private:
    template <class Struct>
    bool read_fields(const Variant& given, Struct& value) {
        const Variant keys = given.call("keys");
        for (std::size_t index = 0, count = keys.size(); index < count; ++index) {
            const Variant key = keys.at(Variant::of_int(static_cast<std::int64_t>(index)));
            const std::string wanted = key.text();
            bool is_known = false;
            Fields<Struct>::each(value, [&](const char* name, auto&... field) {
                if (name != wanted) return;
                is_known = true;
                if (!read(given.at(key), field...)) fault.insert(0, wanted + ": ");
            });
            if (!is_known) return refuse(key, "a key that this dictionary can have");
            if (!fault.empty()) return false;
        }
        return true;
    }

    bool refuse(const Variant& given, const std::string& wanted) {
        fault = given.text() + " is not " + wanted;
        return false;
    }

    std::deque<std::string> texts_;
    std::vector<std::shared_ptr<void>> arrays_;
};

}  // namespace townsfolk::godot
