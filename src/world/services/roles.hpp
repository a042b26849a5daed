#pragma once

#include "needs_system.hpp"
#include "street_rules.hpp"

namespace townsfolk {

/// The street's side of the role that a body plays.
inline const StreetRole& street_role(const StreetRules& street, const NeedsSystem& needs, BodyIndex who) {
    return street.roles[needs.mind(who).role];
}

inline bool is_alive_outdoors(const Mind& mind) {
    return mind.is_present && !mind.is_inside && !mind.is_dead;
}

/// It could stop for a word with someone.
inline bool is_at_leisure(const NeedsSystem& needs, BodyIndex who) {
    return !needs.mind(who).is_passive && needs.actors()[who].runs[0].tier < Tier::danger;
}

/// The host, or a duty, has it.
inline bool is_engaged(const Actor& actor) {
    return actor.runs[0].tier >= Tier::duty;
}

/// The host has given it a goal, from which only a reflex takes it.
inline bool has_hosts_errand(const Actor& actor) {
    return actor.bookmark.chain == chains::errand || actor.bookmark.chain == chains::last_errand;
}

}  // namespace townsfolk
