#include "activity_environment.hpp"

namespace townsfolk {

std::optional<Site> ActivityEnvironment::somewhere(BodyIndex who, Range metres, Dice& dice) const {
    const auto spot = locomotion_.somewhere(who, metres.low, metres.high, dice);
    return spot ? std::optional(spot->site()) : std::nullopt;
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

}  // namespace townsfolk
