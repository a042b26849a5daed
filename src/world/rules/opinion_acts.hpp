#pragma once

#include "rule.hpp"
#include "services/attention.hpp"
#include "services/prompts.hpp"
#include "services/troubles.hpp"
#include "services/witnesses.hpp"
#include "talk/line_facts.hpp"
#include "wording.hpp"

namespace townsfolk {

/// Before a player's eyes, people defer to those whom they think highly of and snub others. Bullies taunt,
/// and carers comfort.
class OpinionActRule final : public WorldRule {
public:
    static constexpr System system = System::standing;

    OpinionActRule(const Clock& clock, const People& people, const Bodies& bodies, const Players& players,
                   const Movement& movement, const Locomotion& locomotion, NeedsSystem& needs,
                   StandingSystem& standing, const Witnesses& witnesses, const Attention& attention,
                   const Troubles& troubles, const LineFacts& facts, const Prompts& prompts)
        : clock_(clock),
          people_(people),
          bodies_(bodies),
          players_(players),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          standing_(standing),
          witnesses_(witnesses),
          attention_(attention),
          troubles_(troubles),
          facts_(facts),
          prompts_(prompts) {}

    void tick() {
        constexpr Millis between_acts = 45'000;
        for (const Player& player :
             clock_.has_just_passed(1000, 700) ? players_.all() : std::span<const Player>()) {
            Shown& last = shown_[player.who];
            if (clock_.millis() >= last.at + between_acts && !troubles_.is_grim(player.site()) &&
                show_one_near(player.site()))
                last.at = clock_.millis();
        }
    }

    void on_standing(const StandingSignal& signal) override {
        const BodyIndex who = people_[signal.who].body;
        if (signal.kind >= StandingKind::sought && signal.kind != StandingKind::wronged && who != no_body)
            shown_[who] = {signal.other, signal.kind, clock_.millis()};
    }
    /// Whom it has lately shown its opinion of, or `no_person`.
    [[nodiscard]] PersonIndex object_of(BodyIndex who) const {
        return clock_.millis() < shown_[who].at + 600'000 ? shown_[who].of : no_person;
    }
    [[nodiscard]] std::string explain(BodyIndex who) const override {
        if (object_of(who) == no_person) return {};
        constexpr std::array<std::string_view, 7> acts{"Sought out ", "Avoided ", "",          "Deferred to ",
                                                       "Snubbed ",    "Taunted ", "Comforted "};
        std::string text(acts[static_cast<std::size_t>(shown_[who].kind) -
                              static_cast<std::size_t>(StandingKind::sought)]);
        standing_.people().append_called(text, shown_[who].of);
        return headed_line("Shows", text + " " + std::to_string((clock_.millis() - shown_[who].at) / 1000) +
                                        " s ago, for the opinion below.");
    }

    void on_body_reset(BodyIndex who) override { shown_.reset(who); }
    void reserve(Index bodies) override { shown_.reserve(bodies); }
    void load_body(BodyIndex who, const SavedCharacter& /*saved*/) override { shown_.reset(who); }
    [[nodiscard]] bool is_valid() const override {
        return shown_.size() >= bodies_.size() && for_all_below(shown_.size(), [&](Index who) {
                   return is_none_or_below(shown_[BodyIndex{who}].of, people_.size());
               });
    }
    void archive_resume(auto& a) { archive(a); }
    void archive(auto& a) { a(shown_); }

private:
    /// For a player, `at` is when it was last shown one.
    struct Shown {
        PersonIndex of;
        StandingKind kind = StandingKind::sought;
        Millis at = -1'000'000;

        void archive(auto& a) {
            a(of, kind, at);
            a.require(kind >= StandingKind::sought && kind <= StandingKind::comforted && is_time(at));
        }
    };
    struct Act {
        BodyIndex who, other;
        Shock shock = Shock::better;
        float worth = 0;
    };

