#pragma once

#include <map>
#include <optional>
#include <vector>
#include "hazard_system.hpp"
#include "places/wayfinder.hpp"

namespace townsfolk {

/// Finds the way out of a hazard. The ground round each zone is searched once, however many are in it.
class HazardExits {
public:
    HazardExits(const Ground& ground, const HazardSystem& hazards, const Wayfinder& wayfinder)
        : ground_(ground), hazards_(hazards), wayfinder_(wayfinder) {}

    /// The ground that is clear of every zone and nearest on foot.
    [[nodiscard]] std::optional<Site> nearest(Site from, Passer who);

private:
    [[nodiscard]] std::optional<Spot> clear_ground_near(Point point, Floor floor, double metres,
                                                        double berth) const;
    [[nodiscard]] bool leads_back_in(Site from, Site to) const;
    [[nodiscard]] std::optional<Site> nook_near(Site from, Passer who) const;
    const std::vector<Spot>& round(const Zone& zone);

    const Ground& ground_;
    const HazardSystem& hazards_;
    const Wayfinder& wayfinder_;
    /// By the zone's serial, for as long as the number of zones and their last serial are these.
    std::map<std::uint32_t, std::vector<Spot>> known_;
    std::array<std::uint32_t, 2> zones_known_{};
    /// Only within `nearest`.
    std::vector<std::pair<float, Index>> by_distance_;
};

}  // namespace townsfolk
