#pragma once

#include "roles.hpp"

namespace townsfolk {

/// Starts the needs that content gives for a situation which a rule has found.
class Prompts {
public:
    Prompts(NeedsSystem& needs) : needs_(needs) {}

    /// The strongest that it has and is brave enough for, or null. A `must` does not wait for its cooldown.
    [[nodiscard]] const Need* need_for(BodyIndex who, Shock shock, bool must = false) const {
        const Need* strongest = nullptr;
        for (const Index need : needs_.minds().reactions_of(who)) {
            const Need& rule = needs_.rules().needs[need];
            if (rule.shock != shock) continue;
            const Sleep sleep = needs_.minds().sleep_of(who, need);
            if ((sleep == Sleep::awake || (must && sleep == Sleep::cooling)) &&
                (strongest == nullptr || rule.lowest > strongest->lowest))
                strongest = &rule;
        }
        return strongest;
    }
    /// In metres.
    [[nodiscard]] float range_of(const Need& need) const {
        return needs_.rules().pairings[need.pairing].range;
    }
    /// The same `occasion` always falls the same way.
    [[nodiscard]] bool rolls(BodyIndex who, const Need& need, std::uint64_t occasion) const {
        return needs_.chooser().rolls(who, need.pairing, occasion);
    }

    [[nodiscard]] bool can_start(BodyIndex who, const Need& need) const {
        const Proposal proposal = proposal_for(who, need, no_body);
        return proposal.chain != no_index && needs_.actors().judge(who, proposal) == Verdict::accepted;
    }
    /// `goal` is where its step to `safety` leads.
    bool start(BodyIndex who, const Need& need, Site goal, BodyIndex other = no_body) {
        Proposal proposal = proposal_for(who, need, other);
        proposal.goal = goal;
        return proposal.chain != no_index && (need.is_alone || other != no_body) &&
               needs_.actors().propose(who, proposal) == Verdict::accepted;
    }
    [[nodiscard]] bool is_doing(BodyIndex who, Shock shock) const {
        return needs_.reactions().is_reacting_to(who, shock);
    }
    /// Takes its fear away, and ends what it does about violence or a death.
    void calm(BodyIndex who) {
        constexpr std::array passing{Shock::alarm,     Shock::death,   Shock::trouble,    Shock::refuge,
                                     Shock::commotion, Shock::child,   Shock::body,       Shock::wrongdoer,
                                     Shock::witness,   Shock::officer, Shock::bereavement};
        needs_.minds().add_fear(who, -1);
        if (std::ranges::any_of(passing, [&](Shock shock) { return is_doing(who, shock); }))
            needs_.actors().end(who, 0, Ending::interrupted);
    }

    /// For what it is doing already, from the first step.
    void redirect(BodyIndex who, Site goal) { needs_.actors().direct(who, 0, goal, 0); }

private:
    [[nodiscard]] Proposal proposal_for(BodyIndex who, const Need& need, BodyIndex other) const {
        return needs_.chooser().proposal_for(who, need.pairing, {.person = need.is_alone ? no_body : other},
                                             false);
    }

    NeedsSystem& needs_;
};

}  // namespace townsfolk
