#pragma once

#include "rule.hpp"
#include "services/spawner.hpp"

namespace townsfolk {

/// Those whose companion, leader or dog dies or is taken away react to it, and then get on with their lives.
class CompanionRule final : public WorldRule {
public:
    CompanionRule(const Bodies& bodies, const Movement& movement, const Locomotion& locomotion,
                  NeedsSystem& needs, const StreetRules& street, Spawner& spawner)
        : bodies_(bodies),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          street_(street),
          spawner_(spawner) {}

    void on_activity(const Signal& signal) override {
        const bool is_news = signal.kind == SignalKind::started || signal.kind == SignalKind::go_inside;
        if (!is_news || !locomotion_.has_company(signal.who)) return;
        if (needs_.mind(signal.who).is_dead) {
            shock_company(signal.who, Shock::death);
            spawner_.leave_company(signal.who);
        } else if (signal.kind == SignalKind::go_inside &&
                   needs_.actors()[signal.who].runs[0].chain == chains::go_in) {
            leave_at_the_door(signal.who);
        }
    }
    void on_removing_body(BodyIndex who) override { shock_company(who, Shock::parting); }

private:
    void shock_company(BodyIndex lost, Shock shock) {
        const auto react = [&](BodyIndex who) {
            if (who != lost && !needs_.mind(who).is_dead)
                needs_.reactions().shock(who, shock, movement_.site_of(lost),
                                         shock == Shock::death ? lost : no_body);
        };
        react(locomotion_.leader_of(lost));
        locomotion_.for_each_follower(locomotion_.leader_of(lost), react);
    }

    /// It has been sent in to stay, and only a dog would wait for that.
    void leave_at_the_door(BodyIndex who) {
        if (bodies_.is_of_crowd(who)) return;
        for (BodyIndex leaves = who; leaves != no_body;) {
            leaves = no_body;
            locomotion_.for_each_follower(who, [&](BodyIndex follower) {
                if (street_role(street_, needs_, who).leads != needs_.mind(follower).role) leaves = follower;
            });
            if (leaves != no_body) spawner_.leave_company(leaves);
        }
    }

    const Bodies& bodies_;
    const Movement& movement_;
    const Locomotion& locomotion_;
    NeedsSystem& needs_;
    const StreetRules& street_;
    Spawner& spawner_;
};

}  // namespace townsfolk
