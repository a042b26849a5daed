#pragma once

#include "lives_system.hpp"
#include "locomotion.hpp"
#include "rule.hpp"
#include "services/children.hpp"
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

    AftermathRule(const Clock& clock, const Children& children, const Bodies& bodies, const Places& places,
                  const Movement& movement, const Locomotion& locomotion, const NeedsSystem& needs,
                  const StreetRules& street, const LivesSystem& lives, const Sight& sight,
                  const PlaceAccess& access, Prompts& prompts, Halts& halts, Troubles& troubles)
        : clock_(clock),
          children_(children),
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
    /// Nobody hides or stares through a night that is skipped.
    void on_time_jump() override {
        troubles_.forget_all();
        for (BodyIndex who{0}; who < bodies_.size(); ++who) {
            if (bodies_.is_present(who)) prompts_.calm(who);
        }
    }

    void save(SavedWorld& saved) const override { troubles_.save(saved.wrongs); }
    bool load(const SavedWorld& saved) override {
        troubles_.load(saved.wrongs);
        return true;
    }
    void archive(auto& a) { a(troubles_); }

private:
    /// The first dash may have taken someone out of earshot.
    static constexpr float beyond_reflex = 1.4F;
    static constexpr float at_hand = 3.5F;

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
        if (is_afraid && go_for_child(who)) return;
        // A company keeps together, and a child waits to be fetched.
        if (locomotion_.leader_of(who) != who && !needs_.mind(locomotion_.leader_of(who)).is_passive) return;
        const Need* need = prompts_.need_for(who, Shock::trouble, true);
        const bool is_bold = need != nullptr && need->least_bravery > 0;
        if (!is_bold && !is_afraid) need = prompts_.need_for(who, Shock::commotion, true);
        const bool is_small = children_.is_small(who);
        if (need == nullptr || (!is_bold && is_afraid && !is_small && go_indoors(who, scene))) return;
        const float to_go =
            is_afraid && is_small && children_.has_parent_within(who, 2 * street_.alarm_radius)
                ? 0
                : prompts_.range_of(*need) - distance(here, scene);
        // Newcomers halt where they notice it. To back off would be to walk into those behind, again and
        // again.
        const float near_enough = need->shock == Shock::commotion ? prompts_.range_of(*need) / 3 : 2;
        const Site away =
            to_go < near_enough
                ? here
                : locomotion_.straight_on(who, unit(offset(scene.at, here.at)), to_go).value_or(here);
        const Site goal =
            distance(away, scene) > distance(here, scene) && !access_.is_unsafe(away, {who}) ? away : here;
        if (prompts_.start(who, *need, goal) && is_afraid) take_children(who, goal);
    }

    void take_children(BodyIndex who, Site goal) {
        std::ignore = children_.child_of(who, at_hand, [&](BodyIndex child) {
            const Need* const need = prompts_.need_for(child, Shock::trouble, true);
            if (prompts_.is_doing(child, Shock::trouble)) {
                prompts_.redirect(child, goal);
            } else if (need != nullptr) {
                prompts_.start(child, *need, goal);
            }
            return false;
        });
    }

    bool go_indoors(BodyIndex who, Site scene) {
        const Need* const need = prompts_.need_for(who, Shock::refuge);
        if (need == nullptr || locomotion_.has_company(who) || children_.has_child_within(who, at_hand) ||
            !prompts_.rolls(who, *need, 0))
            return false;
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

    bool go_for_child(BodyIndex who) {
        const Need* const need = prompts_.need_for(who, Shock::child, true);
        const BodyIndex child = children_.child_of(who, 2 * street_.alarm_radius, [&](BodyIndex one) {
            return !are_within(movement_.site_of(one), movement_.site_of(who), at_hand);
        });
        return need != nullptr && child != no_body &&
               prompts_.start(who, *need, movement_.site_of(child), child);
    }

    const Clock& clock_;
    const Children& children_;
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
