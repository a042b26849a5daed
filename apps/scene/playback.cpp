#include "playback.hpp"

#include <set>

#include "cast.hpp"
#include "files.hpp"
#include "kind_doubts.hpp"
#include "level_heights.hpp"
#include "maths.hpp"
#include "saving.hpp"
#include "scene_doubts.hpp"
#include "schedule.hpp"
#include "script_barriers.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

Status check_schedule_or_plan(const Scene::Step& step, const World& world) {
    if (step.action == Scene::Step::Action::schedule && !step.value.empty()) {
        if (const Result<Schedule> read = parse_schedule(step.value, {}); !read) return read.error();
    }
    if (step.action != Scene::Step::Action::plan) return {};
    const std::vector<Plan> plans = world.standing().known_plans();
    std::vector<std::string_view> known;
    known.reserve(plans.size());
    for (const Plan& plan : plans) known.emplace_back(plan.name);
    if (std::ranges::find(known, step.name) != known.end()) return {};
    return Error{.place = "name", .cause = unknown_name("plan", step.name, known)};
}

bool has_zone(const World& world, const std::string& id) {
    return std::ranges::find(world.zones(), id, &Zone::id) != world.zones().end();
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

std::optional<Vehicle> scripted_vehicle(const Scene::Step& step, double since) {
    if (step.action != Scene::Step::Action::vehicle || since < -1e-6) return {};
    const Point velocity = unit(step.to - step.from) * double{step.speed.value_or(10)};
    if (length(velocity) * since > distance(step.from, step.to)) return {};
    return Vehicle{step.from + velocity * since, to_vec(velocity)};
}

/// Builds the level that a step changes to, if any, and notes the ids of its places.
Status try_level(const Scene::Step& step, const Scene& scene, std::set<std::string>& places) {
    if (!step.level) return {};
    const Result<World> trial = World::create({.level = *step.level, .content = scene.world.content});
    if (!trial) return trial.error();
    for (const PlaceInfo& place : trial->places()) places.insert(place.id);
    return {};
}

}  // namespace

Playback::Playback(World world, const Scene& scene)
    : world_(std::move(world)),
      first_level_(std::make_shared<const Level>(scene.world.level)),
      level_(first_level_),
      seed_(scene.world.seed),
      has_traffic_(scene.has_traffic),
      script_(scene.script),
      scene_file_(scene.scene_file),
      ticks_per_second_(scene.world.ticks_per_second),
      traffic_(new_traffic()) {
    for (const Error& warning : world_.warnings()) warnings_.push_back(in_file(warning, scene.level_file));
    std::ranges::copy(doubts_about_kinds(scene.world.content, world_), std::back_inserter(warnings_));
}

Result<Playback> Playback::start(const Scene& scene, std::vector<Error>* faults) {
    std::vector<Error> found;
    Result<World> world = World::create(scene.world);
    if (const Status spoken = world ? world->set_language(scene.language) : Status{}; !spoken) {
        found.push_back({.place = "--language", .cause = spoken.error().cause});
    } else if (world) {
        Playback playback(std::move(*world), scene);
        playback.add_people(scene, found);
        if (found.empty()) return playback;
    } else {
        found.push_back(locate(world.error(), scene));
    }
    if (faults != nullptr) faults->insert(faults->end(), found.begin(), found.end());
    return found.front();
}

Result<Playback> Playback::resume(const Scene& scene, std::span<const std::uint8_t> save,
                                  const std::string& file, std::vector<Error>* faults) {
    Scene empty = scene;
    empty.world.people = 0;
    empty.people.clear();
    empty.zones.clear();
    empty.script.clear();
    Result<Playback> playback = start(empty, faults);
    if (!playback) return playback;
    playback->script_ = scene.script;
    std::vector<Error> found;
    if (const Status loaded = playback->load(save); !loaded) found.push_back(in_file(loaded.error(), file));
    if (found.empty()) playback->check_script(scene, found);
    if (found.empty()) return playback;
    if (faults != nullptr) faults->insert(faults->end(), found.begin(), found.end());
    return found.front();
}

StandInTraffic Playback::new_traffic() const {
    return {*level_, world_, seed_, has_traffic_};
}

void Playback::add_people(const Scene& scene, std::vector<Error>& faults) {
    add_cast(world_, scene, faults, warnings_);
    for (const Zone& zone : scene.zones) {
        if (const Status added = world_.add_zone(zone); !added)
            faults.push_back(within(scene_file_, "zones", added.error()));
    }
    if (const Status set = scene.focus.empty() ? Status{} : world_.set_focus(scene.focus); !set)
        faults.push_back({scene_file_, "focus" + set.error().place.substr(std::string_view("cameras").size()),
                          set.error().cause});
    check_script(scene, faults);
    if (faults.empty()) std::ranges::copy(doubts_about_scene(scene, world_), std::back_inserter(warnings_));
}

