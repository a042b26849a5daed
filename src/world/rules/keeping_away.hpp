#pragma once

#include "commands/command_checks.hpp"
#include "commands/commands.hpp"
#include "locomotion.hpp"
#include "rule.hpp"
#include "services/prompts.hpp"
#include "services/weapons.hpp"
#include "services/wrongs.hpp"
#include "wording.hpp"

namespace townsfolk {

/// People keep their distance from a drawn weapon, and from someone whom they know to have done wrong.
class KeepAwayRule final : public WorldRule {
public:
    static constexpr System system = System::standing;

    KeepAwayRule(const Clock& clock, const Bodies& bodies, const Players& players, const Movement& movement,
                 const Locomotion& locomotion, NeedsSystem& needs, StandingSystem& standing,
                 const Witnesses& witnesses, Prompts& prompts, Weapons& weapons, Wrongs& wrongs)
        : clock_(clock),
          bodies_(bodies),
          players_(players),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          standing_(standing),
          witnesses_(witnesses),
          prompts_(prompts),
          weapons_(weapons),
          wrongs_(wrongs) {}

    Status run(const SetWeapon& command) {
        if (const auto who = person_with_standing(bodies_, "who", command.who); !who) return who.error();
        if (command.aimed_at != PersonId{} &&
            (!bodies_.holds(command.aimed_at) || command.aimed_at == command.who))
            return Error{
                .place = "aimed_at",
                .cause = command.aimed_at == command.who ? "is the same person" : stale_handle().cause};
        const BodyIndex who = body_in(command.who);
        const Weapons::Drawn* const before = weapons_.of(who);
        if (!command.is_drawn) weapons_.put_away(who);
        if (!command.is_drawn || (before != nullptr && before->aimed_at == command.aimed_at)) return {};
        weapons_.draw({who, command.aimed_at, clock_.millis()});
        if (wrongs_.is_someone(bodies_.find(command.aimed_at)) && !needs_.mind(who).is_dead &&
            !needs_.mind(body_in(command.aimed_at)).is_dead)
            wrongs_.commit({"threat", body_in(command.aimed_at), who});
        return {};
    }

    void tick() {
        for (const Weapons::Drawn& weapon :
             clock_.has_just_passed(200) ? weapons_.all() : std::span<const Weapons::Drawn>()) {
            const BodyIndex target = bodies_.find(weapon.aimed_at);
            if (target != no_body) face_weapon(target, weapon.who);
            clear_round(weapon.who, Shock::weapon);
        }
        if (!standing_.opinions().may_any_be_blamed()) return;
        const auto period = static_cast<Index>(clock_.ticks_per_second / 3);
        for (auto row = static_cast<Index>(clock_.ticks % period); row < bodies_.size(); row += period) {
            const BodyIndex who{row};
            if (standing_.opinions().may_be_blamed(bodies_[who].person)) clear_round(who, Shock::wrongdoer);
        }
    }

    void on_body_reset(BodyIndex who) override {
        weapons_.put_away(who);
        retreats_.reset(who);
    }
    void reserve(Index bodies) override { retreats_.reserve(bodies); }
    [[nodiscard]] std::string explain(BodyIndex who) const override {
        return weapons_.of(who) == nullptr
                   ? ""
                   : headed_line("Weapon", "Drawn, so those who see it keep their distance.");
    }

    void save(SavedWorld& saved) const override {
        for (const Weapons::Drawn& weapon : weapons_.all())
            saved.wrongs.weapons.push_back({Index{weapon.who}, weapon.aimed_at, weapon.since});
    }
    bool load(const SavedWorld& saved) override {
        for (const SavedWrongs::Weapon& weapon : saved.wrongs.weapons)
            weapons_.draw({BodyIndex{weapon.who}, weapon.aimed_at, weapon.since});
        return true;
    }
    void load_body(BodyIndex who, const SavedCharacter& /*saved*/) override { retreats_.reset(who); }
    [[nodiscard]] bool is_valid() const override { return retreats_.size() >= bodies_.size(); }
    void archive_resume(auto& a) { a(retreats_); }
    void archive(auto& a) { a(weapons_, retreats_); }

private:
    /// How often it has lately been turned back.
    struct Retreats {
        Millis last = -100'000;
        std::uint8_t count = 0;
        /// It stays back until then, unless the foe goes.
        Millis waits_until = 0;

        void archive(auto& a) {
            a(last, count, waits_until);
            a.require(is_time(last) && is_time(waits_until));
        }
    };
    static constexpr float farthest = 15;

    void face_weapon(BodyIndex who, BodyIndex holder) {
        const Site there = players_.exact_site(holder);
        if (needs_.mind(who).is_passive || !is_alive_outdoors(needs_.mind(holder)) ||
            !witnesses_.sees(who, there, 2 * standing_.rules().witness_range))
            return;
        const Need* const need = prompts_.need_for(who, Shock::aimed_at, true);
        if (need == nullptr || !prompts_.can_start(who, *need)) return;
        const Site here = movement_.site_of(who);
        prompts_.start(who, *need,
                       locomotion_.straight_on(who, unit(offset(there.at, here.at)), prompts_.range_of(*need))
                           .value_or(here),
                       holder);
        needs_.reactions().frighten(who, 1);
    }

