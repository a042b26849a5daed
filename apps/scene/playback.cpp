#include "playback.hpp"

#include "files.hpp"
#include "maths.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

Error within(const std::string& file, const std::string& place, const Error& error) {
    return {file, place + (error.place.empty() ? "" : "." + error.place), error.cause};
}

/// Names the file, and the place in it, of something that `World::create` refused.
Error locate(Error error, const Scene& scene) {
    if (!error.file.empty()) return error;
    const bool is_about_crowd =
        error.place == "people" || error.place == "inCompany" || error.place.starts_with("roles");
    if (is_about_crowd && !scene.scene_file.empty()) return within(scene.scene_file, "crowd", error);
    if (error.place.empty()) error.place = scene.level_file == scene.scene_file ? "level" : "paths";
    const bool is_about_level = error.place == "paths" || scene.scene_file.empty();
    return in_file(error, is_about_level ? scene.level_file : scene.scene_file);
}

}  // namespace

Playback::Playback(World world, const Scene& scene)
    : world_(std::move(world)),
      script_(scene.script),
      scene_file_(scene.scene_file),
      ticks_per_second_(scene.world.ticks_per_second) {
    for (const Error& warning : world_.warnings()) warnings_.push_back(in_file(warning, scene.level_file));
}

Result<Playback> Playback::start(const Scene& scene, std::vector<Error>* faults) {
    std::vector<Error> found;
    Result<World> world = World::create(scene.world);
    if (world) {
        Playback playback(std::move(*world), scene);
        playback.add_people(scene, found);
        if (found.empty()) return playback;
    } else {
        found.push_back(locate(world.error(), scene));
    }
    if (faults != nullptr) faults->insert(faults->end(), found.begin(), found.end());
    return found.front();
}

void Playback::add_people(const Scene& scene, std::vector<Error>& faults) {
    for (std::size_t index = 0; index < scene.people.size(); ++index) {
        const std::string place = item_name("people", index);
        const std::string& with = scene.people[index].with;
        PersonDefinition definition = scene.people[index].definition;
        definition.companion = world_.find_person(with);
        if (!with.empty() && definition.companion == PersonId{}) {
            faults.push_back(
                {scene_file_, place + ".with", "nobody listed earlier is called \"" + with + "\""});
        }
        const std::size_t known_warnings = world_.warnings().size();
        if (const auto added = world_.add_person(definition); !added)
            faults.push_back(within(scene_file_, place, added.error()));
        for (const Error& warning : world_.warnings().subspan(known_warnings))
            warnings_.push_back(within(scene_file_, place, warning));
    }
    std::vector<std::string_view> names;
    for (const Scene::Person& person : scene.people) names.emplace_back(person.definition.name);
    for (const Scene::Step& step : script_) {
        using Action = Scene::Step::Action;
        const bool needs_person =
            step.action != Action::close && step.action != Action::reopen && step.action != Action::state;
        const bool is_place = step.action == Action::remove && world_.find_place(step.who);
        if (!needs_person || is_place || world_.find_person(step.who) ||
            std::ranges::find(names, step.who) != names.end())
            continue;
        faults.push_back({scene_file_, step.place, unknown_name("person", step.who, names)});
    }
}

Status Playback::play(const Scene::Step& step) {
    using Action = Scene::Step::Action;
    if (step.action == Action::close || step.action == Action::reopen) {
        return world_.set_closed({step.to}, step.radius, step.action == Action::close);
    }
    if (step.action == Action::state) return world_.set_state(step.who, step.is_on);
    const Result<PersonId> who = world_.find_person(step.who);
    if (!who && step.action == Action::remove && world_.find_place(step.who))
        return world_.remove_place(world_.find_place(step.who));
    // Someone who has already left has nothing more to be told.
    if (!who) return {};
    if (step.action == Action::hurt) return world_.set_hurt(*who, step.is_on);
    std::erase_if(moves_, [&](const PlayerMove& move) { return move.who == *who; });
    if (step.action == Action::remove) return world_.remove_person(*who);
    const Result<Body> body = world_.body_of(*who);
    if (!body) return step.action == Action::move ? world_.send_to(*who, {step.to}, step.speed) : Status{};
    if (step.action == Action::dash) {
        const Vec2 way = to_vec(step.to - body->position);
        const float speed = step.speed.value_or(3.5F);
        return world_.dash(body->id, unit(way) * speed, length(way) / speed);
    }
    if (world_.text_of(body->role) != "player")
        return world_.send_to(body->id, {step.to, body->layer}, step.speed);
    moves_.push_back({body->id, step.to, step.speed.value_or(1.4F)});
    return {};
}

Status Playback::load(std::span<const std::uint8_t> save) {
    if (Status loaded = world_.load(save); !loaded) return loaded;
    // Steps were played before each tick, and a player that one of them set going may still be on its way.
    moves_.clear();
    const double last_played = world_.time() - 1 / ticks_per_second_ + 1e-9;
    for (next_step_ = 0; next_step_ < script_.size() && script_[next_step_].time <= last_played;
         ++next_step_) {
        const Scene::Step& step = script_[next_step_];
        const Result<Body> body = world_.body_of(world_.find_person(step.who));
        if (step.action == Scene::Step::Action::move && body && world_.text_of(body->role) == "player")
            play(step);
    }
    return {};
}

void Playback::move_players() {
    std::erase_if(moves_, [&](const PlayerMove& move) {
        const Result<Body> body = world_.body_of(move.who);
        if (!body || distance(body->position, move.to) < 1e-9) return true;
        const Point stride = at_most(move.to - body->position, move.speed / ticks_per_second_);
        return !world_.move_player(move.who, body->position + stride, to_vec(stride));
    });
}

Status Playback::play_script() {
    for (; next_step_ < script_.size() && script_[next_step_].time <= world_.time() + 1e-9; ++next_step_) {
        const Status played = play(script_[next_step_]);
        if (!played) return within(scene_file_, script_[next_step_].place, played.error());
    }
    move_players();
    return {};
}

Status Playback::step() {
    Status played = play_script();
    if (played) world_.step();
    return played;
}

}  // namespace townsfolk
