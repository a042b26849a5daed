#include "saving.hpp"
#include "small_world.hpp"
#include "snapshot.hpp"
#include "townsfolk/needs.hpp"
#include "townsfolk/snapshots.hpp"
#include "townsfolk/twins.hpp"

// Inputs are given a true checksum, or nothing would get past it.

namespace townsfolk::fuzz {
namespace {

constexpr std::size_t kind_at = 10;
constexpr std::size_t fields_at = 26;

/// Its four letters, the low byte of its format, and its fields.
Bytes unsealed(const Bytes& save) {
    Bytes bytes(save.begin() + kind_at, save.begin() + kind_at + 5);
    bytes.insert(bytes.end(), save.begin() + fields_at, save.end() - 8);
    return bytes;
}

Bytes sealed(Input input) {
    if (input.size() < 5) return {};
    SaveWriter writer(std::string(input.begin(), input.begin() + 4), 0, input[4]);
    writer.words(input.subspan(5));
    return std::move(writer).finish();
}

World played_world(int ticks, bool records = false) {
    WorldDefinition definition = small_world();
    definition.records = records;
    World world = *World::create(definition);
    static_cast<void>(world.add_player({.name = "player", .at = {40, 10}}));
    play(world, ticks);
    return world;
}

void play(Needs& needs) {
    for (int update = 0; update < 20; ++update) {
        needs.update(700, {});
        for (const NeedsEvent& event : needs.events()) needs.answer(event.ticket, Answer::done);
    }
    for (EntityId who = 1; who < 5; ++who) static_cast<void>(needs.explain(who));
    needs.remove_object(9);
    needs.remove_person(1);
}

void play(Social& social) {
    std::vector<SocialPerson> people{{.id = 9, .is_target = true}};
    for (EntityId id = 1; id < 5; ++id)
        people.push_back({.id = id, .state = social.label("camp"), .terrain = social.label("yard")});
    for (int update = 0; update < 20; ++update) social.update(1500, people);
}

void play(Standing& standing) {
    standing.report_deed({.who = 1, .by = 2, .what = "help"});
    for (int update = 0; update < 10; ++update) standing.update(3'000'000);
    static_cast<void>(standing.propose_plan({.who = 3, .name = standing.known_plans().front().name}));
    for (const EntityId who : standing.people()) static_cast<void>(standing.explain(who));
    static_cast<void>(standing.summary());
}

void play(Hazards& hazards) {
    for (int update = 0; update < 5; ++update) hazards.update(400, std::array{HazardEntity{.id = 1}});
    hazards.collect_artefact(1);
}

/// A failed load changes nothing, so one of each will do for all inputs.
template <class System>
bool load_alone(const Bytes& save) {
    static System system = *System::create({.content = built_in_content()});
    if (!system.load(save)) return false;
    play(system);
    return true;
}

}  // namespace

void load_save(Input input) {
    const Bytes save = sealed(input);
    if (load_alone<Needs>(save) || load_alone<Social>(save) || load_alone<Standing>(save) ||
        load_alone<Hazards>(save))
        return;
    static Lives lives = *Lives::create({.level = generate_town({2, 2}), .content = built_in_content()});
    if (lives.load(save)) {
        for (const std::string& who : lives.view().residents()) static_cast<void>(lives.explain(who));
        return;
    }
    static World world = *World::create(small_world());
    static World patched = [] {
        WorldDefinition definition = small_world();
        definition.level.buildings.push_back({.outline = {{30, 0}, {45, 0}, {45, 15}, {30, 15}}});
        definition.level.places.pop_back();
        return *World::create(definition);
    }();
    if (world.load(save)) play(world, 24);
    if (is_played(input) && patched.load(save)) play(patched, 24);
}

std::vector<Bytes> save_seeds() {
    Needs needs = *Needs::create();
    needs.add_object({.id = 9, .kind = "atm"});
    for (EntityId id = 1; id < 5; ++id) needs.add_person({.id = id, .needs = {{"use_atm", 1}}});
    needs.update(2000, {});
    Social social = *Social::create();
    play(social);
    Standing standing = *Standing::create();
    for (EntityId id = 1; id < 7; ++id) standing.add_person({.id = id, .personality = {.makes_plans = true}});
    play(standing);
    Hazards hazards = *Hazards::create();
    hazards.register_artefact({.id = "ember", .zone_types = {"fire"}});
    hazards.add_zone({.id = "pit",
                      .type = "fire",
                      .radius = 2,
                      .damage_per_second = 3,
                      .artefact_chance = 1,
                      .artefact_cycle_ms = 500,
                      .max_artefacts = 3});
    play(hazards);
    std::vector<Bytes> seeds{unsealed(needs.save()),
                             unsealed(social.save()),
                             unsealed(standing.save()),
                             unsealed(hazards.save()),
                             unsealed(played_world(150).save()),
                             unsealed(played_world(600).save())};
    for (const Bytes& save :
         project_files({"tests/fixtures/world-format-1.save", "tests/fixtures/format-1/needs.save",
                        "tests/fixtures/format-1/social.save", "tests/fixtures/format-1/standing.save",
                        "tests/fixtures/format-1/hazards.save", "tests/fixtures/format-1/hosted.save",
                        "tests/fixtures/format-2/hamlet.save", "tests/fixtures/format-2/lives.save",
                        "tests/fixtures/format-2/yard.save"}))
        seeds.push_back(unsealed(save));
    std::ranges::copy(project_files({"tests/fuzz/seeds/saves"}), std::back_inserter(seeds));
    return seeds;
}

void replay_recording(Input input) {
    static_cast<void>(World::replay(sealed(input)));
}

std::vector<Bytes> recording_seeds() {
    return {unsealed(played_world(12, true).recording()), unsealed(played_world(140, true).recording())};
}

/// Each snapshot follows two bytes of its length.
void receive_snapshots(Input input) {
    static const World world = played_world(10);
    Twins twins;
    SnapshotServer server;
    const ClientId client = server.add_client();
    while (input.size() > 2) {
        const Input part =
            input.subspan(2, std::min<std::size_t>(input[0] | input[1] << 8U, input.size() - 2));
        input = input.subspan(2 + part.size());
        Bytes snapshot(part.begin(), part.end());
        const std::uint32_t checksum = snapshot_checksum(part);
        for (unsigned shift = 0; shift < 32; shift += 8)
            snapshot.push_back(static_cast<std::uint8_t>(checksum >> shift));
        twins.receive(snapshot);
        for (const Twin& twin : twins.advance(0.1))
            require(std::isfinite(twin.position.x + twin.position.y), "a twin is somewhere");
        server.acknowledge(client, part);
        static_cast<void>(server.write(client, world, {}));
    }
}

std::vector<Bytes> snapshot_seeds() {
    World world = played_world(100);
    SnapshotServer server;
    Twins twins;
    const ClientId client = server.add_client();
    Bytes all;
    const auto add = [&](Input part) {
        all.insert(all.end(),
                   {static_cast<std::uint8_t>(part.size()), static_cast<std::uint8_t>(part.size() >> 8U)});
        all.insert(all.end(), part.begin(), part.end());
    };
    for (int snapshot = 0; snapshot < 8; ++snapshot) {
        play(world, 4);
        server.watch(world);
        const Input bytes = *server.write(client, world, {.centre = {40, 10}});
        add(bytes.first(bytes.size() - 4));
        twins.receive(bytes);
        add(twins.acknowledgement());
        server.acknowledge(client, twins.acknowledgement());
    }
    return {all};
}

}  // namespace townsfolk::fuzz
