#pragma once

#include <cstring>

#include "argument_checks.hpp"

// A definition grows only at its end, so one from a caller that was built against an earlier header is the
// start of ours.

namespace townsfolk::c {

// For those that are converted by hand, and are not all zero. The others have their C++ structs' defaults.
void set_defaults(tf_place_definition& it);
void set_defaults(tf_mesh_definition& it);
void set_defaults(tf_interest_definition& it);
void set_defaults(tf_person_definition& it);
void set_defaults(tf_player_definition& it);
void set_defaults(tf_world_definition& it);

template <class Definition>
using SetDefaults = std::type_identity_t<void (*)(Definition&)>;

template <class Definition>
Definition default_definition(SetDefaults<Definition> set) {
    Definition definition{};
    definition.size = sizeof definition;
    set(definition);
    return definition;
}

template <class Definition>
constexpr bool can_have_size(std::size_t size) {
    return size > 0 && size <= sizeof(Definition) && size % alignof(Definition) == 0;
}

template <class Definition>
tf_status begin_definition(Definition* definition, std::size_t size, SetDefaults<Definition> set) {
    if (definition == nullptr) return check(definition);
    if (!can_have_size<Definition>(size))
        return fail(TF_STATUS_BAD_SIZE, "the definition's size is not one that this version knows");
    auto whole = default_definition<Definition>(set);
    whole.size = static_cast<std::uint32_t>(size);
    std::memcpy(definition, &whole, size);
    return TF_STATUS_OK;
}

/// While it lives, the pointer is to a whole definition: the caller's, with defaults for what that lacks.
template <class Definition>
class Completed {
public:
    Completed(const Definition*& given, SetDefaults<Definition> set) {
        if (given == nullptr) return;
        std::uint32_t size = 0;
        std::memcpy(&size, given, sizeof size);
        if (size == sizeof(Definition) || !can_have_size<Definition>(size)) return;
        whole_ = default_definition<Definition>(set);
        std::memcpy(&whole_, given, size);
        whole_.size = sizeof(Definition);
        given = &whole_;
    }
    Completed(const Completed&) = delete;
    Completed& operator=(const Completed&) = delete;

private:
    Definition whole_{};
};

}  // namespace townsfolk::c
