#include "input.hpp"

namespace townsfolk::format1 {

void read_system(Input& in, SavedSocial& saved) {
    SavedSocial::Settings& settings = saved.settings;
    settings.seed = in.u64();
    saved.labels = in.texts();
    settings.now = in.f64();
    settings.time_of_day = in.f64();
    // A count of rolls.
    in.skip(8);
    settings.states = in.list([&] { return Row<Table::label>(in.u32()); });
    settings.lines = in.list([&] { return SavedSocial::Line{in.u32(), in.u32()}; });
    settings.relations =
        in.list([&] { return SavedSocial::Factions{in.u32(), in.u32(), static_cast<Relation>(in.u32())}; });
    in.skip_list(4);  // last lines
    saved.voices = in.list([&] {
        const SavedSocial::Voice voice{in.u64(), in.f64(), in.f64(), in.f64()};
        in.skip(4);
        return voice;
    });
    in.skip_list(56);  // earshots
    in.skip_list(8);   // quiet terrains
    // Gatherings form again within seconds.
    in.skip_each([&] {
        in.skip(28);
        in.skip_list(13);
        in.skip(37);
    });
    in.skip(3 * 8);  // next checks
}

bool read(const SaveReader& fields, SavedSocial& saved) {
    Input in(fields);
    read_system(in, saved);
    return in.is_whole();
}

}  // namespace townsfolk::format1