    void clear_round(BodyIndex foe, Shock shock) {
        if (!is_alive_outdoors(needs_.mind(foe))) return;
        const Site there = players_.exact_site(foe);
        // In a throng the rest follow a moment later.
        int left = 40;
        movement_.for_each_near(there, farthest, [&](BodyIndex who) {
            const PersonIndex person = bodies_[who].person;
            if (left == 0 || person == no_person || needs_.mind(who).is_passive ||
                locomotion_.leader_of(who) == locomotion_.leader_of(foe))
                return;
            // Grief is stronger.
            if (shock == Shock::wrongdoer &&
                (!standing_.opinions().blames(person, bodies_[foe].person) ||
                 prompts_.is_doing(who, Shock::bereavement) || prompts_.is_doing(who, Shock::death)))
                return;
            left -= keep_away(who, foe, shock) ? 1 : 0;
        });
    }

    /// The graver the wrong, the wider the berth.
    [[nodiscard]] float berth_for(BodyIndex who, BodyIndex foe, const Need& need) const {
        const Acquaintance known = standing_.opinions().earned(bodies_[who].person, bodies_[foe].person);
        const float share = need.shock == Shock::weapon
                                ? 1
                                : std::min(1.0F, 0.4F + 0.4F * std::max(known.blame, known.dread));
        return std::min(farthest, share * prompts_.range_of(need));
    }

    /// True if it has been set moving.
    bool keep_away(BodyIndex who, BodyIndex foe, Shock shock) {
        const Need* const need = prompts_.need_for(who, shock, true);
        if (need == nullptr) return false;
        const Site here = movement_.site_of(who);
        const Site there = players_.exact_site(foe);
        const float berth = berth_for(who, foe, *need);
        const Run& run = needs_.actors()[who].runs[0];
        const bool is_at_it = prompts_.is_doing(who, shock);
        if (is_at_it && !are_within(here, there, berth)) return stay_back(who);
        if (!are_within(here, there, berth) ||
            (is_at_it ? run.phase == Phase::arrival && !are_within(run.goal, there, distance(here, there))
                      : !prompts_.can_start(who, *need)) ||
            !witnesses_.sees(who, there, berth))
            return false;
        Retreats& retreats = retreats_[who];
        const Millis since = clock_.millis() - retreats.last;
        const Trip& trip = movement_.navigator().walkers().trip(who);
        const bool must_pass =
            !is_at_it && trip.order == Order::go_to && length(offset(trip.goal, there.at)) > berth;
        // With no way round, it hurries by in the end.
        if (shock == Shock::wrongdoer && must_pass && retreats.count >= 4 && since < 30'000) return false;
        const std::optional<Site> round = must_pass ? way_round(who, there, berth) : std::nullopt;
        const Site goal = round ? *round : way_back(who, there, berth);
        if (is_at_it) {
            if (distance(goal, here) > 1) prompts_.redirect(who, goal);
            return true;
        }
        if (!prompts_.start(who, *need, goal, foe)) return false;
        retreats = {clock_.millis(),
                    static_cast<std::uint8_t>(since < 30'000 ? std::min(retreats.count + 1, 4) : 1)};
        // Each time that it is turned back again it waits longer, or it would go to and fro.
        if (retreats.count > 1 && !round && (shock == Shock::weapon || !must_pass))
            retreats.waits_until = clock_.millis() + (Millis{10'000} << (2 * (retreats.count - 1)));
        if (shock == Shock::weapon) needs_.reactions().frighten(who, 0.5F);
        if (shock == Shock::wrongdoer)
            standing_.report({StandingKind::avoided, bodies_[who].person, bodies_[foe].person});
        return true;
    }

    bool stay_back(BodyIndex who) {
        Retreats& retreats = retreats_[who];
        if (clock_.millis() >= retreats.waits_until) return false;
        retreats.last = clock_.millis();
        needs_.actors().prolong(who, 1000);
        return false;
    }

    /// A sixth of the way round the foe, on the side that it is bound for.
    [[nodiscard]] std::optional<Site> way_round(BodyIndex who, Site foe, float berth) const {
        const Site here = movement_.site_of(who);
        const Vec2 out = unit(offset(foe.at, here.at));
        const Vec2 route = movement_.navigator().walkers().route_direction(who);
        if (dot(route, out) > 0 || distance(here, foe) < 0.7F * berth) return std::nullopt;
        for (const double side : {1, -1}) {
            const Vec2 turn = to_vec(direction_at(side * (cross(out, route) > 0 ? 65 : -65)));
            const Vec2 way = offset(here.at, moved(foe.at, rotated(out, turn) * (1.5F * berth)));
            const std::optional<Site> spot = locomotion_.straight_on(who, unit(way), length(way));
            if (spot && distance(*spot, foe) > berth && dot(offset(here.at, spot->at), route) > 1 &&
                Segment{to_point(here.at), to_point(spot->at)}.distance_to(to_point(foe.at)) > 0.7F * berth)
                return spot;
        }
        return std::nullopt;
    }

    /// Where it is, if it is cornered.
    [[nodiscard]] Site way_back(BodyIndex who, Site foe, float berth) const {
        const Site here = movement_.site_of(who);
        const Vec2 out = unit(offset(foe.at, here.at), movement_.motions()[who].facing);
        Site best = here;
        for (const double degrees : {0, 70, -70}) {
            const std::optional<Site> spot = locomotion_.straight_on(
                who, rotated(out, to_vec(direction_at(degrees))), berth + 3 - distance(here, foe));
            if (spot && distance(*spot, foe) > distance(best, foe) &&
                dot(offset(here.at, spot->at), out) > -0.5F)
                best = *spot;
            if (distance(best, foe) > berth) break;
        }
        return best;
    }

    const Clock& clock_;
    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    const Locomotion& locomotion_;
    NeedsSystem& needs_;
    StandingSystem& standing_;
    const Witnesses& witnesses_;
    Prompts& prompts_;
    Weapons& weapons_;
    Wrongs& wrongs_;
    PerBody<Retreats> retreats_;
};

}  // namespace townsfolk
