#include "checks.hpp"
#include "content_layers.hpp"
#include "crowd/crowd_size.hpp"
#include "recording.hpp"
#include "state.hpp"

namespace townsfolk {
namespace {

void populate(WorldState& world, const CrowdSize& size) {
    constexpr int most_near_players = 10'000;
    const int with_bodies =
        size.bodies_need_a_player ? std::min(size.people, most_near_players) : size.people;
    world.needs.make_room_for_calls(static_cast<Index>(8 + with_bodies / 100));
    // A fixed mix has no life offstage, so only those who have been out remember anything.
    const Index residents = size.numbered();
    world.people.add_numbered(residents);
    world.standing.add_residents(
        residents, size.is_fixed() ? std::min(static_cast<Index>(size.people) + 4096, residents) : residents);
    world.crowd.populate(size);
    // Room for a few players, so that the first does not double every array; and for dogs and the rush hour.
    world.reserve(static_cast<Index>(with_bodies + 16 + (size.is_fixed() ? 0 : with_bodies / 4)));
    world.crowd_bodies.set_announced(false);
    world.commands.clock.fill_crowd();
    world.crowd_bodies.set_announced(true);
}

}  // namespace

Result<World> World::create(const WorldDefinition& definition) {
    if (definition.records) {
        WorldDefinition recorded = definition;
        recorded.records = false;
        auto recorder = std::make_unique<Recorder>(recorded);
        Result<World> world = create(recorded);
        if (!world) return world;
        recorder->note_creation(hashes_of(*world->state_));
        world->state_->recorder = std::move(recorder);
        return world;
    }
    const Status valid = all_of({check_range("ticksPerSecond", definition.ticks_per_second, 10, 240),
                                 check_clock(definition.start_time, definition.day_length),
                                 check_range("unitsPerMetre", definition.units_per_metre, 1e-6, 1e6),
                                 check_range("detail", definition.detail, least_detail, 1),
                                 check_range("routeBudget", definition.route_budget, 0, 1e9)});
    if (!valid) return valid.error();
    const Content content = ContentLayers::with_built_in(definition.content);
    const auto level = BuiltLevel::build(definition.level, content);
    if (!level) return level.error();
    if (const Status can_move = check_mover((*level)->ground, definition.moved_by); !can_move)
        return can_move.error();

    auto world = std::make_unique<WorldState>(
        *level, definition,
        Clock{0, definition.ticks_per_second, definition.start_time, definition.day_length});
    if (const Status set = world->commands.content.run(content); !set) return set.error();
    world->place_editor.add_level();
    if (const Status known = world->lives.check_content_places(); !known) return known.error();
    const Result<CrowdSize> size =
        crowd_size_for(definition, world->ground, world->needs.content(), world->street);
    if (!size) return size.error();
    populate(*world, *size);
    return World(std::move(world));
}

}  // namespace townsfolk
