#pragma once

#include "clock.hpp"
#include "maths.hpp"
#include "townsfolk/hazards.hpp"
#include "townsfolk/plans.hpp"
#include "townsfolk/social.hpp"
#include "validation.hpp"

namespace townsfolk {

template <class A>
void archive_of(A& a, Resistance& resistance) {
    a(resistance.type, resistance.amount);
}

/// What the social, standing and hazard systems know of a body. Where a label is none, the role's holds.
struct Character {
    Label faction{};
    Label state{};
    /// Of the activity that has its legs; derived.
    Label activity_state{};
    std::vector<Resistance> resistances{};
    /// Its lasting number in the standing system. A resident's dog has none.
    Index self = no_index;
    /// When it may next start a conversation, and give an order.
    Millis talks_from = 0;
    Millis orders_from = 0;
    /// The last deed that an activity or a line brought about, which does not count again at once.
    Index last_deed = no_index;
    Millis last_deed_at = 0;
    /// It is in a plan that leads into a hazard.
    bool dares = false;

    template <class A>
    void archive(A& a) {
        a(faction, state, resistances, self, talks_from, orders_from, last_deed, last_deed_at, dares);
        a.require(is_time(talks_from) && is_time(last_deed_at));
    }
};

}  // namespace townsfolk
