#pragma once

#include <array>

#include "route_search.hpp"
#include "site.hpp"

namespace townsfolk {

/// A route by its chief corners, in a fixed amount of memory.
class RouteSketch {
public:
    /// So far along the way between the two that it was made for. It may be a step or two off the ground.
    [[nodiscard]] Site site_at(Site from, Site to, float share) const;
    [[nodiscard]] bool is_barred() const { return is_barred_; }

private:
    friend class Wayfinder;

    struct Corner {
        /// In half metres from the start.
        std::int16_t x = 0, y = 0;
        /// In decimetres above the start.
        std::int16_t rise = 0;
        /// Of the way, in 65535ths.
        std::uint16_t share = 0;
        std::int8_t layer = 0;
    };

    std::array<Corner, 9> corners_{};
    std::uint8_t count_ = 0;
    bool is_barred_ = false;
};

/// Finds routes at once, for those who have no bodies. It minds neither crowds nor closures. Days are planned
/// without obstacles too, so that the same two sites always give the same length; where there is no way at
/// all, the straight line stands in.
class Wayfinder {
public:
    explicit Wayfinder(const Walkable& walkable);

    [[nodiscard]] float metres_between(Site from, Site to) const;
    /// Round obstacles and locked gates. If those leave no way, it stays at `from`.
    [[nodiscard]] RouteSketch sketch(Site from, Site to, PersonIndex who) const;
    /// Sketches hold until this changes.
    [[nodiscard]] std::uint32_t changes() const { return walkable_.obstacles.changes(); }
    /// Like `metres_between`, but nothing where there is no way. With a passer, it minds what is in that
    /// one's way.
    [[nodiscard]] std::optional<float> walk_between(Site from, Site to, const Passer* who = nullptr) const;
    /// Whether obstacles and locks leave no way where the level has one.
    bool is_barred(Site from, Site to, PersonIndex who);
    /// The same, and it remembers nothing, so a long way may be dear.
    [[nodiscard]] bool is_barred_nearby(Site from, Site to, Passer who) const;
    /// Where the way on from `corner` to `to` leaves the way there from `from`. To turn off at that point
    /// spares a walk to the corner and back.
    [[nodiscard]] Site turning_before(Site from, Site corner, Site to) const;

    template <class A>
    void archive(A& a) {
        live_search_.archive_cut(a);
    }

private:
    struct Milestone {
        Site site;
        /// From the start.
        float metres = 0;
    };

    /// With a passer, it minds what is in that one's way, and is false if that leaves none.
    bool find(Site from, Site to, std::vector<Milestone>& route, const Passer* who = nullptr,
              bool minds_cuts = false) const;

    const Walkable& walkable_;
    const Ground& ground_;
    /// With nothing in the way.
    Walkable bare_;
    Traffic no_traffic_;
    // These hold nothing from one call to the next, but for what `is_barred` learns.
    mutable RouteSearch search_, live_search_;
    mutable std::vector<Milestone> route_, onward_;
};

}  // namespace townsfolk
