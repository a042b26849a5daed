#pragma once

#include "locomotion.hpp"
#include "rule.hpp"
#include "services/sight.hpp"
#include "services/voices.hpp"

namespace townsfolk {

/// People go over to those whom they like or follow, give orders to those whom they lead, and keep away from
/// foes.
class SeekAndAvoidRule final : public WorldRule {
public:
    static constexpr System system = System::standing;

    SeekAndAvoidRule(const Clock& clock, const People& people, const Bodies& bodies, const Movement& movement,
                     const Locomotion& locomotion, NeedsSystem& needs, SocialSystem& social,
                     StandingSystem& standing, const Sight& sight, Voices& voices)
        : clock_(clock),
          people_(people),
          bodies_(bodies),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          social_(social),
          standing_(standing),
          sight_(sight),
          voices_(voices) {}

    void on_content() override { order_ = social_.label("order"); }
    void on_body_reset(BodyIndex who) override { orders_from_.reset(who); }
    void on_look_round(BodyIndex who) override {
        const PersonIndex person = bodies_[who].person;
        const Opinions& opinions = standing_.opinions();
        const auto known = [&] { return opinions.memory_of(person).people(); };
        if ((known().empty() && opinions.ties_of(person).empty()) || !is_at_leisure(needs_, who)) return;
        // By number, since reacting can change what it remembers.
        for (std::size_t nth = 0; nth < known().size(); ++nth) react_to(who, known()[nth].who);
        for (const Tie& tie : opinions.ties_of(person)) {
            if (opinions.memory_of(person).find(tie.other) == nullptr) react_to(who, tie.other);
        }
    }

    void reserve(Index bodies) override { orders_from_.reserve(bodies); }
    void save_body(BodyIndex who, SavedCharacter& saved) const override {
        saved.orders_from = orders_from_[who];
    }
    void load_body(BodyIndex who, const SavedCharacter& saved) override {
        orders_from_.reset(who) = saved.orders_from;
    }
    void archive(auto& a) { a(orders_from_); }

private:
    void react_to(BodyIndex who, PersonIndex seen) {
        const BodyIndex other = people_[seen].body;
        if (other == no_body || !is_alive_outdoors(needs_.mind(other))) return;
        const Site here = movement_.site_of(who);
        const Site there = movement_.site_of(other);
        if (!are_within(here, there, 100)) return;
        const Acquaintance known = standing_.opinions().opinion(bodies_[who].person, seen);
        const float strong = standing_.rules().strong;
        if (std::abs(known.lackey) <= strong && known.leadership <= 4 * strong) return;

        const PersonIndex person = bodies_[who].person;
        const Shock shock = known.lackey < -strong  ? Shock::foe
                            : known.lackey > strong ? Shock::companion
                                                    : Shock::leader;
        if (shock != Shock::foe &&
            (!standing_.people().wants_company(person) || standing_.opinions().blames(person, seen)))
            return;
        if (standing_.opinions().would_order(person, known.who) && clock_.millis() >= orders_from_[who] &&
            are_within(here, there, talking_range) && voices_.can_say(who) && sight_.is_clear(here, there))
            return give_order(who, known.who);
        const Index need = needs_.reactions().reaction_to(who, shock, other);
        if (need == no_index || !sight_.is_clear(here, there)) return;
        const std::optional<Site> goal =
            shock == Shock::foe ? locomotion_.straight_on(who, unit(offset(there.at, here.at)), 14) : there;
        if (goal && needs_.chooser().prompt(who, need, other, *goal))
            standing_.report(
                {shock == Shock::foe ? StandingKind::avoided : StandingKind::sought, person, known.who});
    }

    void give_order(BodyIndex who, PersonIndex to) {
        orders_from_[who] = clock_.millis() + (standing_.people().is_player(to) ? 300'000 : 3'600'000);
        if (const PlanRule* const plan = standing_.planner().give_order(bodies_[who].person, to))
            voices_.say(who, people_[to].body, order_, {.plan = plan->topic});
    }

    const Clock& clock_;
    const People& people_;
    const Bodies& bodies_;
    const Movement& movement_;
    const Locomotion& locomotion_;
    NeedsSystem& needs_;
    SocialSystem& social_;
    StandingSystem& standing_;
    const Sight& sight_;
    Voices& voices_;
    Label order_{};
    /// When each may next give an order.
    PerBody<Millis> orders_from_;
};

}  // namespace townsfolk
