// A selector that spawns the rarest artefact, and a filter that spares one entity.
#include <algorithm>
#include <array>
#include <townsfolk/hazards.hpp>

int main() {
    using townsfolk::ArtefactDefinition;
    townsfolk::HazardCallbacks callbacks;
    callbacks.selector = [](const townsfolk::Zone&, std::span<const ArtefactDefinition* const> candidates,
                            double) { return std::ranges::min(candidates, {}, &ArtefactDefinition::weight); };
    callbacks.filter = [](const townsfolk::Zone&, const townsfolk::HazardEntity& entity) {
        return entity.id != 7;
    };

    auto hazards = townsfolk::Hazards::create({.callbacks = callbacks});
    if (!hazards) return 1;
    hazards->register_artefact({.id = "slag", .zone_types = {"fire"}, .weight = 99});
    hazards->register_artefact({.id = "heart", .zone_types = {"fire"}, .weight = 1});
    hazards->add_zone({.id = "pit",
                       .type = "fire",
                       .radius = 4,
                       .damage_per_second = 1,
                       .artefact_chance = 1,
                       .max_artefacts = 1});
    hazards->update(60'000, std::array<townsfolk::HazardEntity, 2>{{{.id = 7}, {.id = 8}}});

    const townsfolk::HazardEvents& events = hazards->events();
    return events.spawned.at(0).definition == "heart" && events.damage.size() == 1 ? 0 : 1;
}
