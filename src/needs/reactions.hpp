#pragma once

#include "chooser.hpp"

namespace townsfolk {

/// Fear, and the needs that a shock sets off.
class Reactions {
public:
    /// All must outlive it.
    Reactions(const Rules& rules, const ActorEnvironment& environment, Actors& actors, Minds& minds,
              Chooser& chooser)
        : rules_(rules), environment_(environment), actors_(actors), minds_(minds), chooser_(chooser) {}

    /// Sets off the strongest reaction that the person has to what happened at `source`. False if none
    /// starts.
    bool shock(BodyIndex who, Shock shock, Site source, BodyIndex other = no_body);
    bool react(BodyIndex who, Index need, Site source, BodyIndex other = no_body);
    /// The need that `shock` would set off, or `no_index`.
    [[nodiscard]] Index strongest_reaction(BodyIndex who, Shock shock) const;
    [[nodiscard]] bool is_reacting_to(BodyIndex who, Shock shock) const;
    /// The need that `other` would set off by being where it is, or `no_index`.
    [[nodiscard]] Index reaction_to(BodyIndex who, Shock shock, BodyIndex other) const;

    void frighten(BodyIndex who, float fear);
    /// Frightens those within `radius` metres who can see the place, the nearer the more.
    void alarm(Site site, float radius, float fear);

private:
    const Rules& rules_;
    const ActorEnvironment& environment_;
    Actors& actors_;
    Minds& minds_;
    Chooser& chooser_;
};

}  // namespace townsfolk
