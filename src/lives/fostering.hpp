#pragma once

#include "town.hpp"

namespace townsfolk {

/// After a death: made-up children who have nobody left at home go to the dead one's friends or kin, or to a
/// neighbour.
void foster_orphans_of(Town& town, PersonIndex dead);
/// After a revival: its made-up children come home.
void fetch_children_of(Town& town, PersonIndex parent);

}  // namespace townsfolk
