#include "engine.hpp"

namespace townsfolk::godot {

Text::Text(GDExtensionVariantType type, const char* text) : type_(type) {
    if (type == GDEXTENSION_VARIANT_TYPE_STRING) {
        GODOT(StringNewWithUtf8Chars, string_new_with_utf8_chars)(get(), text);
    } else {
        GODOT(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)(get(), text);
    }
}

Text::~Text() {
    GODOT(VariantGetPtrDestructor, variant_get_ptr_destructor)(type_)(get());
}

Variant::~Variant() {
    GODOT(VariantDestroy, variant_destroy)(get());
}

Variant Variant::copy_of(GDExtensionConstVariantPtr given) {
    Variant made;
    GODOT(VariantNewCopy, variant_new_copy)(made.get(), given);
    return made;
}

Variant Variant::empty(GDExtensionVariantType type) {
    Variant made;
    GDExtensionCallError error{};
    GODOT(VariantConstruct, variant_construct)(type, made.get(), nullptr, 0, &error);
    return made;
}

Variant Variant::of(GDExtensionVariantType type, const void* value) {
    Variant made;
    GODOT(GetVariantFromTypeConstructor, get_variant_from_type_constructor)(type)(made.get(),
                                                                                  const_cast<void*>(value));
    return made;
}

Variant Variant::singleton(const char* name) {
    void* const object = GODOT(GlobalGetSingleton, global_get_singleton)(Text::name(name).get());
    return of(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<const void*>(&object));
}

GDExtensionVariantType Variant::type() const {
    return GODOT(VariantGetType, variant_get_type)(get());
}

std::string Variant::text() const {
    const Text string = Text::string("");
    GODOT(VariantStringify, variant_stringify)(get(), string.get());
    const auto to_utf8 = GODOT(StringToUtf8Chars, string_to_utf8_chars);
    std::string text(static_cast<std::size_t>(to_utf8(string.get(), nullptr, 0)), ' ');
    to_utf8(string.get(), text.data(), static_cast<GDExtensionInt>(text.size()));
    return text;
}

void* Variant::inside() const {
    return GODOT(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)(type())(get());
}

Variant Variant::call(const char* method, const Variant* argument) const {
    Variant result;
    GDExtensionCallError error{};
    const void* const given = argument == nullptr ? nullptr : argument->get();
    GODOT(VariantCall, variant_call)(get(), Text::name(method).get(), &given, argument == nullptr ? 0 : 1,
                                     result.get(), &error);
    return result;
}

void Variant::resize(std::size_t size) const {
    const Variant wanted = of_int(static_cast<std::int64_t>(size));
    call("resize", &wanted);
}

std::size_t Variant::size() const {
    return static_cast<std::size_t>(call("size").as<std::int64_t>(GDEXTENSION_VARIANT_TYPE_INT));
}

Variant Variant::at(const Variant& key) const {
    Variant found;
    GDExtensionBool is_valid = 0;
    GODOT(VariantGet, variant_get)(get(), key.get(), found.get(), &is_valid);
    return found;
}

void Variant::set(const Variant& key, const Variant& value) const {
    GDExtensionBool is_valid = 0;
    GODOT(VariantSet, variant_set)(get(), key.get(), value.get(), &is_valid);
}

}  // namespace townsfolk::godot