    [[nodiscard]] Act act_towards(BodyIndex who, BodyIndex other) const {
        const PersonIndex person = bodies_[who].person;
        const PersonIndex object = bodies_[other].person;
        const StandingPeople& all = standing_.people();
        const Acquaintance known = standing_.opinions().opinion_on_sight(person, object);
        const float shows = 0.8F * standing_.rules().strong;
        const float seen = (known.respect + known.leadership) / shows;
        const float liking = known.liking() / shows;
        if (standing_.opinions().blames(person, object)) return {};
        if (all.temper(person) == Temper::bully && liking <= 0 && seen + liking <= -0.4F &&
            !facts_.is_child(other))
            return {who, other, Shock::butt, 10};
        const bool is_low = all.mood(object) < -0.2F;
        if (liking >= 0 && !all.is_player(object) &&
            (all.temper(person) == Temper::carer ? seen <= -0.4F || (is_low && liking > 0)
                                                 : is_low && liking > 4))
            return {who, other, Shock::sorrow, 10};
        if (locomotion_.leader_of(who) == locomotion_.leader_of(other) || facts_.is_child(other)) return {};
        if (seen >= 1 && std::abs(liking) < 1) return {who, other, Shock::better, seen};
        return seen + std::min(liking, 0.0F) <= -1 && liking <= 0
                   ? Act{who, other, Shock::lesser, -seen - liking}
                   : Act{};
    }

    [[nodiscard]] bool is_free(BodyIndex who) const {
        return witnesses_.is_alert(who) && !is_engaged(needs_.actors()[who]) &&
               attention_.of(who) == Attention::Kind::none && !needs_.minds().is_afraid(who);
    }

    bool show_one_near(Site player) {
        constexpr float in_view = 15;
        constexpr float passing = 4.5F;
        Act best;
        // In a throng the first few will do.
        int left = 40;
        movement_.for_each_near(player, in_view, [&](BodyIndex who) {
            if (left == 0 || needs_.mind(who).is_passive || !is_free(who) || facts_.is_child(who) ||
                !witnesses_.sees(who, player, in_view))
                return;
            --left;
            movement_.for_each_near(movement_.site_of(who), passing, [&](BodyIndex other) {
                if (other == who || !are_within(movement_.site_of(who), movement_.site_of(other), passing) ||
                    !is_free(other))
                    return;
                const Act act = act_towards(who, other);
                if (act.worth > best.worth && can_do(act)) best = act;
            });
        });
        if (best.worth == 0 || !needs_.chooser().prompt(best.who, number_of(best), best.other, {}))
            return false;
        const PersonIndex person = bodies_[best.who].person;
        standing_.opinions().notice(person, bodies_[best.other].person);
        constexpr std::array kinds{StandingKind::deferred, StandingKind::snubbed, StandingKind::taunted,
                                   StandingKind::comforted};
        standing_.report(
            {kinds[static_cast<std::size_t>(best.shock) - static_cast<std::size_t>(Shock::better)], person,
             bodies_[best.other].person});
        return true;
    }

    [[nodiscard]] Index number_of(const Act& act) const {
        return needs_.rules().pairings[prompts_.need_for(act.who, act.shock)->pairing].need;
    }
    [[nodiscard]] bool can_do(const Act& act) const {
        const Need* const need = prompts_.need_for(act.who, act.shock);
        return need != nullptr && witnesses_.sees(act.who, movement_.site_of(act.other), 10) &&
               needs_.chooser().objection(
                   act.who, needs_.chooser().proposal_for(act.who, need->pairing, {.person = act.other},
                                                          false)) == Miss::none;
    }

    const Clock& clock_;
    const People& people_;
    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    const Locomotion& locomotion_;
    NeedsSystem& needs_;
    StandingSystem& standing_;
    const Witnesses& witnesses_;
    const Attention& attention_;
    const Troubles& troubles_;
    const LineFacts& facts_;
    const Prompts& prompts_;
    PerBody<Shown> shown_;
};

}  // namespace townsfolk
