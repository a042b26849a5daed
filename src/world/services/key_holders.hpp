#pragma once

#include "belongings.hpp"
#include "lives_system.hpp"
#include "locomotion.hpp"
#include "people/bodies.hpp"
#include "places/places.hpp"
#include "social_profiles.hpp"
#include "townsfolk/obstacles.hpp"

namespace townsfolk {

/// Tells whether someone is of those whom a lock lets through, with a body or without.
class KeyHolders {
public:
    KeyHolders(const People& people, const Bodies& bodies, const Places& places, const Locomotion& locomotion,
               const NeedsSystem& needs, const StreetRules& street, const SocialSystem& social,
               const LivesSystem& lives, const SocialProfiles& profiles, const Belongings& belongings)
        : people_(people),
          bodies_(bodies),
          places_(places),
          locomotion_(locomotion),
          needs_(needs),
          street_(street),
          social_(social),
          lives_(lives),
          profiles_(profiles),
          belongings_(belongings) {}

    /// Companions and dogs get through with their leader.
    [[nodiscard]] bool has_key(Passer who, const LockDefinition& lock) const {
        if (who.body == no_body) who.body = people_.body_of(who.person);
        if (who.body == no_body) return who.person != no_person && has_own_key(who, lock);
        const BodyIndex leader = locomotion_.leader_of(who.body);
        return has_own_key({who.body, bodies_[who.body].person}, lock) ||
               (leader != who.body && has_own_key({leader, bodies_[leader].person}, lock));
    }

    [[nodiscard]] Status check(const LockDefinition& lock) const {
        if (!lock.household.empty() && home_named(lock.household) == no_place)
            return Error{.place = "household",
                         .cause = "\"" + lock.household + "\" is neither a home nor someone who has one"};
        const Result<Index> item = lock.item.empty() ? Index{0} : needs_.content().item_named(lock.item);
        return item ? Status{} : Error{.place = "item", .cause = item.error().cause};
    }

    /// For a body it takes no search by name.
    [[nodiscard]] Label faction_label_of(Passer who) const {
        return who.body != no_body ? profiles_.of(who.body).faction
                                   : Label{social_.content().labels().find(faction_of(who)).value_or(0)};
    }
    [[nodiscard]] std::string_view faction_of(Passer who) const {
        const Label own =
            who.body == no_body ? belongings_.faction_of(who.person) : profiles_.of(who.body).faction;
        if (own != Label{} || who.body != no_body) return social_.content().labels().text_of(own);
        const auto role =
            needs_.vocabulary().roles.find(lives_.census().words()[lives_.census()[who.person].role]);
        return role ? std::string_view(street_.roles[*role].faction) : std::string_view();
    }

private:
    [[nodiscard]] PlaceIndex home_named(std::string_view id) const {
        if (const PlaceIndex place = place_in(places_.find(id)); place != no_place) return place;
        const std::optional<CrowdName> member = people_.find(id);
        return member ? lives_.census().home_of(member->who) : no_place;
    }

    [[nodiscard]] bool has_own_key(Passer who, const LockDefinition& lock) const {
        const PlaceIndex home = lock.household.empty() || who.person == no_person
                                    ? no_place
                                    : lives_.census().home_of(who.person);
        if ((home != no_place && home == home_named(lock.household)) ||
            (!lock.faction.empty() && faction_of(who) == lock.faction))
            return true;
        const auto item = lock.item.empty() ? std::nullopt : needs_.vocabulary().items.find(lock.item);
        return item &&
               (who.body == no_body ? belongings_.items_of(who.person) : needs_.actors()[who.body].items)
                   .has(*item);
    }

    const People& people_;
    const Bodies& bodies_;
    const Places& places_;
    const Locomotion& locomotion_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    const SocialSystem& social_;
    const LivesSystem& lives_;
    const SocialProfiles& profiles_;
    const Belongings& belongings_;
};

}  // namespace townsfolk
