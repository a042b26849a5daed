#include "activity_environment.hpp"
#include "places/queue_line.hpp"

namespace townsfolk {

std::optional<Site> ActivityEnvironment::somewhere(BodyIndex who, Range metres, Dice& dice) const {
    const auto spot = locomotion_.somewhere(where(who), metres.low, metres.high, dice);
    return spot ? std::optional(spot->site()) : std::nullopt;
}

/// Each that is tried is rid of the stretches that it would walk there and back. The first that goes straight
/// on at `start` will do.
ActorEnvironment::Corners ActivityEnvironment::round_from(BodyIndex who, Site start, Range metres,
                                                          std::uint64_t seed) const {
    constexpr int tries = 12;
    Corners best;
    bool has_loop = false;
    for (int nth = 0; nth < tries; ++nth) {
        Dice dice(seed, Purpose::route, bodies_[who].person, nth);
        const auto one = locomotion_.somewhere(start, metres.low, metres.high, dice);
        const auto other = locomotion_.somewhere(start, metres.low, metres.high, dice);
        if (!one || !other) continue;
        // Where the streets make no loop, there and back is all that there is.
        if (!best.front()) best = {one->site(), other->site(), start};
        if (movement_.walkable().ground.surface.is_hosts()) break;
        const Site first = wayfinder_.turning_before(start, one->site(), other->site());
        const Site second = wayfinder_.turning_before(first, other->site(), start);
        if (std::min({distance(start, first), distance(first, second), distance(second, start)}) <
            metres.low / 2)
            continue;
        if (std::max(distance(start, first), distance(start, second)) < metres.low) continue;
        if (are_within(wayfinder_.turning_before(second, start, first), start, 4))
            return {first, second, start};
        if (!std::exchange(has_loop, true)) best = {first, second, start};
    }
    return best;
}

bool ActivityEnvironment::is_at(BodyIndex who, Site site, float metres) const {
    // The goal is the ground nearest the site, which on its own ground only the host knows.
    return needs_.mind(who).is_passive || movement_.moved_by(who) == MovedBy::host_navigation ||
           distance(where(who), site) <= metres ||
           (length(offset(where(who).at, movement_.navigator().walkers().trip(who).goal)) <= metres &&
            !movement_.walkable().is_covered(site, {who}));
}

float ActivityEnvironment::company_at(BodyIndex who, PlaceIndex place) const {
    const PersonIndex person = bodies_[who].person;
    if (person == no_person || standing_.opinions().memory_of(person).people().empty()) return 0;
    float best = 0;
    for (const SlotUse& slot : needs_.actors().occupancy()[place].slots) {
        if (!slot.is_taken()) continue;
        const float pull = standing_.opinions().opinion(person, bodies_[slot.owner].person).lackey /
                           standing_.rules().strong;
        if (pull <= -1) return pull;
        best = std::max(best, pull);
    }
    return best;
}

Access ActivityEnvironment::access_of(BodyIndex who, PlaceIndex place) const {
    // Those who are called for help go as near as they can.
    const bool is_unsafe =
        !needs_.place_offers()[place].is_call() && !is_safe(who, needs_.actors().layouts()[place].front());
    return is_unsafe ? Access::unsafe : access_.access_of(who, place);
}

float ActivityEnvironment::walking_distance(BodyIndex who, Site site) const {
    if (movement_.moved_by(who) == MovedBy::host_navigation) return distance(where(who), site);
    return wayfinder_.walk_between(where(who), site).value_or(1e9F);
}

Index ActivityEnvironment::lay_queue(const PlaceLayout& layout, std::span<Site> sites) const {
    const Walkable& walkable = movement_.walkable();
    return walkable.ground.surface.is_hosts() ? ActorEnvironment::lay_queue(layout, sites)
                                              : lay_queue_on(walkable, layout, sites);
}

Site ActivityEnvironment::waiting_spot(BodyIndex who, const PlaceLayout& layout, Index /*ahead*/) const {
    return out_of_the_way(movement_.walkable(), layout, where(who));
}

bool ActivityEnvironment::meets_queue(BodyIndex who, PlaceIndex place) const {
    constexpr float near = 2;
    bool meets = false;
    movement_.for_each_near(where(who), near, [&](BodyIndex other) {
        const Run& run = needs_.actors()[other].runs[0];
        meets = meets ||
                (run.phase == Phase::queue && run.target.place == place &&
                 movement_.navigator().walkers().trip(other).order == Order::stand &&
                 is_within(other, where(who), near) && sight_.is_clear_in_level(where(who), where(other)));
    });
    return meets;
}

}  // namespace townsfolk
