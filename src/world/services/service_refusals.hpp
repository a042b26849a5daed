#pragma once

#include "lives_system.hpp"
#include "people/bodies.hpp"
#include "roles.hpp"
#include "standing_system.hpp"

namespace townsfolk {

/// Knows who will not serve whom.
class ServiceRefusals {
public:
    ServiceRefusals(const Bodies& bodies, const NeedsSystem& needs, const StreetRules& street,
                    const LivesSystem& lives, const StandingSystem& standing)
        : bodies_(bodies), needs_(needs), street_(street), lives_(lives), standing_(standing) {}

    /// Someone who keeps the place or works at it, and blames the customer; or `no_person`.
    [[nodiscard]] PersonIndex refuser(PlaceIndex place, PersonIndex customer) const {
        const Opinions& opinions = standing_.opinions();
        if (!opinions.may_be_blamed(customer)) return no_person;
        for (BodyIndex who{0}; who < bodies_.size(); ++who) {
            const PersonIndex keeper = bodies_[who].person;
            if (keeper != no_person && needs_.actors()[who].place == place && !needs_.mind(who).is_dead &&
                street_role(street_, needs_, who).is_one_per_place && opinions.blames(keeper, customer))
                return keeper;
        }
        const Census& census = lives_.census();
        for (PersonIndex who{0}; who < census.size() && census.work_of(customer) != place; ++who) {
            if (census[who].work == place && census.is_living(who) && opinions.blames(who, customer))
                return who;
        }
        return no_person;
    }

private:
    const Bodies& bodies_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    const LivesSystem& lives_;
    const StandingSystem& standing_;
};

}  // namespace townsfolk
