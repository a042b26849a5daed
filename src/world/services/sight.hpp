#pragma once

#include <functional>

#include "ground.hpp"
#include "site.hpp"

namespace townsfolk {

/// Line of sight, by the host's test if it has given one.
class Sight {
public:
    using HostTest = std::function<bool(Location from, Location to)>;

    Sight(const Ground& ground, HostTest host_test) : ground_(ground), host_test_(std::move(host_test)) {}

    [[nodiscard]] bool is_clear(Site from, Site to) const {
        if (from.layer != to.layer) return false;
        return host_test_ ? host_test_(from.location(), to.location())
                          : ground_.has_sight(from.location(), to.location());
    }
    /// It is for the host's own thread alone.
    [[nodiscard]] const HostTest& host_test() const { return host_test_; }

private:
    const Ground& ground_;
    HostTest host_test_;
};

}  // namespace townsfolk
