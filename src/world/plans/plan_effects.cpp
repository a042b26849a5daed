#include "plan_effects.hpp"

namespace townsfolk {

void PlanEffects::apply(const ActivePlan& plan, const PlanRule& rule) {
    const PlanEffect& effect = rule.effect;
    if (!effect.state.empty()) needs_.set_state(effect.state, effect.state_value);
    if (plan.artefact != 0) hazards_.collect(plan.artefact);
    // A long skip would otherwise raise events without end.
    constexpr std::size_t most_events = 1000;
    if (!effect.event.empty() && events_.pending().raised.size() < most_events) {
        events_.pending().raised.push_back(
            {{events_.next(bodies_.id_of(plan.proposer())), needs_.word(rule.name), places_.id_of(plan.where),
              bodies_.id_of(plan.target)},
             needs_.word(effect.event)});
    }
    if (!effect.place.empty()) build(plan, effect.place);
}

void PlanEffects::build(const ActivePlan& plan, const std::string& kind) {
    // The town does not furnish itself without end.
    constexpr Index most_built = 12;
    const Point at = to_point(plan.site.at);
    const auto is_beside = [&](const PlaceInfo& place) {
        return distance(place.at, at) < 25 && place.kind == kind;
    };
    if (!plan.is_from_host && (places_built_ >= most_built || std::ranges::any_of(places_.all(), is_beside)))
        return;
    const Place place{.kind = kind, .at = at, .layer = plan.site.layer, .height = plan.site.height.metres()};
    if (place_editor_.add(place) && !plan.is_from_host) ++places_built_;
}

}  // namespace townsfolk
