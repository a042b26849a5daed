#pragma once

#include <functional>

#include "site.hpp"
#include "townsfolk/tasks.hpp"
#include "walkable.hpp"

namespace townsfolk {

/// Line of sight, by the host's test if it has given one.
class Sight {
public:
    using HostTest = std::function<bool(Location from, Location to)>;

    Sight(const Walkable& walkable, HostTest host_test)
        : walkable_(walkable), host_test_(std::move(host_test)) {}

    [[nodiscard]] bool is_clear(Site from, Site to) const {
        if (!host_test_) return is_clear_in_level(from, to);
        return !are_floors_apart(from, to) &&
               !walkable_.obstacles.blocks_sight(from.location(), to.location()) &&
               host_test_(from.location(), to.location());
    }
    [[nodiscard]] bool is_clear_in_level(Site from, Site to) const {
        return !are_floors_apart(from, to) &&
               !walkable_.ground.is_walled_off(from.location(), to.location()) &&
               !walkable_.obstacles.blocks_sight(from.location(), to.location());
    }
    [[nodiscard]] bool are_floors_apart(Site one, Site other) const {
        return walkable_.ground.surface.are_floors_apart(one, other);
    }
    [[nodiscard]] bool are_within(Site one, Site other, float metres) const {
        return townsfolk::are_within(one, other, metres) && !are_floors_apart(one, other);
    }
    /// It is for the host's own thread alone.
    [[nodiscard]] const HostTest& host_test() const { return host_test_; }
    /// The threads that work may use which tests sight.
    [[nodiscard]] const ParallelFor& threads_of(const ParallelFor& parallel_for) const {
        return host_test_ ? no_threads_ : parallel_for;
    }

private:
    const Walkable& walkable_;
    HostTest host_test_;
    ParallelFor no_threads_;
};

}  // namespace townsfolk
