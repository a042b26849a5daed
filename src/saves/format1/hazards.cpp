#include "input.hpp"

namespace townsfolk::format1 {

void read_system(Input& in, SavedHazards& saved) {
    saved.timing = {in.u64(), in.f64(), in.flag()};
    const auto unless_negative = [](double time) { return time < 0 ? std::nullopt : std::optional(time); };
    saved.zones = in.list([&] {
        return SavedHazards::TimedZone{{.id = in.text(),
                                        .type = in.text(),
                                        .at = in.point(),
                                        .radius = in.f64(),
                                        .damage_per_second = in.f64(),
                                        .damage_interval_ms = in.f64(),
                                        .artefact_chance = in.f64(),
                                        .artefact_cycle_ms = in.f64(),
                                        .max_artefacts = in.i32(),
                                        .expires_at_ms = unless_negative(in.f64()),
                                        .affects = in.texts(),
                                        .spares = in.texts(),
                                        .layer = in.i32()}};
    });
    in.beside(saved.zones, [&](SavedHazards::TimedZone& zone) {
        zone.next_damage = in.f64();
        zone.next_artefact = in.f64();
        zone.serial = in.u64();
        zone.cycles = in.u64();
        zone.artefacts = in.i32();
    });
    const auto artefact = [&] {
        return Artefact{.instance = in.u64(),
                        .definition = in.text(),
                        .zone = in.text(),
                        .at = in.point(),
                        .layer = in.i32()};
    };
    saved.artefacts = in.list(artefact);
    saved.collected = in.list(artefact);
    saved.timing.serial = in.u64();
}

bool read(const SaveReader& fields, SavedHazards& saved) {
    Input in(fields);
    read_system(in, saved);
    return in.is_whole();
}

}  // namespace townsfolk::format1
