// townsfolk_make_fixtures FIXTURES FOLDER: writes rich saves, and what each holds, into a new folder.
// But for lives, the yard and the hamlet, it keeps to the first release's API, so that each release can be
// asked for the same saves.
#include <fstream>
#include <iostream>
#include <stdexcept>

#include "holdings.hpp"
#include "townsfolk/save_file.hpp"

namespace townsfolk::test {
namespace {

namespace fs = std::filesystem;

void must(const Status& status) {
    if (!status) throw std::runtime_error(status.error().message());
}

template <class T>
T must(Result<T> result) {
    if (!result) must(Status(result.error()));
    return *std::move(result);
}

void run(World& world, double seconds) {
    for (int tick = 0; tick < 30 * seconds; ++tick) world.step();
}

void write_json(const fs::path& file, const nlohmann::json& held) {
    std::ofstream text(file.string() + ".json");
    const char* separator = "{\n";
    for (const auto& [key, value] : held.items())
        text << std::exchange(separator, ",\n") << '"' << key << "\": " << value.dump();
    text << "\n}\n";
}

/// What it holds is asked of a system that has loaded it, so it is what that release's users get back.
template <class System>
void store(const fs::path& file, const std::vector<std::uint8_t>& save, System reader) {
    must(write_save(file.string() + ".save", save));
    must(reader.load(save));
    write_json(file, holdings_of(reader));
}

PersonId idler(World& world, const char* name, Point at) {
    return must(world.add_person({.name = name, .role = "idler", .at = at}));
}

void change_the_street(World& world) {
    must(world.add_zone({.id = "blaze",
                         .type = "fire",
                         .at = {145, 15},
                         .radius = 3,
                         .damage_per_second = 4,
                         .artefact_chance = 1,
                         .artefact_cycle_ms = 9000,
                         .max_artefacts = 3,
                         .spares = {"dog"}}));
    must(world.set_closed({{130, 70}}, 2, true));
    must(world.set_signal(0, true));
    must(world.set_signal(1, false));
    must(world.remove_place(world.find_place("fish")));
    const PlaceId crate = must(world.add_place({.id = "crate", .kind = "bench", .at = {120, 45}}));
    must(world.set_offer(crate, "read_sign", true));
    must(world.set_state("regatta", true));
    must(world.set_relation("crew", "fishers", Relation::allied));
    must(world.add_line("greeting_friendly", "Fair winds!"));
    must(world.use_place(idler(world, "sitter", {121, 43}), crate));
}

/// Three days in: a queue, a bus, a fire, a closure, a plan, gossip, people in flight and a place added in
/// play.
World days_old_town(WorldDefinition definition) {
    definition.people = 24;
    definition.seed = 7;
    definition.start_time = 9 * 3600;
    World world = must(World::create(definition));
    const PersonId robin = must(world.add_player({.name = "Robin", .at = {110, 30}, .faction = "crew"}));
    const PersonId ada = must(world.add_person({.name = "ada",
                                                .role = "idler",
                                                .at = {112, 30},
                                                .personality = {.confidence = 0.9F, .makes_plans = true}}));
    const PersonId ben = idler(world, "ben", {112, 32});
    run(world, 20);
    must(world.skip(80));
    change_the_street(world);
    must(world.report_deed("gift", ben, robin));
    must(world.report_face(robin, 0.9, {}, "landed a shark"));
    must(world.set_item(ben, "parcel", true));
    must(world.add_person({.name = "cleo", .role = "dog_walker", .at = {30, 85}}));
    must(world.add_person({.name = "dummy", .role = "dummy", .at = {5, 40}}));
    must(world.set_dead(idler(world, "dead", {250, 85}), true));
    must(world.take_over(idler(world, "held", {10, 95})));
    must(world.send_inside(idler(world, "indoors", {80, 95}), world.find_place("north-74")));
    for (const char* const name : {"bus0", "bus1", "bus2", "bus3"}) {
        must(world.add_person({.name = name, .role = "queuer", .at = {108, -5}}));
        run(world, 10);
    }
    run(world, 60);
    must(world.propose_plan({.who = ada, .name = "busk"}));
    for (const char* const name : {"queue0", "queue1", "queue2"}) {
        must(world.set_urgency(idler(world, name, {105, 20}), "use_atm", 1));
        run(world, 2);
    }
    must(world.add_person({.name = "courier", .role = "walker", .at = {20, 85}, .goal = Point{20, -35}}));
    for (const char* const name : {"runner0", "runner1"}) {
        idler(world, name, {236, 5});
        run(world, 2);
    }
    must(world.report_shot({{238, 2}}, {{240, 2}}));
    run(world, 1);
    must(world.bus_arrives(world.find_place("quay"), 2));
    run(world, 0.5);
    return world;
}

/// Between two steering cycles, with bodies that the host moves, a fixed mix, and a step yet to be told of.
World hosted_town(WorldDefinition definition) {
    definition.people = 10;
    definition.roles = {{"civilian", 3}, {"jogger", 1}};
    World world = must(World::create(definition));
    must(world.register_step("open_shop_screen"));
    must(world.add_person({.name = "navigated",
                           .role = "walker",
                           .at = {120, 20},
                           .height = 2,
                           .goal = Point{140, 40},
                           .moved_by = MovedBy::host_navigation}));
    must(world.add_person(
        {.name = "controlled", .role = "idler", .at = {125, 20}, .moved_by = MovedBy::host_controller}));
    const PersonId buyer = idler(world, "buyer", {130, 30});
    run(world, 5);
    must(world.set_urgency(buyer, "haggle_with_the_game", 1));
    while (world.events().host_steps.empty()) world.step();
    while (world.ticks() % 3 != 1) world.step();
    return world;
}

void store_worlds(const WorldDefinition& definition, const fs::path& folder) {
    const std::vector<std::uint8_t> town = days_old_town(definition).save(std::array<std::uint8_t, 2>{4, 2});
    store(folder / "town", town, *World::create(definition));
    store(folder / "hosted", hosted_town(definition).save(), *World::create(definition));

    WorldDefinition changed = definition;
    changed.level = with_homes_changed(definition.level);
    World patched = must(World::create(changed));
    must(patched.load(town));
    run(patched, 40);
    store(folder / "patched", patched.save(), *World::create(changed));
}

/// A crate, a locked gate, and somebody half-way up the ladder.
void store_yard(const fs::path& folder) {
    World world = must(World::create({.level = yard()}));
    must(world.set_obstacle({.id = "crate", .at = {14, 5}, .radius = 1, .height = 1.4F}));
    must(world.lock("gate", {.item = "shopping"}));
    must(world.send_to(idler(world, "climber", {11, 5}), {{2, 5}, 0, 5}));
    idler(world, "caller", {12, 8});
    run(world, 6);
    // On other ground, as under any later library, the climber starts up the ladder again.
    Level other = yard();
    other.links[0].seconds += 1;
    store(folder / "yard", world.save(), *World::create({.level = other}));
}

/// With each call that the second release added, but those that do harm.
World settled_hamlet(WorldDefinition definition) {
    definition.people = 12;
    definition.start_time = 10 * 3600;
    World world = must(World::create(definition));
    must(world.add_player({.name = "Robin", .at = {0, 0}, .height = 1}));
    must(world.add_resident(
        {.id = "ada", .name = "Ada Finch", .age = 34, .home = "cottage", .work = "baker", .job = "kneader"}));
    for (const char* const id : {"ben", "cleo", "lodger"})
        must(world.add_resident({.id = id, .age = 40, .home = "cottage"}));
    must(world.set_tie("ben", "ada", "master"));
    must(world.set_home("cleo", "farm"));
    must(world.set_job("cleo", "craftsman", "mill"));
    must(world.set_schedule("ben", R"([{"at": "inn", "if": {"ring_lost": true}}])"));
    must(world.remove_resident("lodger"));
    must(world.set_fact("ring_lost", "true"));
    must(world.set_fact("asked", "twice", "ben"));
    must(world.tell_story("ada", {.about = "Robin", .what = "poaching", .from = "ben"}));
    for (const char* const id : {"cart", "barrel"})
        must(world.set_obstacle({.id = id, .at = {-8, -8}, .radius = 1, .height = 1, .blocks_sight = true}));
    must(world.remove_obstacle("barrel"));
    must(world.lock("west-gate", {.household = "cottage", .open_hours = "06:00-08:00"}));
    must(world.set_focus(std::array{Point{0, 0}}, 120));
    must(world.set_language("fr"));
    return world;
}

/// A witness runs for the reeve from a killer whose weapon is out, and far off a friend is held in dialogue.
void do_harm(World& world) {
    const PersonId robin = must(world.find_person("Robin"));
    const auto add = [&](const char* name, const char* role, Point at) {
        return must(world.add_person(
            {.name = name, .role = role, .at = at, .height = 1, .personality = {.confidence = 0.5F}}));
    };
    const PersonId victim = add("victim", "idler", {2, 0});
    add("witness", "civilian", {14, 0});
    add("reeve", "reeve", {150, 0});
    const PersonId guest = must(world.add_player({.name = "guest", .at = {-60, 0}}));
    must(world.start_dialogue(add("friend", "idler", {-61, 0}), guest));
    must(world.set_driver(0, guest));
    must(world.call_out("cleo"));
    must(world.draw_weapon(robin));
    must(world.report_shot_by(robin, {{0, 0}, 0, 1}, {{2, 0}, 0, 1}));
    must(world.set_dead_by(victim, robin));
}

/// Nine days in.
void store_hamlet(WorldDefinition definition, const fs::path& folder) {
    World world = settled_hamlet(definition);
    for (int day = 0; day < 9; ++day) {
        run(world, 60);
        must(world.skip(24));
    }
    do_harm(world);
    run(world, 8);
    store(folder / "hamlet", world.save(), *World::create(definition));
    must(world.load(world.save()));
    write_json(folder / "hamlet-lives", lives_held_by(world));

    // All before the first tick, since a replay stops where a later library differs.
    definition.records = true;
    World recorded = settled_hamlet(definition);
    do_harm(recorded);
    run(recorded, 2);
    must(write_save(folder / "hamlet.recording", recorded.recording()));
}

/// One is at the machine, three queue, and the last answer's events are yet to be handed out.
void store_needs(const fs::path& folder) {
    Needs needs = *Needs::create();
    must(needs.add_object({.id = 20, .kind = "atm", .at = {3, 0}}));
    must(needs.add_object({.id = 21, .kind = "bench", .at = {90, 0}, .hours = "Mo-Fr 08:00-18:00"}));
    for (EntityId id = 1; id <= 6; ++id)
        must(needs.add_person(
            {.id = id, .at = {id > 4 ? 500.0 : 0.0, 0}, .needs = {{"use_atm", id > 4 ? 0.3F : 1}}}));
    must(needs.remove_person(5));
    must(needs.set_item(6, "shopping", true));
    must(needs.update(1500, {}));
    needs.answer(std::ranges::find(needs.events(), NeedsEvent::Kind::go, &NeedsEvent::kind)->ticket,
                 Answer::done);
    store(folder / "needs", needs.save(), *Needs::create());
}

/// All but the last have greeted the player lately.
void store_social(const fs::path& folder) {
    Social social = *Social::create();
    must(social.set_relation("crew", "fishers", Relation::allied));
    must(social.add_line("greeting_friendly", "Fair winds!"));
    const std::vector<SocialPerson> people = neighbours(social);
    for (int update = 0; update < 40; ++update) must(social.update(500, std::span(people).first(5)));
    store(folder / "social", social.save(), *Social::create());
}

void store_standing(const fs::path& folder) {
    Standing standing = *Standing::create();
    for (EntityId id = 1; id <= 12; ++id) {
        must(standing.add_person({.id = 100 * id,
                                  .name = id == 1 ? "Robin" : "",
                                  .personality = {.attributes = {{"craft", 0.9F}}, .makes_plans = true},
                                  .is_player = id == 1}));
    }
    must(standing.add_plan({.name = "row_a_boat", .risk = 0.4F, .attribute = "craft", .text = "rowed"}));
    must(standing.report_deed({200, 100, std::array<EntityId, 2>{300, 400}, "gift"}));
    must(standing.update(3 * 86'400'000.0));
    must(standing.remove_person(400));
    must(standing.report_face(0.9, {100, 0, std::array<EntityId, 1>{500}, "landed a shark"}));
    must(standing.report_meeting(500, 600));
    must(standing.propose_plan({.who = 100, .name = "row_a_boat", .host_decides = true}));
    store(folder / "standing", standing.save(), *Standing::create());
}

void store_lives(const fs::path& folder) {
    Lives lives = *Lives::create({.level = generate_town({2, 2}), .residents = 30});
    must(lives.add_place({.id = "hut", .kind = "home", .at = {40, 40}}));
    must(lives.add_resident({.id = "ada",
                             .name = "Ada Finch",
                             .home = "hut",
                             .schedule = R"([{"at": "cafe", "if": {"idle": true}}])"}));
    must(lives.set_tie("ada", "#3", "rival"));
    must(lives.set_fact("idle", "true", "ada"));
    must(lives.remove_resident("#5"));
    store(folder / "lives", lives.save(), *Lives::create({.level = generate_town({2, 2})}));
}

void store_hazards(const fs::path& folder) {
    Hazards hazards = *Hazards::create();
    must(hazards.register_artefact({.id = "ember", .zone_types = {"fire"}}));
    must(hazards.add_zone({"pit", "fire", {5, 5}, 2, 3, 500, 1, 700, 3}));
    must(hazards.add_zone(
        {.id = "fog", .type = "psi", .radius = 9, .expires_at_ms = 9000, .spares = {"ghost"}}));
    must(hazards.update(2300, {}));
    must(hazards.collect_artefact(hazards.artefacts().front().instance));
    store(folder / "hazards", hazards.save(), *Hazards::create());
}

}  // namespace
}  // namespace townsfolk::test

int main(int argc, char** argv) {
    using namespace townsfolk::test;
    try {
        if (argc != 3) throw std::runtime_error("usage: townsfolk_make_fixtures FIXTURES FOLDER");
        if (!fs::create_directories(argv[2])) throw std::runtime_error("fixtures are never written again");
        store_worlds(harbour(argv[1]), argv[2]);
        store_hamlet(hamlet(argv[1]), argv[2]);
        for (const auto store_alone :
             {store_needs, store_social, store_standing, store_lives, store_hazards, store_yard})
            store_alone(argv[2]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
