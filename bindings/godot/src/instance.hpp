#pragma once

#include <memory>
#include <utility>

#include "engine.hpp"
#include "looks.hpp"

namespace townsfolk::godot {

/// A C object's class in Godot, and a C struct's fields. Both are generated for each.
template <class Handle>
struct Kind;
template <class Struct>
struct Fields;

/// What stands behind an object of one of the add-on's classes.
struct Instance {
    void* handle = nullptr;
    void (*destroy)(void* handle) = nullptr;
    /// What a world's callbacks need, or all the state of a class that C lacks.
    std::shared_ptr<void> lent{};
    /// How often a world's handles and names may have changed their meaning, as by a load.
    std::int64_t revision = 0;
    LooksCache looks{};

    /// The handle stays, so that the C API can say what became of it.
    void dispose() {
        if (destroy != nullptr) std::exchange(destroy, nullptr)(handle);
        lent.reset();
    }

    /// Null for any other object, and for one that has been freed.
    static Instance* in(const Variant& object) {
        const auto id = GODOT(VariantGetObjectInstanceId, variant_get_object_instance_id)(object.get());
        void* const live = GODOT(ObjectGetInstanceFromId, object_get_instance_from_id)(id);
        if (live == nullptr) return nullptr;
        return static_cast<Instance*>(
            GODOT(ObjectGetInstanceBinding, object_get_instance_binding)(live, engine.library, nullptr));
    }
};

}  // namespace townsfolk::godot
