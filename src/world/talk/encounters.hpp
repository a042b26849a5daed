#pragma once

#include "halts.hpp"
#include "line_facts.hpp"
#include "services/attention.hpp"
#include "services/roles.hpp"
#include "services/sight.hpp"
#include "services/troubles.hpp"

namespace townsfolk {

/// Two to four who might talk.
struct Encounter {
    static constexpr Index most = 4;

    std::array<BodyIndex, most> people{};
    Index count = 0;
    /// They have run into each other, and must stop for it.
    bool must_stop = false;
};

/// Finds those who would fall into talk with someone.
class Encounters {
public:
    Encounters(const Bodies& bodies, const Movement& movement, const Locomotion& locomotion,
               const NeedsSystem& needs, const StreetRules& street, const SocialSystem& social,
               const StandingSystem& standing, const SocialProfiles& profiles, const Sight& sight,
               const Attention& attention, const Halts& halts, const LineFacts& facts,
               const Troubles& troubles)
        : bodies_(bodies),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          street_(street),
          social_(social),
          standing_(standing),
          profiles_(profiles),
          sight_(sight),
          attention_(attention),
          halts_(halts),
          facts_(facts),
          troubles_(troubles) {}

    /// Whether it can go on with a talk.
    [[nodiscard]] bool is_at_ease(BodyIndex who) const {
        return is_alive_outdoors(needs_.mind(who)) && !needs_.mind(who).is_passive &&
               !is_engaged(needs_.actors()[who]) && !needs_.minds().is_afraid(who) &&
               !troubles_.is_grim(movement_.site_of(who));
    }

    /// `has_rested` says who may be asked.
    [[nodiscard]] std::optional<Encounter> of(BodyIndex who, Dice& dice, const auto& has_rested) const {
        constexpr float beside = 2.6F;
        if (!has_rested(who) || !is_free(who)) return std::nullopt;
        const Site here = movement_.site_of(who);
        Encounter found{{who}, 1};
        BodyIndex passer_by = no_body;
        const bool greets_strangers = dice.chance(0.1);
        movement_.for_each_near(here, beside, [&](BodyIndex other) {
            const Site there = movement_.site_of(other);
            if (other == who || found.count == Encounter::most || !are_within(here, there, beside) ||
                !has_rested(other) || !is_free(other) || !get_on(who, other) || !sight_.is_clear(here, there))
                return;
            const bool is_known = facts_.are_acquainted(who, other);
            if (locomotion_.leader_of(who) == locomotion_.leader_of(other) ||
                (is_still(who) && is_still(other) &&
                 (is_known || (greets_strangers && !facts_.is_child(who) && !facts_.is_child(other))))) {
                found.people[found.count++] = other;
            } else if (is_known && can_stop(who) && can_stop(other)) {
                passer_by = other;
            }
        });
        if (passer_by != no_body) return Encounter{{who, passer_by}, 2, true};
        return found.count > 1 ? std::optional(found) : std::nullopt;
    }

private:
    [[nodiscard]] bool is_free(BodyIndex who) const {
        const Label state = profiles_.of(who).state;
        return bodies_[who].person != no_person && street_role(street_, needs_, who).speaks &&
               is_at_ease(who) && attention_.of(who) == Attention::Kind::none &&
               (facts_.is_townsperson(who) || social_.content().rules().everybody_talks) &&
               !social_.content().can_gather_in(state) && !profiles_.is_asleep(who);
    }
    [[nodiscard]] bool get_on(BodyIndex who, BodyIndex other) const {
        return !profiles_.are_enemies(who, other) &&
               standing_.opinions().are_on_speaking_terms(bodies_[who].person, bodies_[other].person);
    }
    [[nodiscard]] bool is_still(BodyIndex who) const { return halts_.stands(locomotion_.leader_of(who)); }
    /// Out of the way, and leaving nothing behind.
    [[nodiscard]] bool can_stop(BodyIndex who) const {
        return is_still(who) ||
               (locomotion_.leader_of(who) == who && needs_.actors()[who].runs[0].tier == Tier::routine &&
                movement_.navigator().walkers().can_pause(who));
    }

    const Bodies& bodies_;
    const Movement& movement_;
    const Locomotion& locomotion_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    const SocialSystem& social_;
    const StandingSystem& standing_;
    const SocialProfiles& profiles_;
    const Sight& sight_;
    const Attention& attention_;
    const Halts& halts_;
    const LineFacts& facts_;
    const Troubles& troubles_;
};

}  // namespace townsfolk
