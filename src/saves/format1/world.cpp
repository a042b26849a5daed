#include "homes.hpp"
#include "walking.hpp"

namespace townsfolk::format1 {
namespace {

PlaceInfo read_place(Input& in) {
    const auto slot = [&] {
        const Slot read{.at = in.point(), .facing = in.vec2(), .layer = in.i32(), .height = in.f32()};
        // Homes are worked out from it, before the records are checked.
        return in.require(is_position(read.at) && is_layer(read.layer) && is_height(read.height)) ? read
                                                                                                  : Slot{};
    };
    PlaceInfo place{.id = in.text(),
                    .kind = in.text(),
                    .name = in.text(),
                    .at = in.point(),
                    .facing = in.vec2(),
                    .slots = in.list(slot),
                    .hours = in.text(),
                    .handle = in.place()};
    in.require(std::ranges::all_of(place.slots, [](const Slot& each) { return is_position(each.at); }));
    return place;
}

void read_register(Input& in, SavedWorld& saved) {
    constexpr std::uint32_t gone = 1U << 31U;
    saved.characters.records = in.list([&] {
        const std::uint32_t generation = in.u32();
        SavedCharacter character;
        character.generation = generation & ~gone;
        character.is_present = (generation & gone) == 0;
        return character;
    });
    in.beside(saved.characters.records, [&](SavedCharacter& character) { character.name = in.text(); });
    in.skip_list(4);
    in.skip_list(4);
    in.skip(4);
    saved.settings.next_number = in.u64();
}

void read_places(Input& in, const LevelPlaces& level, std::vector<SavedPlace>& places) {
    std::vector<bool> is_present(level.all.size());
    places = in.list([&] {
        SavedPlace place{read_place(in)};
        const PlaceId handle = place.info.handle;
        place.is_of_level =
            handle.generation == 1 && handle.index < level.all.size() && !level.all[handle.index].id.empty();
        if (place.is_of_level) is_present[handle.index] = true;
        return place;
    });
    for (Index number = 0; number < count_of(level.all); ++number) {
        if (is_present[number] || level.all[number].id.empty()) continue;
        places.push_back({level.all[number], true, true});
        places.back().info.handle = {number, 1};
    }
    in.skip_each([&] { read_place(in); });  // those just removed
    in.skip(4);
}

SavedPlayer read_player(Input& in) {
    return {.who = in.u32(),
            .reported = {.at = in.point(), .layer = in.i32(), .height = in.f32()},
            .facing = in.vec2(),
            .before = in.point(),
            .view = {.range = in.f32(), .degrees = in.f32(), .size = in.vec2()}};
}

SavedAct read_act(Input& in) {
    const auto outcome = [](std::uint8_t number) {
        return number == 0 ? std::nullopt : std::optional(number == 1);
    };
    return {.plan = PlanId{in.u64()},
            .stage = static_cast<SavedStage>(in.u8()),
            .succeeds = outcome(in.u8()),
            .cast = read_party(in),
            .target = in.u32(),
            .meeting = in.site(),
            .began = in.i64(),
            .deadline = in.i64(),
            .done_at = in.f64()};
}

void read_society(Input& in, SavedWorld& saved) {
    in.beside(saved.characters.records, [&](SavedCharacter& character) {
        character.faction = in.u32();
        character.state = in.u32();
        character.resistances = in.list([&] { return Resistance{.type = in.text(), .amount = in.f32()}; });
        character.person = in.u32();
        character.talks_from = in.i64();
        character.orders_from = in.i64();
        character.last_deed = in.u32();
        character.last_deed_at = in.i64();
        character.dares = in.flag();
    });
    in.skip_list(4);
    saved.street.deeds = in.list([&] { return SavedStreet::Deed{in.person(), in.person(), in.u32()}; });
    in.skip(8 + 8);
    in.skip_list(28);  // answers about to be said
    in.skip_list(20);  // who last passed where
    saved.acts = in.list([&] { return read_act(in); });
    saved.settings.places_built = in.u32();
}

void read_known_zones(Input& in, std::vector<SavedKnownZones>& known) {
    Index who = 0;
    in.skip_each([&] {
        std::vector<std::uint32_t> zones = in.list(8, [&] { return in.u32(); });
        std::erase(zones, 0U);
        if (!zones.empty()) known.push_back({who, zones});
        ++who;
    });
    in.skip_list(1);
    in.skip(3 * 8);
}

void read_journal(Input& in, SavedRequests& requests) {
    constexpr int event = 20;
    constexpr int involving = event + 18;
    const auto request = [&] {
        ContentEvent found;
        found.time = in.f64();
        in.skip(4);
        found.who = in.person();
        found.activity = Name{in.u16()};
        found.place = in.place();
        found.with = in.person();
        found.name = Name{in.u16()};
        found.ticket = Ticket{in.u64()};
        return found;
    };
    in.skip(4);
    for (const int bytes_each : {event + 1, event, involving + 2, involving + 5, event + 3})
        in.skip_list(bytes_each);
    // Speech.
    in.skip_each([&] {
        in.skip(event + 22);
        in.skip_list(1);
    });
    requests.raised = in.list(request);
    requests.host_steps = in.list(request);
    for (const int bytes_each : {event + 4, event + 33, event, event, event, event + 32})
        in.skip_list(bytes_each);
}

/// Each crossing had two kerbs among the objects, in the crossings' order.
void find_signals(std::span<const Numbered::Light> lights, SavedWorld& saved) {
    const std::vector<std::string>& kinds = saved.needs.names.kinds;
    std::size_t kerbs = 0;
    for (const SavedObject& object : saved.needs.objects.records) {
        const bool is_place =
            object.generation != 1 || object.kind >= kinds.size() || kinds[object.kind] != "kerb";
        if (is_place || object.slots.empty() || kerbs++ % 2 != 0 || kerbs / 2 >= lights.size()) continue;
        if (lights[kerbs / 2] == Numbered::Light::own) continue;
        saved.street.signals.push_back(
            {moved(object.site, offset(object.site.at, object.slots.front().site.at) * 0.5F),
             lights[kerbs / 2] == Numbered::Light::green});
    }
}

/// It is not known who stood on the ground. A dummy may well have been put off it, and nobody would put it
/// back.
void guess_footings(SavedWorld& saved) {
    if (saved.needs.minds.size() != saved.bodies.size()) return;
    for (std::size_t who = 0; who < saved.bodies.size(); ++who) {
        if (saved.needs.minds.records[who].is_passive)
            saved.bodies.records[who].footing = SavedFooting::off_ground;
    }
    for (const SavedPlayer& player : saved.players) {
        if (player.who < saved.bodies.size())
            saved.bodies.records[player.who].footing = SavedFooting::on_network;
    }
}

}  // namespace

bool read(const SaveReader& fields, SavedWorld& saved, const LevelClues& level, std::vector<Error>& losses) {
    Input in(fields);
    SavedSettings& settings = saved.settings;
    const bool is_same_ground = in.u64() == level.old_fingerprint;
    settings.ground = is_same_ground ? level.fingerprint : 0;
    settings.seed = in.u64();
    settings.clock = {
        .ticks = in.u64(), .ticks_per_second = in.i32(), .start_time = in.f64(), .day_length = in.f64()};
    settings.detail = in.f64();
    const LevelPlaces places{in.list([&] { return read_place(in); }), in.u32()};
    in.skip(4);  // how many objects there are

    read_register(in, saved);
    read_places(in, places, saved.places.records);
    OldCrowd crowd = read_crowd(in, saved.crowd.size);
    // The level's size is not known, but a crowd fitted it.
    saved.crowd.size.densest = is_same_ground ? 4 : 1;
    saved.players = in.list([&] { return read_player(in); });
    in.skip(1);
    saved.street.buses =
        in.list([&] { return SavedStreet::Bus{in.place(), in.site(), in.i32(), in.person(), in.flag()}; });
    settings.route_budget = in.i32();
    settings.moved_by = static_cast<MovedBy>(in.u8());
    const Numbered numbered = read_walking(in, saved);
    read_system(in, saved.needs);
    saved.street.alarms = in.list([&] { return SavedStreet::Alarm{in.person(), in.site(), in.i64()}; });
    read_system(in, saved.social);
    read_system(in, saved.standing);
    read_society(in, saved);
    read_system(in, saved.hazards);
    read_known_zones(in, saved.known_zones);
    read_journal(in, saved.requests);
    saved.host_data = in.numbers<std::uint8_t>();
    if (!in.is_whole()) return false;

    find_homes_and_jobs(places, level, is_same_ground, settings.seed, crowd, losses);
    convert_crowd(crowd, saved);
    find_closures(numbered, level, is_same_ground, saved.street.closures, losses);
    find_signals(numbered.lights, saved);
    guess_footings(saved);
    return true;
}

}  // namespace townsfolk::format1
