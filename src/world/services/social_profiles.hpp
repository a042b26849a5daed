#pragma once

#include "listener.hpp"
#include "movement.hpp"
#include "people/bodies.hpp"
#include "roles.hpp"
#include "social_system.hpp"
#include "townsfolk/hazards.hpp"

namespace townsfolk {

/// A body's role, faction and state, as the social and hazard systems are to be told them.
class SocialProfiles final : public WorldListener {
public:
    SocialProfiles(const Bodies& bodies, const Movement& movement, const NeedsSystem& needs,
                   const StreetRules& street, SocialSystem& social)
        : bodies_(bodies), movement_(movement), needs_(needs), street_(street), social_(social) {}

    void reserve(Index capacity) { activity_states_.reserve(capacity); }
    void on_content() override;
    void on_body_added(BodyIndex who) override { refresh(who); }
    void on_activity(const Signal& signal) override { refresh(signal.who); }

    /// Without its terrain.
    [[nodiscard]] bool is_asleep(BodyIndex who) const { return state_of(who) == asleep_; }
    [[nodiscard]] Label state_of(BodyIndex who) const {
        return has_activity_state(who)         ? activity_states_[who]
               : bodies_[who].state == Label{} ? role_labels_[needs_.mind(who).role].state
                                               : bodies_[who].state;
    }
    [[nodiscard]] SocialPerson of(BodyIndex who) const;
    /// It views `tags`.
    [[nodiscard]] HazardEntity for_hazards(BodyIndex who, std::array<std::string_view, 2>& tags) const;
    /// Whether its activity gives it a state, as sitting at a campfire does.
    [[nodiscard]] bool has_activity_state(BodyIndex who) const { return activity_states_[who] != Label{}; }
    [[nodiscard]] bool are_enemies(BodyIndex who, BodyIndex other) const {
        return social_.content().has_relations() &&
               social_.content().relation(of(who).faction, of(other).faction) == Relation::hostile;
    }

private:
    struct RoleLabels {
        Label name, faction, state;
    };

    void refresh(BodyIndex who);

    const Bodies& bodies_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    SocialSystem& social_;
    std::vector<RoleLabels> role_labels_;
    std::vector<Label> need_states_;
    PerBody<Label> activity_states_;
    Label asleep_{};
};

}  // namespace townsfolk
