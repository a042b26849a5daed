#include "turned_scene.hpp"

namespace townsfolk::test {
namespace {

void turn_points(Json& value, const Layout& frame) {
    if (value.is_array() && value.size() == 2 && value[0].is_number()) {
        value = frame.point({value[0], value[1]});
    } else if (value.contains("x")) {
        const Json centre = frame.point({value["x"], value["y"]});
        value["x"] = centre[0];
        value["y"] = centre[1];
    } else if (value.is_structured()) {
        for (Json& part : value) turn_points(part, frame);
    }
}

Playback start_turned(Json written, const Layout& frame, std::uint64_t seed, double detail) {
    for (const char* key : {"level", "zones", "people", "script"}) {
        if (written.contains(key)) turn_points(written[key], frame);
    }
    written["seed"] = seed;
    const Scratch scratch;
    Scene scene = scene_from(scratch.write("scene.json", written.dump()));
    scene.world.detail = detail;
    Result<Playback> playback = Playback::start(scene);
    if (!playback) throw std::runtime_error(playback.error().message());
    return std::move(*playback);
}

Layout frame_for(std::uint64_t seed) {
    Layout frame;
    frame.degrees = 67.0 * static_cast<double>(seed - 1);
    frame.origin = Point{310, -170} * static_cast<double>(seed - 1);
    return frame;
}

}  // namespace

TurnedScene::TurnedScene(Json scene, std::uint64_t seed, double detail)
    : frame_(frame_for(seed)), playback_(start_turned(std::move(scene), frame_, seed, detail)) {}

Watched TurnedScene::run(double seconds, const std::function<void()>& after_each_tick) {
    EXPECT_TRUE(playback_.play_script());
    return run_for(playback_.world(), seconds, [&] {
        diary.read(world());
        for (const DamageEvent& event : world().events().damage) damage += event.damage;
        if (after_each_tick) after_each_tick();
        EXPECT_TRUE(playback_.play_script());
    });
}

Point TurnedScene::position(const std::string& name) const {
    return rotated(position_of(world(), id(name)) - frame_.origin, direction_at(-frame_.degrees));
}

}  // namespace townsfolk::test
