#pragma once

#include "reading.hpp"
#include "writing.hpp"

namespace townsfolk::godot {

/// One call from a script. Its arguments are read in order.
class Call {
public:
    Call(Instance* object, const GDExtensionConstVariantPtr* arguments)
        : instance(object), next_(arguments) {}

    template <class Handle>
    [[nodiscard]] Handle* self() const {
        return static_cast<Handle*>(instance->handle);
    }
    Variant next() { return Variant::copy_of(*next_++); }
    bool read(auto&... into) { return reader.read(next(), into...); }
    bool check(tf_status status) {
        if (status != TF_STATUS_OK) reader.fault = tf_last_error();
        return status == TF_STATUS_OK;
    }
    /// Godot's `OK`.
    void give() { result = Variant::of_int(0); }
    void give(const auto&... value) { result = variant_of(value...); }

    Instance* instance;
    Reader reader;
    Variant result;

private:
    const GDExtensionConstVariantPtr* next_;
};

/// Of a parameter or a result. A result with no name is an `Error`.
struct Shape {
    const char* name;
    GDExtensionVariantType type;
    const char* class_name;
};

struct Method {
    const char* owner;
    const char* name;
    bool is_static;
    std::vector<Shape> parameters;
    Shape result;
    void (*run)(Call& call);
    const char* help;
};

struct Class {
    const char* name;
    const char* help;
};

inline constexpr const char* constants_class = "Tf";
inline constexpr const char* figures_class = "TfFigures";

struct Constant {
    const char* enumeration;
    const char* name;
    int value;
};

std::vector<Class> generated_classes();
std::vector<Constant> constants();
std::vector<Method> generated_methods();
std::vector<Method> drawing_methods();
void create_world(Call& call);
/// For the methods that are written by hand, since only the generated code knows a struct's fields and an
/// object's class.
bool read_definition(Reader& reader, const Variant& given, tf_world_definition& definition);
Variant object_for(tf_world* world);
Variant dictionary_for(const tf_location& location);
Variant array_for(std::span<const tf_event> events);

/// In the editor: the classes' help, and the add-on's plugin, which the user then need not switch on.
void start_in_editor(std::span<const Class> classes, std::span<const Method> methods);
void stop_in_editor();

}  // namespace townsfolk::godot
