#pragma once

#include "needs_support.hpp"

namespace townsfolk::test {

/// All that is said in a world.
struct Transcript {
    struct Entry {
        double time = 0;
        std::string who, to, category, text;
        std::uint32_t conversation = 0;
        Point at;
    };
    std::vector<Entry> entries;

    void read(const World& world) {
        for (const SpeechEvent& event : world.events().speech) {
            const Result<Body> body = world.body_of(event.who);
            entries.push_back({event.time, world.name_of(event.who), world.name_of(event.to),
                               std::string(world.text_of(event.category)), std::string(event.text),
                               event.conversation, body ? body->position : Point{1e6, 0}});
        }
    }
    Transcript& follow(World& world, double seconds) {
        for (const double end = world.time() + seconds; world.time() < end; read(world)) world.step();
        return *this;
    }
    /// Of one speaker, or of all.
    [[nodiscard]] std::vector<std::string> texts(std::string_view who = {}) const {
        std::vector<std::string> found;
        for (const Entry& entry : entries) {
            if (who.empty() || entry.who == who) found.push_back(entry.text);
        }
        return found;
    }
};

/// The example's market, with a pack or other content laid over it.
inline World market(std::uint64_t seed, const std::string& content = "{}") {
    Scene scene = scene_from(project_file("examples/scenes/market.json"));
    scene.world.seed = seed;
    scene.world.content = content_of(content);
    World world = world_of(scene.world);
    EXPECT_TRUE(world.add_player({.name = "Robin", .at = {25, 20}}));
    return world;
}

/// A square with two homes and an inn, and the player Robin at its middle.
inline World green(std::uint64_t seed, const std::string& content = "{}") {
    Level level = field(60);
    level.places = {{.id = "north", .kind = "home", .at = {0, 30}},
                    {.id = "south", .kind = "home", .at = {0, -30}},
                    {.id = "inn", .kind = "pub", .at = {30, 0}, .name = "The Bell"},
                    {.id = "seat", .kind = "bench", .at = {-4, 4}}};
    World world = world_of({.level = level, .content = content_of(content), .seed = seed});
    EXPECT_TRUE(world.add_player({.name = "Robin"}));
    return world;
}

}  // namespace townsfolk::test
