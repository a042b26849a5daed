#pragma once

namespace townsfolk {

/// A town under one great fire, against the same town in peace.
void compare_town_fire();

}  // namespace townsfolk
