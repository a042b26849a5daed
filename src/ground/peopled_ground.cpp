#include <map>
#include <set>
#include "ground.hpp"
#include "text.hpp"

namespace townsfolk {

// Which ground the crowd is spread over.

namespace {

struct IslandTally {
    double area = 0;
    /// Its area, less for what looks like a roof.
    double claim = 0;
    int places = 0;
    bool has_path = false;
    Spot somewhere;
};

std::map<Index, IslandTally> tally_islands(const Ground& ground, std::span<const Place> places) {
    constexpr float far = 1000;
    const Surface& surface = ground.surface;
    std::map<Index, IslandTally> islands;
    for (const Patches::Patch& patch : ground.patches.all()) {
        const Point at = to_point(patch.centre.at);
        const float lowest =
            surface.height_at(at, {patch.centre.layer, patch.centre.height.metres() - far}, 2 * far)
                .value_or(0);
        const auto below = surface.spot_at(at, {patch.centre.layer, lowest});
        const bool is_over_another = below && !is_same_floor(lowest, patch.centre.height.metres()) &&
                                     ground.island_of(*below) != patch.island;
        IslandTally& island = islands[patch.island];
        island.area += patch.area();
        island.claim += patch.area() * (is_over_another ? 0.25 : 1);
        island.has_path = island.has_path || patch.centre.strip != no_index;
        island.somewhere = patch.centre;
    }
    for (const Place& place : places) {
        const auto spot =
            place.in.empty() ? surface.nearest_spot(place.at, floor_of(place), 5) : std::nullopt;
        if (const auto island = spot ? islands.find(ground.island_of(*spot)) : islands.end();
            island != islands.end())
            ++island->second.places;
    }
    return islands;
}

/// A baked mesh has roofs and the tops of tables, which nobody is to be put on.
void leave_islands(Ground& ground, std::span<const Place> places) {
    constexpr double least_to_live_on = 25;
    std::map<Index, IslandTally> islands = tally_islands(ground, places);
    const auto is_lived_on = [](const IslandTally& island) {
        return island.has_path || (island.places > 0 && island.area >= least_to_live_on);
    };
    const Index mainland = std::ranges::max_element(islands, {}, [&](const auto& entry) {
                               return std::pair(is_lived_on(entry.second), entry.second.claim);
                           })->first;
    std::erase_if(islands,
                  [&](const auto& entry) { return entry.first == mainland || is_lived_on(entry.second); });
    ground.patches.reweigh(
        mainland, [&](const Patches::Patch& patch) { return islands.contains(patch.island) ? 0.0F : 1.0F; });
    std::vector<bool> is_deserted(ground.surface.open().region_count(), true);
    for (const Patches::Patch& patch : ground.patches.all()) {
        if (patch.centre.region != no_index) is_deserted[patch.centre.region] = false;
    }
    ground.surface.set_deserted(std::move(is_deserted));
    if (islands.empty()) return;
    double area = 0;
    for (const auto& [number, island] : islands) area += island.area;
    const IslandTally& largest =
        std::ranges::max_element(islands, {}, [](const auto& entry) { return entry.second.area; })->second;
    ground.warnings.push_back(
        {.place = "mesh",
         .cause = counted(islands.size(), "island") + " of " + to_text(std::ceil(area)) +
                  " square metres in all cannot be reached, and nobody is put there; the largest is at " +
                  to_text(to_point(largest.somewhere.at)) + ", at a height of " +
                  to_text(largest.somewhere.height.metres()) + " m"});
}

/// A room behind a link is for those who have business at its place. Nobody strolls there.
void leave_rooms(Ground& ground, std::span<const Place> places) {
    const Islands on_foot(ground.graph, ground.surface, ground.graph.first_off_mesh);
    const auto island_of = [&](const Spot& spot) { return on_foot.of(spot, ground.graph, ground.surface); };
    std::set<Index> rooms;
    std::set<Index> streets;
    for (const Place& place : places) {
        if (const auto spot = ground.surface.nearest_spot(place.at, floor_of(place), 2))
            (place.in.empty() ? streets : rooms).insert(island_of(*spot));
    }
    std::erase_if(rooms, [&](Index island) { return streets.contains(island); });
    if (rooms.empty() || streets.empty()) return;
    ground.patches.reweigh(ground.patches.mainland(), [&](const Patches::Patch& patch) {
        return rooms.contains(island_of(patch.centre)) ? 0.0F : 1.0F;
    });
}

}  // namespace

void choose_peopled_ground(Ground& ground, const Level& level) {
    if (!level.mesh.triangles.empty()) leave_islands(ground, level.places);
    if (!level.links.empty()) leave_rooms(ground, level.places);
}

}  // namespace townsfolk
