#pragma once

#include <cstring>

#include "townsfolk/townsfolk.h"

// A definition grows only at its end, so one from a caller that was built against an earlier header is the
// start of ours.

namespace townsfolk::c {

/// For those that are not all zero.
void set_defaults(tf_path_definition& it);
void set_defaults(tf_road_definition& it);
void set_defaults(tf_place_definition& it);
void set_defaults(tf_zone_definition& it);
void set_defaults(tf_hazards_definition& it);
void set_defaults(tf_social_definition& it);
void set_defaults(tf_needs_person_definition& it);
void set_defaults(tf_needs_definition& it);
void set_defaults(tf_standing_definition& it);
void set_defaults(tf_person_definition& it);
void set_defaults(tf_player_definition& it);
void set_defaults(tf_world_definition& it);

template <class Definition>
Definition default_definition() {
    Definition definition{};
    definition.size = sizeof definition;
    if constexpr (requires { set_defaults(definition); }) set_defaults(definition);
    return definition;
}

template <class Definition>
constexpr bool can_have_size(std::size_t size) {
    return size > 0 && size <= sizeof(Definition) && size % alignof(Definition) == 0;
}

/// While it lives, the pointer is to a whole definition: the caller's, with defaults for what that lacks.
template <class Definition>
class Completed {
public:
    explicit Completed(const Definition*& given) {
        if (given == nullptr) return;
        std::uint32_t size = 0;
        std::memcpy(&size, given, sizeof size);
        if (size == sizeof(Definition) || !can_have_size<Definition>(size)) return;
        whole_ = default_definition<Definition>();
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
