#pragma once

#include "rule.hpp"
#include "services/look_rounds.hpp"
#include "services/witnesses.hpp"

namespace townsfolk {

/// Those who are impressed by something form an opinion of the strangers whom they see.
class FirstImpressionRule final : public WorldRule, public Onlooking {
public:
    FirstImpressionRule(const Bodies& bodies, StandingSystem& standing, Witnesses& witnesses)
        : bodies_(bodies), standing_(standing), witnesses_(witnesses) {}

    bool look_round(BodyIndex who) override {
        return standing_.people().is_impressionable(bodies_[who].person);
    }
    void act_on_look(BodyIndex who) override {
        const PersonIndex person = bodies_[who].person;
        if (!standing_.people().is_impressionable(person)) return;
        for (const PersonIndex other : witnesses_.of_body(who, 12)) {
            if (other != person) standing_.opinions().notice(person, other);
        }
    }

private:
    const Bodies& bodies_;
    StandingSystem& standing_;
    Witnesses& witnesses_;
};

}  // namespace townsfolk
