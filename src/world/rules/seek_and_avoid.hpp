#pragma once

#include "locomotion.hpp"
#include "rule.hpp"
#include "services/look_rounds.hpp"
#include "services/voices.hpp"

namespace townsfolk {

/// People go over to those whom they like or follow, give orders to those whom they lead, and keep away from
/// foes.
class SeekAndAvoidRule final : public WorldRule, public Onlooking {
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
    void prepare_look(PersonIndex who, int stage) const override {
        const Opinions& opinions = standing_.opinions();
        if (stage == 0) return opinions.prefetch_for(who);
        const std::span<const Tie> ties = opinions.ties_of(who);
        if (stage == 1) {
            prefetch(&opinions.memory_of(who));
            return prefetch(ties.data());
        }
        for (const Tie& tie : ties) prefetch(&people_[tie.other]);
    }
    bool look_round(BodyIndex who) override {
        const PersonIndex person = bodies_[who].person;
        const Opinions& opinions = standing_.opinions();
        const auto stirs = [&](PersonIndex seen) { return urge_for(who, seen).has_value(); };
        return std::ranges::any_of(opinions.memory_of(person).people(), stirs, &Acquaintance::who) ||
               std::ranges::any_of(opinions.ties_of(person), stirs, &Tie::other);
    }
    void act_on_look(BodyIndex who) override {
        const PersonIndex person = bodies_[who].person;
        const Opinions& opinions = standing_.opinions();
        const auto known = [&] { return opinions.memory_of(person).people(); };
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
    struct Urge {
        Shock shock;
        /// `no_index` to give an order.
        Index need;
    };

    [[nodiscard]] std::optional<Urge> urge_for(BodyIndex who, PersonIndex seen) const {
        const BodyIndex other = people_[seen].body;
        if (other == no_body) return std::nullopt;
        const Site here = movement_.site_of(who);
        const Site there = movement_.site_of(other);
        if (!are_within(here, there, 100)) return std::nullopt;
        const PersonIndex person = bodies_[who].person;
        const Opinions& opinions = standing_.opinions();
        const float strong = standing_.rules().strong;
        const Acquaintance known = opinions.opinion(person, seen);
        if (std::abs(known.lackey) <= strong && known.leadership <= 4 * strong) return std::nullopt;

        const Shock shock = known.lackey < -strong  ? Shock::foe
                            : known.lackey > strong ? Shock::companion
                                                    : Shock::leader;
        // Those who walk together have no need to go over to each other.
        const bool is_with_it =
            shock != Shock::foe && locomotion_.leader_of(who) == locomotion_.leader_of(other);
        if ((is_with_it && !opinions.would_order(person, seen)) || !is_alive_outdoors(needs_.mind(other)) ||
            !is_at_leisure(needs_, who) ||
            (shock != Shock::foe &&
             (!standing_.people().wants_company(person) || opinions.blames(person, seen))))
            return std::nullopt;
        const bool orders = opinions.would_order(person, seen) && clock_.millis() >= orders_from_[who] &&
                            are_within(here, there, talking_range) && voices_.can_say(who);
        const Index need = orders ? no_index : needs_.reactions().reaction_to(who, shock, other);
        return (orders || need != no_index) && sight_.is_clear(here, there) ? std::optional(Urge{shock, need})
                                                                            : std::nullopt;
    }

    void react_to(BodyIndex who, PersonIndex seen) {
        const std::optional<Urge> urge = urge_for(who, seen);
        if (!urge) return;
        if (urge->need == no_index) return give_order(who, seen);
        const BodyIndex other = people_[seen].body;
        const Site there = movement_.site_of(other);
        const bool is_foe = urge->shock == Shock::foe;
        const std::optional<Site> goal =
            is_foe ? locomotion_.straight_on(who, unit(offset(there.at, movement_.site_of(who).at)), 14)
                   : there;
        if (goal && needs_.chooser().prompt(who, urge->need, other, *goal))
            standing_.report(
                {is_foe ? StandingKind::avoided : StandingKind::sought, bodies_[who].person, seen});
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
