#pragma once

#include "output/event_queue.hpp"
#include "rule.hpp"
#include "services/spawner.hpp"

namespace townsfolk {

/// Those whose companion, leader or dog dies or is taken away react to it, and then get on with their lives.
class CompanionRule final : public WorldRule {
public:
    CompanionRule(const Clock& clock, const Bodies& bodies, const Movement& movement,
                  const Locomotion& locomotion, NeedsSystem& needs, const StreetRules& street,
                  Spawner& spawner)
        : clock_(clock),
          bodies_(bodies),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          street_(street),
          spawner_(spawner) {
        mourners_.reserve(16);
    }

    /// Whoever had to run first comes back to mourn.
    void tick() {
        if (mourners_.empty() || !clock_.has_just_passed(1000, 1000 / clock_.ticks_per_second)) return;
        std::erase_if(mourners_, [&](const Mourner& mourner) {
            const BodyIndex who = bodies_.find(mourner.who);
            const BodyIndex lost = bodies_.find(mourner.lost);
            if (who == no_body || lost == no_body || !needs_.mind(lost).is_dead || needs_.mind(who).is_dead ||
                clock_.millis() > mourner.until)
                return true;
            const Run& run = needs_.actors()[who].runs[0];
            if (needs_.reactions().is_reacting_to(who, Shock::death)) {
                // A flight that follows at once is no end of it.
                return run.phase == Phase::time && clock_.millis() > run.began + 15'000;
            }
            if ((run.tier < Tier::duty || is_hiding(who)) && !needs_.mind(who).is_inside)
                needs_.reactions().shock(who, Shock::death, movement_.site_of(lost), lost);
            return false;
        });
    }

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

    void archive_resume(auto& a) { archive(a); }
    void archive(auto& a) { a(mourners_); }

private:
    struct Mourner {
        PersonId who, lost;
        Millis until = 0;

        void archive(auto& a) { a(who, lost, until); }
    };

    [[nodiscard]] bool is_hiding(BodyIndex who) const {
        return needs_.reactions().is_reacting_to(who, Shock::trouble) ||
               needs_.reactions().is_reacting_to(who, Shock::refuge) ||
               needs_.reactions().is_reacting_to(who, Shock::body);
    }

    void shock_company(BodyIndex lost, Shock shock) {
        const auto react = [&](BodyIndex who) {
            if (who == lost || needs_.mind(who).is_dead) return;
            needs_.reactions().shock(who, shock, movement_.site_of(lost),
                                     shock == Shock::death ? lost : no_body);
            if (shock == Shock::death && !needs_.mind(who).is_passive)
                mourners_.push_back({bodies_.id_of(who), bodies_.id_of(lost), clock_.millis() + 120'000});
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

    const Clock& clock_;
    const Bodies& bodies_;
    const Movement& movement_;
    const Locomotion& locomotion_;
    NeedsSystem& needs_;
    const StreetRules& street_;
    Spawner& spawner_;
    std::vector<Mourner> mourners_;
};

}  // namespace townsfolk
