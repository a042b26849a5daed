#include "state.hpp"

namespace townsfolk {

WorldParts::WorldParts(std::shared_ptr<const BuiltLevel> built, const WorldDefinition& definition,
                       const Clock& start)
    : level(std::move(built)),
      settings{definition.seed, definition.detail, definition.route_budget, definition.moved_by,
               definition.parallel_for},
      clock(start),
      social(definition.seed, definition.units_per_metre, definition.social),
      hazards(definition.seed, definition.hazards),
      sight(walkable, definition.sight) {
    needs.run_routines();
    listeners.add(lives_in_town);
    listeners.add(crowd);
    listeners.add(profiles);
}

WorldState::WorldState(std::shared_ptr<const BuiltLevel> built, const WorldDefinition& definition,
                       const Clock& start)
    : WorldParts(std::move(built), definition, start) {
    rules.for_each([&]<class Rule>(Rule& rule) {
        listeners.add(rule);
        if constexpr (std::is_base_of_v<Onlooking, Rule>) look_rounds.add(rule);
    });
}

void WorldState::reserve(Index capacity) {
    std::apply([&](auto&... part) { (part.reserve(capacity), ...); },
               std::tie(bodies, movement, locomotion, needs, publisher, profiles, look_rounds));
    rules.for_each([&](WorldRule& rule) { rule.reserve(capacity); });
    events.reserve_walks(capacity);
}

}  // namespace townsfolk
