#include "support.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace townsfolk::test {

World world_of(const WorldDefinition& definition) {
    Result<World> world = World::create(definition);
    if (!world) throw std::runtime_error(world.error().message());
    return std::move(*world);
}

Level street(double length, double width) {
    return {.paths = {{.points = {{0, 0}, {length, 0}}, .width = width}}};
}

Level field(double side) {
    return {.areas = {{.outline = rectangle({-side / 2, -side / 2}, {side / 2, side / 2})}}};
}

Ring rectangle(Point low, Point high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

PersonId add_walker(World& world, Point at, Point goal, bool leaves) {
    const Result<PersonId> id =
        world.add_person({.role = "walker", .at = at, .pace = 1.34F, .goal = goal, .leaves_at_goal = leaves});
    if (!id) throw std::runtime_error(id.error().message());
    return *id;
}

Point position_of(const World& world, PersonId who) {
    const Result<Body> body = world.body_of(who);
    if (!body) throw std::runtime_error(body.error().message());
    return body->position;
}

Watched run_for(World& world, double seconds, const std::function<void()>& after_each_tick) {
    Watched watched;
    QualityMeter meter;
    for (const double end = world.time() + seconds - 1e-6; world.time() < end;) {
        const double before = world.time();
        world.step();
        meter.watch(world);
        for (const WalkEvent& event : world.events().walks) {
            ++watched.events[event.kind];
            if (event.kind == WalkEvent::Kind::arrived)
                watched.arrivals.try_emplace(event.who.index, event.time);
        }
        if (world.bodies().size() <= 10) {
            for (const Body& body : world.bodies())
                watched.metres_walked[body.id.index] += length(body.velocity) * (world.time() - before);
        }
        if (after_each_tick) after_each_tick();
    }
    watched.quality = meter.quality();
    return watched;
}

double closest_pair(const World& world) {
    double closest = 1e9;
    for (const Body& a : world.bodies()) {
        for (const Body& b : world.bodies()) {
            if (a.id.index < b.id.index && a.layer == b.layer)
                closest = std::min(closest, distance(a.position, b.position));
        }
    }
    return closest;
}

Scratch::Scratch()
    : path_(std::filesystem::temp_directory_path() /
            ("townsfolk-" + std::to_string(std::random_device()()))) {
    std::filesystem::create_directories(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Scratch::write(const std::string& name, const std::string& content) const {
    std::ofstream(path_ / name, std::ios::binary) << content;
    return path_ / name;
}

std::string Scratch::read(const std::string& name) const {
    std::ostringstream content;
    content << std::ifstream(path_ / name, std::ios::binary).rdbuf();
    return content.str();
}

Scene scene_from(const std::filesystem::path& file) {
    LoadedScene loaded = SceneSource{.files = {file}}.read();
    if (!loaded.faults.empty()) throw std::runtime_error(loaded.faults.front().message());
    return std::move(loaded.scene);
}

}  // namespace townsfolk::test
