#pragma once

#include <map>
#include <memory>

#include "replies.hpp"
#include "townsfolk/needs.hpp"
#include "townsfolk/snapshots.hpp"
#include "townsfolk/townsfolk.h"
#include "townsfolk/twins.hpp"
#include "townsfolk/world.hpp"

// What a C handle stands for. It is a number in a table and no address, so a destroyed one can be refused.

namespace townsfolk::c {

struct Object {
    Object() = default;
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    virtual ~Object() = default;

    /// Tells the kinds apart.
    const void* kind = nullptr;
    /// By the function that made each.
    std::map<const void*, Reply> replies;
};

/// Its own, or else a view of a world's.
struct AnyStanding {
    std::optional<Standing> own;
    const tf_world* world = nullptr;
};

Content held_by(const tf_content*);
Level held_by(const tf_level*);
World held_by(const tf_world*);
Needs held_by(const tf_needs*);
Social held_by(const tf_social*);
AnyStanding held_by(const tf_standing*);
Lives held_by(const tf_lives*);
Hazards held_by(const tf_hazards*);
SnapshotServer held_by(const tf_snapshot_server*);
Twins held_by(const tf_twins*);

template <class Handle>
struct Holder final : Object {
    using Value = decltype(held_by(static_cast<Handle*>(nullptr)));

    explicit Holder(Value made) : value(std::move(made)) { kind = &own_kind; }

    Value value;
    inline static char own_kind = 0;
};

void* enter(std::unique_ptr<Object> object);
/// Null if there is none.
Object* find_object(const void* handle);
void erase_object(const void* handle);
Reply& reply_of_thread();

template <class Handle>
Holder<Handle>* find(const Handle* handle) {
    Object* const object = find_object(handle);
    return object != nullptr && object->kind == &Holder<Handle>::own_kind
               ? static_cast<Holder<Handle>*>(object)
               : nullptr;
}

}  // namespace townsfolk::c