void Playback::check_script(const Scene& scene, std::vector<Error>& faults) const {
    using Action = Scene::Step::Action;
    std::vector<std::string_view> names;
    for (const Scene::Person& person : scene.people) names.emplace_back(person.definition.name);
    std::set<std::string> later_places;
    std::set<std::string> obstacles;
    for (const Scene::Step& step : script_) {
        if (step.obstacle) obstacles.insert(step.who);
    }
    for (const Error& fault : check_barriers(std::span(script_).subspan(next_step_), *level_, world_))
        faults.push_back(in_file(fault, scene_file_));
    for (const Scene::Step& step : std::span(script_).subspan(next_step_)) {
        if (const Status tried = try_level(step, scene, later_places); !tried)
            faults.push_back(within(scene_file_, step.place + ".level", tried.error()));
        const bool is_place = world_.find_place(step.who) || later_places.contains(step.who);
        if (step.action == Action::bus && !is_place)
            faults.push_back({scene_file_, step.place + ".place", unknown_place(step.who, world_)});
        const auto check_person = [&](const std::string& name) {
            if (!world_.find_person(name) && !world_.whereabouts(name) &&
                std::ranges::find(names, name) == names.end())
                faults.push_back({scene_file_, step.place, unknown_name("person", name, names)});
        };
        if (step.action == Action::move || step.action == Action::dash || step.action == Action::hurt ||
            step.action == Action::dead || step.action == Action::schedule || step.action >= Action::gain ||
            (step.action == Action::remove && !is_place && !has_zone(world_, step.who) &&
             !obstacles.contains(step.who)))
            check_person(step.who);
        if (step.action == Action::fact && !step.who.empty()) check_person(step.who);
        if (!step.other.empty()) check_person(step.other);
        std::ranges::for_each(step.with, check_person);
        if (const Status known = check_schedule_or_plan(step, world_); !known)
            faults.push_back(within(scene_file_, step.place, known.error()));
    }
}

Result<PersonId> Playback::summon(const std::string& id) {
    const Result<PersonId> who = world_.find_person(id);
    return who || id.empty() ? who : world_.call_out(id);
}

Status Playback::play_on_standing(const Scene::Step& step, PersonId who) {
    using Action = Scene::Step::Action;
    const PersonId other = summon(step.other);
    if (step.action == Action::threaten) return world_.draw_weapon(who, other);
    if (step.action == Action::talk) {
        // Whether someone is free for it depends on how the run has gone.
        if (const Status held = world_.start_dialogue(who, other); !held)
            warnings_.push_back(within(scene_file_, step.place, held.error()));
        return {};
    }
    if (step.action == Action::gain) return world_.report_gain(who, step.amount, other, step.name);
    if (step.action == Action::face) return world_.report_face(who, step.amount, other, step.name);
    if (step.action == Action::deed) {
        Status done = world_.report_deed(step.name, who, other);
        if (done || done.error().place != "what") return done;
        return Error{.place = "name", .cause = done.error().cause};
    }
    PlanProposal proposal{.who = who, .name = step.name, .target = other, .is_public = step.is_public};
    for (const std::string& name : step.with) {
        if (const Result<PersonId> guest = summon(name)) proposal.with.push_back(*guest);
    }
    const Result<PlanId> plan = world_.propose_plan(proposal);
    if (!plan) {
        // Whether someone is free for it depends on how the run has gone.
        warnings_.push_back(within(scene_file_, step.place, plan.error()));
        return {};
    }
    // A player whom the script puts in a plan has no way to answer, or to walk there, but this.
    const Result<Location> place = world_.location_of(*plan);
    proposal.with.push_back(who);
    for (const PersonId member : proposal.with) {
        const Result<Body> body = world_.body_of(member);
        if (!place || !body || world_.text_of(body->role) != "player") continue;
        world_.answer_invitation(*plan, member, true);
        const Point way = place->at - body->position;
        std::erase_if(moves_, [&](const PlayerMove& move) { return move.who == member; });
        if (length(way) > 3) moves_.push_back({member, place->at - unit(way) * 2.0, 1.4});
    }
    return {};
}

Status Playback::play(const Scene::Step& step) {
    using Action = Scene::Step::Action;
    const Location to{step.to, 0, step.to_height.value_or(0)};
    switch (step.action) {
        case Action::obstacle:
        case Action::lock:
        case Action::unlock: return play_barrier(step, world_);
        case Action::close:
        case Action::reopen: return world_.set_closed(to, step.radius, step.action == Action::close);
        case Action::state: return world_.set_state(step.who, step.is_on);
        case Action::shot:
        case Action::blast: return play_alarm(step, to);
        case Action::bus:
            return world_.find_place(step.who) ? world_.bus_arrives(world_.find_place(step.who), step.room)
                                               : Status{};
        case Action::skip: return world_.skip(step.lasts);
        case Action::level: return play_level(step);
        case Action::fact:
            return step.who.empty() || world_.identity_of(step.who) != 0
                       ? world_.set_fact(step.name, step.value, step.who)
                       : Status{};
        case Action::schedule:
            return world_.identity_of(step.who) != 0 ? world_.set_schedule(step.who, step.value) : Status{};
        case Action::vehicle: return {};
        default: return play_on_person(step);
    }
}

