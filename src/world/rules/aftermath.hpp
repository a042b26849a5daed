#pragma once

#include "lives_system.hpp"
#include "locomotion.hpp"
#include "rule.hpp"
#include "services/place_access.hpp"
#include "services/prompts.hpp"
#include "services/troubles.hpp"
#include "talk/halts.hpp"

namespace townsfolk {

/// After the reflex, the timid run on, go indoors or hide, the bold watch from afar, and parents go for their
/// children. Newcomers hang back.
class AftermathRule final : public WorldRule {
public:
    static constexpr System system = System::needs;

    AftermathRule(const Clock& clock, const People& people, const Bodies& bodies, const Places& places,
                  const Movement& movement, const Locomotion& locomotion, const NeedsSystem& needs,
                  const StreetRules& street, const LivesSystem& lives, const Sight& sight,
                  const PlaceAccess& access, Prompts& prompts, Halts& halts, Troubles& troubles)
        : clock_(clock),
          people_(people),
          bodies_(bodies),
          places_(places),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          street_(street),
          lives_(lives),
          sight_(sight),
          access_(access),
          prompts_(prompts),
          halts_(halts),
          troubles_(troubles) {}

    void tick() {
        if (troubles_.scenes().empty()) return;
        troubles_.forget_the_past();
        // Each person once a second, and each tick its share of them.
        const auto slices = static_cast<Index>(clock_.ticks_per_second);
        for (const Troubles::Scene& scene : troubles_.scenes()) {
            movement_.for_each_near(scene.site, beyond_reflex * street_.alarm_radius, [&](BodyIndex who) {
                if ((who + clock_.ticks) % slices == 0) react(who, scene.site);
            });
        }
    }
    void on_skip() override { troubles_.forget_all(); }

    void save(SavedWorld& saved) const override { troubles_.save(saved.wrongs); }
    bool load(const SavedWorld& saved) override {
        troubles_.load(saved.wrongs);
        return true;
    }
    void archive(auto& a) { a(troubles_); }

private:
    /// The first dash may have taken someone out of earshot.
    static constexpr float beyond_reflex = 1.4F;

    void react(BodyIndex who, Site scene) {
        const Mind& mind = needs_.mind(who);
        const Actor& actor = needs_.actors()[who];
        const Site here = movement_.site_of(who);
        if (!is_alive_outdoors(mind) || mind.is_passive || !street_role(street_, needs_, who).speaks ||
            !sight_.are_within(here, scene, beyond_reflex * street_.alarm_radius))
            return;
        if (prompts_.is_doing(who, Shock::trouble) || prompts_.is_doing(who, Shock::commotion))
            halts_.turn_to(who, scene);
        const bool is_afraid = needs_.minds().is_afraid(who);
        // Whoever has no reflex has none of this either.
        if (is_engaged(actor) || has_hosts_errand(actor) ||
            needs_.reactions().strongest_reaction(who, Shock::alarm) == no_index ||
            (!is_afraid && !(are_within(here, scene, street_.alarm_radius) && sight_.is_clear(here, scene))))
            return;
        if (is_afraid && go_for_child(who, scene)) return;
        // A company keeps together, and a child waits to be fetched.
        if (locomotion_.leader_of(who) != who && !needs_.mind(locomotion_.leader_of(who)).is_passive) return;
        const Need* need = prompts_.need_for(who, Shock::trouble, true);
        const bool is_bold = need != nullptr && need->least_bravery > 0;
        if (!is_bold && !is_afraid) need = prompts_.need_for(who, Shock::commotion, true);
        if (need == nullptr ||
            (!is_bold && is_afraid && !is_small(bodies_[who].person) && go_indoors(who, scene)))
            return;
        const float to_go = is_afraid && is_small(bodies_[who].person) && is_being_fetched(who)
                                ? 0
                                : prompts_.range_of(*need) - distance(here, scene);
        const std::optional<Site> goal =
            to_go < 2 ? here : locomotion_.straight_on(who, unit(offset(scene.at, here.at)), to_go);
        prompts_.start(
            who, *need,
            goal && distance(*goal, scene) > distance(here, scene) && !access_.is_unsafe(*goal, {who})
                ? *goal
                : here);
    }

    bool go_indoors(BodyIndex who, Site scene) {
        const Need* const need = prompts_.need_for(who, Shock::refuge);
        if (need == nullptr || locomotion_.has_company(who) || !prompts_.rolls(who, *need, 0)) return false;
        const Site here = movement_.site_of(who);
        const PlaceIndex door = places_.doors().nearest_door(
            here, prompts_.range_of(*need),
            [this, who, &scene](PlaceIndex place) { return is_refuge(who, place, scene); });
        return door != no_place && prompts_.start(who, *need, places_.doors().front_of(door));
    }

    [[nodiscard]] bool is_refuge(BodyIndex who, PlaceIndex place, Site scene) const {
        const Site here = movement_.site_of(who);
        const Site front = places_.doors().front_of(place);
        const bool may_enter = places_.doors().is_home(place)
                                   ? lives_.census().home_of(bodies_[who].person) == place
                                   : needs_.is_open(place);
        return may_enter && dot(offset(here.at, front.at), offset(scene.at, here.at)) > 0 &&
               !access_.is_shut(place, {who}) && !access_.is_door_unsafe(place, {who});
    }

    [[nodiscard]] bool is_small(PersonIndex who) const {
        constexpr int fends_for_itself = 12;
        return lives_.census().has(who) && lives_.census()[who].age < fends_for_itself;
    }
    [[nodiscard]] bool is_being_fetched(BodyIndex child) const {
        return std::ranges::any_of(lives_.census().ties_of(bodies_[child].person), [&](const Tie& tie) {
            const BodyIndex parent = people_[tie.other].body;
            return lives_.census().words()[tie.kind] == "parent" && parent != no_body &&
                   is_alive_outdoors(needs_.mind(parent)) &&
                   are_within(movement_.site_of(parent), movement_.site_of(child), 2 * street_.alarm_radius);
        });
    }

    bool go_for_child(BodyIndex who, Site scene) {
        for (const Tie& tie : lives_.census().ties_of(bodies_[who].person)) {
            const BodyIndex child = people_[tie.other].body;
            if (child == no_body || lives_.census().words()[tie.kind] != "child" || !is_small(tie.other) ||
                !is_alive_outdoors(needs_.mind(child)))
                continue;
            const Site there = movement_.site_of(child);
            const Need* const need = prompts_.need_for(who, Shock::child, true);
            if (need != nullptr && are_within(there, scene, 2 * street_.alarm_radius) &&
                !are_within(there, movement_.site_of(who), 3))
                return prompts_.start(who, *need, there, child);
        }
        return false;
    }

    const Clock& clock_;
    const People& people_;
    const Bodies& bodies_;
    const Places& places_;
    const Movement& movement_;
    const Locomotion& locomotion_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    const LivesSystem& lives_;
    const Sight& sight_;
    const PlaceAccess& access_;
    Prompts& prompts_;
    Halts& halts_;
    Troubles& troubles_;
};

}  // namespace townsfolk
