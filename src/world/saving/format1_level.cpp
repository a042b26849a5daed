#include "format1_level.hpp"

namespace townsfolk {

format1::LevelClues clues_for_format1(const BuiltLevel& level) {
    format1::LevelClues clues{.fingerprint = level.ground.fingerprint};
    Result<Ground> built = Ground::build(level.level, Ground::Order::as_listed);
    if (!built) return clues;
    const auto ground = std::make_shared<const Ground>(std::move(*built));
    Hasher hasher;
    for (Graph::Link link : ground->graph.links) hasher(link.start, link.to, link.width, link.layer);
    for (Polygons::Side side : ground->surface.buildings().sides()) hasher(side.line.from, side.layer);
    for (Rim rim : ground->surface.open().rims()) hasher(rim.line.from, rim.layer);
    for (CrossingInfo crossing : ground->crossings) hasher(crossing.from, crossing.to, crossing.layer);
    clues.old_fingerprint = hasher.hash();
    for (const Surface::Strip& strip : ground->surface.strips())
        clues.edges.push_back({strip.line.from, strip.line.to, strip.half_width, strip.layer});
    clues.island_at = [ground](const Slot& slot) -> std::optional<Index> {
        const auto spot = ground->surface.nearest_spot(slot.at, floor_of(slot), 1);
        if (!spot) return std::nullopt;
        const Index island = ground->island_of(*spot);
        return island == ground->patches.mainland() ? format1::LevelClues::mainland : island + 1;
    };
    return clues;
}

}  // namespace townsfolk