Status Playback::play_alarm(const Scene::Step& step, Location to) {
    const Result<PersonId> by = summon(step.other);
    const Location from{step.from, 0, step.from_height};
    if (step.action == Scene::Step::Action::shot)
        return by ? world_.report_shot_by(*by, from, to) : world_.report_shot(from, to);
    return by ? world_.report_blast_by(*by, to) : world_.report_blast(to);
}

Status Playback::play_level(const Scene::Step& step) {
    if (const Status entered = enter(step.level); !entered) return within({}, "level", entered.error());
    for (const Error& warning : world_.warnings())
        warnings_.push_back(within(scene_file_, step.place + ".level", warning));
    return {};
}

Status Playback::enter(const std::shared_ptr<const Level>& level) {
    if (Status replaced = world_.replace_level(*level); !replaced) return replaced;
    level_ = level;
    const StandInTraffic before = std::exchange(traffic_, new_traffic());
    traffic_.take_cars_of(before);
    return {};
}

Status Playback::edit_level(Level edited) {
    const std::shared_ptr<const Level> before = level_;
    if (Status entered = enter(std::make_shared<const Level>(std::move(edited))); !entered) return entered;
    // So that a load comes back to it.
    if (first_level_ == before) first_level_ = level_;
    for (Scene::Step& step : script_) {
        if (step.level == before) step.level = level_;
    }
    return {};
}

Status Playback::play_on_person(const Scene::Step& step) {
    using Action = Scene::Step::Action;
    const bool is_removal = step.action == Action::remove;
    const Result<PersonId> who = is_removal ? world_.find_person(step.who) : summon(step.who);
    if (!who && is_removal && world_.remove_resident(step.who)) return {};
    if (!who && step.action == Action::remove && world_.find_place(step.who))
        return world_.remove_place(world_.find_place(step.who));
    if (!who && step.action == Action::remove && has_zone(world_, step.who))
        return world_.remove_zone(step.who);
    if (!who && step.action == Action::remove && world_.remove_obstacle(step.who)) return {};
    // Someone who has already left has nothing more to be told.
    if (!who) return {};
    if (step.action >= Action::gain) return play_on_standing(step, *who);
    if (step.is_on && !step.other.empty() && (step.action == Action::dead || step.action == Action::hurt)) {
        const PersonId by = summon(step.other);
        return step.action == Action::dead ? world_.set_dead_by(*who, by) : world_.set_hurt_by(*who, by);
    }
    if (step.action == Action::dead) return world_.set_dead(*who, step.is_on);
    if (step.action == Action::hurt) return world_.set_hurt(*who, step.is_on);
    std::erase_if(moves_, [&](const PlayerMove& move) { return move.who == *who; });
    if (step.action == Action::remove) return world_.remove_person(*who);
    const Result<Body> body = world_.body_of(*who);
    if (!body)
        return step.action == Action::move
                   ? world_.send_to(*who, {step.to, 0, step.to_height.value_or(0)}, step.speed)
                   : Status{};
    if (step.action == Action::dash) {
        const Vec2 way = to_vec(step.to - body->position);
        const float speed = step.speed.value_or(3.5F);
        return world_.dash(body->id, unit(way) * speed, length(way) / speed);
    }
    if (world_.text_of(body->role) != "player")
        return world_.send_to(body->id, {step.to, body->layer, step.to_height.value_or(body->height)},
                              step.speed);
    moves_.push_back({body->id, step.to, step.speed.value_or(1.4F), step.to_height});
    return {};
}

std::vector<std::uint8_t> Playback::save() {
    SaveWriter writer("CARS");
    traffic_.save(writer);
    writer(moves_);
    for (PlayerMove& move : moves_) writer(move.height);
    return world_.save(std::move(writer).finish());
}

