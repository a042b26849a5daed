#pragma once

#include "outing.hpp"
#include "services/spawner.hpp"

namespace townsfolk {

/// Gives an outing its bodies, takes them away, and sends them indoors.
class CrowdBodies {
public:
    CrowdBodies(std::uint64_t seed, const Clock& clock, const Surface& surface, const Places& places,
                const Bodies& bodies, const Movement& movement, Locomotion& locomotion, NeedsSystem& needs,
                const StreetRules& street, Spawner& spawner, EventQueue& events)
        : seed_(seed),
          clock_(clock),
          surface_(surface),
          places_(places),
          bodies_(bodies),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          street_(street),
          spawner_(spawner),
          events_(events) {}

    /// A new world's first crowd comes without events.
    void set_announced(bool is_announced) { is_announced_ = is_announced; }
    /// Fills in the outing's `bodies`. `door` is the place that they come out of, if any.
    void embody(Outing& outing, const Spot& spot, PlaceIndex door);
    /// Takes a body from the street, unseen.
    void disembody(BodyIndex who);
    void send_in(BodyIndex who, Site door);

    /// Undoes `send_in`.
    void call_back(BodyIndex who) { needs_.actors().set_routine(who, needs_.routine_of(who, false)); }
    [[nodiscard]] bool is_going_in(BodyIndex who) const;
    [[nodiscard]] bool has_engaged(const Outing& outing) const {
        return outing.has_body_that([&](BodyIndex who) { return is_engaged(needs_.actors()[who]); });
    }
    [[nodiscard]] Site site_of(BodyIndex who) const { return movement_.site_of(who); }
    [[nodiscard]] Vec2 facing_of(BodyIndex who) const { return movement_.motions()[who].facing; }

private:
    std::uint64_t seed_;
    const Clock& clock_;
    const Surface& surface_;
    const Places& places_;
    const Bodies& bodies_;
    const Movement& movement_;
    Locomotion& locomotion_;
    NeedsSystem& needs_;
    const StreetRules& street_;
    Spawner& spawner_;
    EventQueue& events_;
    bool is_announced_ = true;
};

}  // namespace townsfolk
