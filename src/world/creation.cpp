#include "checks.hpp"
#include "content_layers.hpp"
#include "state.hpp"

namespace townsfolk {

Result<std::shared_ptr<const BuiltLevel>> BuiltLevel::build(const Level& level, const Content& content) {
    Vocabulary vocabulary;
    Findings findings;
    const Rules rules = read_rules(content, vocabulary, findings);
    if (!findings.faults.empty()) return findings.faults.front();
    Level whole = level;
    for (Place& place : whole.places) {
        if (const auto kind = vocabulary.kinds.find(place.kind); kind && !place.slots)
            place.slots = rules.kinds[*kind].slots;
    }
    Result<Ground> ground = Ground::build(whole);
    if (!ground) return ground.error();
    return std::make_shared<const BuiltLevel>(BuiltLevel{std::move(whole), std::move(*ground)});
}

Result<World> World::create(const WorldDefinition& definition) {
    if (definition.records) {
        WorldDefinition recorded = definition;
        recorded.records = false;
        auto recorder = std::make_unique<Recorder>(recorded);
        Result<World> world = create(recorded);
        if (!world) return world;
        recorder->note_creation(*world->state_);
        world->state_->recorder = std::move(recorder);
        return world;
    }
    for (const Status& check : {check_range("ticksPerSecond", definition.ticks_per_second, 10, 240),
                                check_clock(definition.start_time, definition.day_length),
                                check_range("unitsPerMetre", definition.units_per_metre, 1e-6, 1e6),
                                check_range("detail", definition.detail, least_detail, 1),
                                check_range("routeBudget", definition.route_budget, 0, 1e9)}) {
        if (!check) return check.error();
    }
    const Content content = ContentLayers::with_built_in(definition.content);
    const auto level = BuiltLevel::build(definition.level, content);
    if (!level) return level.error();
    const std::shared_ptr<const Ground> ground(*level, &(*level)->ground);
    if (const Status valid = check_mover(*ground, definition.moved_by); !valid) return valid.error();
    auto state = std::make_unique<WorldState>(
        *level, ground, definition,
        Clock{0, definition.ticks_per_second, definition.start_time, definition.day_length});
    state->route_budget = definition.route_budget;
    if (const Status furnished = state->furnish(content); !furnished) return furnished.error();
    if (const Status added = state->add_crowd(definition); !added) return added.error();
    return World(std::move(state));
}

}  // namespace townsfolk
