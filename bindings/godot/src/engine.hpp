#pragma once

#include <gdextension_interface.h>

#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

// As much of Godot's C interface as the add-on needs.

namespace townsfolk::godot {

struct Engine {
    GDExtensionInterfaceGetProcAddress find = nullptr;
    GDExtensionClassLibraryPtr library = nullptr;
};
inline Engine engine;

/// Each is looked up once.
#define GODOT(Type, name)                                                                           \
    ([] {                                                                                           \
        static const auto entry = reinterpret_cast<GDExtensionInterface##Type>(engine.find(#name)); \
        return entry;                                                                               \
    }())

/// A `String` or a `StringName`.
class Text {
public:
    static Text string(const char* text) { return {GDEXTENSION_VARIANT_TYPE_STRING, text}; }
    static Text name(const char* text) { return {GDEXTENSION_VARIANT_TYPE_STRING_NAME, text}; }
    Text(GDExtensionVariantType type, const char* text);
    Text(const Text&) = delete;
    Text& operator=(const Text&) = delete;
    ~Text();

    [[nodiscard]] void* get() const { return static_cast<void*>(&data_); }

private:
    GDExtensionVariantType type_;
    mutable void* data_ = nullptr;
};

class Variant {
public:
    Variant() = default;
    Variant(Variant&& other) noexcept { data_.swap(other.data_); }
    Variant& operator=(Variant&& other) noexcept {
        data_.swap(other.data_);
        return *this;
    }
    Variant(const Variant&) = delete;
    Variant& operator=(const Variant&) = delete;
    ~Variant();

    static Variant copy_of(GDExtensionConstVariantPtr given);
    static Variant empty(GDExtensionVariantType type);
    /// `value` is laid out as Godot's own of that type.
    static Variant of(GDExtensionVariantType type, const void* value);
    static Variant singleton(const char* name);
    static Variant of_int(std::int64_t value) { return of(GDEXTENSION_VARIANT_TYPE_INT, &value); }
    static Variant of_text(const char* text) {
        return of(GDEXTENSION_VARIANT_TYPE_STRING, Text::string(text).get());
    }

    [[nodiscard]] GDExtensionVariantType type() const;
    template <class T>
    [[nodiscard]] T as(GDExtensionVariantType wanted) const {
        T value{};
        GODOT(GetVariantToTypeConstructor, get_variant_to_type_constructor)(wanted)(&value, get());
        return value;
    }
    /// As `str` would have it.
    [[nodiscard]] std::string text() const;
    /// The packed array itself, so that writing to it copies nothing.
    [[nodiscard]] void* inside() const;

    Variant call(const char* method, const Variant* argument = nullptr) const;
    void resize(std::size_t size) const;
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Variant at(const Variant& key) const;
    void set(const Variant& key, const Variant& value) const;

    [[nodiscard]] void* get() const { return data_.data(); }

private:
    /// All zero is nil.
    mutable std::array<std::uint64_t, 3> data_{};
};

}  // namespace townsfolk::godot