Status Playback::load(std::span<const std::uint8_t> save) {
    if (Status loaded = world_.load(save); !loaded) return loaded;
    // Steps were played before each tick.
    const double last_played = world_.time() - 1 / ticks_per_second_ + 1e-9;
    std::shared_ptr<const Level> level = first_level_;
    for (next_step_ = 0; next_step_ < script_.size() && script_[next_step_].time <= last_played;
         ++next_step_) {
        if (script_[next_step_].level) level = script_[next_step_].level;
    }
    // Only the save can tell which level it was in.
    if (level != level_) {
        if (Status replaced = world_.replace_level(*level); !replaced) return replaced;
        level_ = level;
        if (Status loaded = world_.load(save); !loaded) return loaded;
    }
    traffic_ = new_traffic();
    moves_.clear();
    if (Result<SaveReader> reader = SaveReader::open(world_.loaded_host_data(), "CARS")) {
        traffic_.load(*reader);
        (*reader)(moves_);
        // Saves of format 1 end before the heights.
        for (PlayerMove& move : moves_) {
            if (!reader->is_whole()) (*reader)(move.height);
        }
        if (!reader->is_whole()) moves_.clear();
    }
    return {};
}

std::vector<Error> Playback::losses() const {
    std::vector<Error> losses(world_.warnings().begin(), world_.warnings().end());
    std::erase_if(losses, [&](const Error& warning) {
        return std::ranges::any_of(warnings_,
                                   [&](const Error& known) { return known.cause == warning.cause; });
    });
    return losses;
}

void Playback::move_players() {
    std::erase_if(moves_, [&](const PlayerMove& move) {
        const Result<Body> body = world_.body_of(move.who);
        if (!body) return true;
        const Point stride = at_most(move.to - body->position, move.speed / ticks_per_second_);
        Location next{body->position + stride, body->layer, body->height};
        const bool arrives = distance(next.at, move.to) < 1e-9;
        if (arrives && move.height) {
            next.height = *move.height;
        } else if (const Result<Location> ground =
                       has_heights(*level_) ? world_.nearest_ground(next) : next) {
            next.height = ground->height;
        }
        return !world_.move_player(move.who, next.at, to_vec(stride), {}, next.height) || arrives;
    });
}

Status Playback::play_script() {
    for (; next_step_ < script_.size() && script_[next_step_].time <= world_.time() + 1e-9; ++next_step_) {
        const Status played = play(script_[next_step_]);
        if (!played) return within(scene_file_, script_[next_step_].place, played.error());
    }
    // A scene has no game to answer its links.
    for (const LinkEvent& event : world_.events().links) {
        if (event.ticket != Ticket{}) world_.answer(event.ticket, Answer::done);
    }
    move_players();
    return move_vehicles();
}

/// The script's vehicles and buses follow from the time alone, so a load finds them where they were.
Status Playback::move_vehicles() {
    const double tick = 1 / ticks_per_second_;
    const bool had_any = !vehicles_.empty();
    vehicles_.clear();
    traffic_.drive(world_, tick, vehicles_);
    traffic_.call_at_stops(world_, tick);
    bool is_scripted = false;
    for (const Scene::Step& step : std::span(script_).first(next_step_)) {
        const double since = world_.time() - step.time;
        if (step.action == Scene::Step::Action::bus && since >= step.lasts && since < step.lasts + tick)
            world_.bus_leaves(world_.find_place(step.who));
        if (step.action == Scene::Step::Action::talk && since >= step.lasts && since < step.lasts + tick)
            world_.end_dialogue(world_.find_person(step.who));
        if (step.action == Scene::Step::Action::threaten && since >= step.lasts && since < step.lasts + tick)
            world_.put_weapon_away(world_.find_person(step.who));
        if (step.action != Scene::Step::Action::vehicle) continue;
        is_scripted = true;
        const auto vehicle = scripted_vehicle(step, since);
        const Result<PersonId> driver = step.other.empty() ? Error{} : world_.find_person(step.other);
        if (driver && vehicle) world_.set_driver(count_of(vehicles_), *driver);
        if (driver && !vehicle && scripted_vehicle(step, since - tick))
            world_.set_driver(count_of(vehicles_), {});
        if (vehicle) vehicles_.push_back(*vehicle);
    }
    return had_any || is_scripted || !vehicles_.empty() ? world_.report_vehicles(vehicles_) : Status{};
}

std::vector<VehiclePose> Playback::vehicle_poses() const {
    constexpr Index first_scripted = 1U << 24U;
    std::vector<VehiclePose> poses = traffic_.poses(world_.time());
    for (Index index = 0; index < count_of(script_); ++index) {
        const Scene::Step& step = script_[index];
        const double since = world_.time() - step.time;
        if (step.action == Scene::Step::Action::bus) {
            if (const auto bus = traffic_.bus_at(world_.find_place(step.who), since, step.lasts))
                poses.push_back(*bus);
        } else if (const auto vehicle = scripted_vehicle(step, since)) {
            poses.push_back({first_scripted + index, vehicle->at, unit(vehicle->velocity)});
        }
    }
    return poses;
}

Status Playback::step() {
    Status played = play_script();
    if (played) world_.step();
    return played;
}

}  // namespace townsfolk
