#pragma once

#include "townsfolk/moving.hpp"
#include "townsfolk/tasks.hpp"
#include "validation.hpp"

namespace townsfolk {

/// What a world keeps of its definition.
struct WorldSettings {
    std::uint64_t seed = 0;
    double detail = 1;
    int route_budget = 0;
    MovedBy moved_by = MovedBy::library;
    ParallelFor parallel_for;

    /// Links that route searches may look at in one tick.
    [[nodiscard]] int route_budget_for(Index bodies, int ticks_per_second) const {
        return route_budget > 0 ? route_budget
                                : static_cast<int>((4000 + std::int64_t{bodies}) * 30 / ticks_per_second);
    }

    template <class A>
    void archive(A& a) {
        a(seed, route_budget, moved_by);
        a.require(moved_by <= MovedBy::host_navigation && is_within(route_budget, 0, 1e9));
    }
};

}  // namespace townsfolk
