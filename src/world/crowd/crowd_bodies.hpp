#pragma once

#include "outing.hpp"
#include "services/spawner.hpp"

namespace townsfolk {

/// Gives an outing its bodies and their orders, and takes them away.
class CrowdBodies {
public:
    CrowdBodies(std::uint64_t seed, const Clock& clock, const Surface& surface, const Places& places,
                const Bodies& bodies, const Movement& movement, Locomotion& locomotion, NeedsSystem& needs,
                const StreetRules& street, const Census& census, Spawner& spawner, EventQueue& events)
        : seed_(seed),
          clock_(clock),
          surface_(surface),
          places_(places),
          bodies_(bodies),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          street_(street),
          census_(census),
          spawner_(spawner),
          events_(events) {}

    /// After the content has changed, or a load.
    void apply_content();
    /// A new world's first crowd comes without events.
    void set_announced(bool is_announced) { is_announced_ = is_announced; }
    /// Fills in the bodies that the outing lacks. `door` is the place that they come out of, if any.
    void embody(Outing& outing, const Spot& spot, PlaceIndex door);
    /// Takes a body from the street, with an event of this kind.
    void disembody(BodyIndex who, WalkEvent::Kind kind, PlaceIndex door = no_place);

    /// An event about one that stays.
    void announce(BodyIndex who, WalkEvent::Kind kind, PlaceIndex door) {
        events_.add_walk(bodies_.id_of(who), kind, places_.id_of(door));
    }
    /// Has them walk together, in its role and at its pace, to its goal or as is done there.
    void give_orders(const Outing& outing);
    /// Whether its leader is still bound for the goal, and no hazard bars the way.
    [[nodiscard]] bool is_on_its_way(const Outing& outing) const;
    [[nodiscard]] bool is_held_up(BodyIndex who) const {
        return length(movement_.motions()[who].velocity) < 0.3F;
    }
    /// Whether a body could appear there without landing on another.
    [[nodiscard]] bool has_room_at(Site site) const;
    [[nodiscard]] bool has_arrived(BodyIndex who) const;
    /// About once a second, while it stays: has its leader use the place, or go on using it.
    void keep_busy(const Outing& outing);
    /// One who hurries also drops what it has been at for long.
    void set_haste(const Outing& outing, Haste haste);

    /// The role of this name if content has it, or else one that will do for anybody; `no_index` if none
    /// will.
    [[nodiscard]] Index role_or_plain(std::string_view name) const;
    [[nodiscard]] std::string_view name_of_role(Index role) const { return needs_.vocabulary().roles[role]; }
    /// Fills in the role, routine and need of a stay out of doors. `doing` may be null.
    void set_stay(Goal& goal, std::string_view role, const Doing* doing) const;

    [[nodiscard]] bool is_engaged(BodyIndex who) const { return townsfolk::is_engaged(needs_.actors()[who]); }
    [[nodiscard]] bool has_engaged(const Outing& outing) const {
        return outing.has_body_that([&](BodyIndex who) { return is_engaged(who); });
    }
    /// By the host or a plan, and not merely by a fright.
    [[nodiscard]] bool is_called_away(BodyIndex who) const {
        return is_engaged(who) && needs_.actors()[who].runs[0].tier != Tier::danger;
    }
    [[nodiscard]] bool is_dead(BodyIndex who) const { return needs_.mind(who).is_dead; }
    /// It is dead, or no longer walks with the leader, or the leader is dead.
    [[nodiscard]] bool has_fallen_out(BodyIndex who, BodyIndex leader) const {
        return is_dead(who) || is_dead(leader) || locomotion_.leader_of(who) != leader;
    }
    [[nodiscard]] Site site_of(BodyIndex who) const { return movement_.site_of(who); }

private:
    void regroup(const Outing& outing);
    void part_from_company(BodyIndex who);
    [[nodiscard]] float pace_of(const Outing& outing) const;
    [[nodiscard]] Index need_to_meet(BodyIndex who, const Goal& goal) const;

    std::uint64_t seed_;
    const Clock& clock_;
    const Surface& surface_;
    const Places& places_;
    const Bodies& bodies_;
    const Movement& movement_;
    Locomotion& locomotion_;
    NeedsSystem& needs_;
    const StreetRules& street_;
    const Census& census_;
    Spawner& spawner_;
    EventQueue& events_;
    bool is_announced_ = true;
    /// Chains: to the goal, and to wait about at a place.
    Index trip_ = 0, linger_ = 0;
    Index plain_role_ = no_index;
};

}  // namespace townsfolk
