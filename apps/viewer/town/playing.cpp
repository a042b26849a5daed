#include "dealings.hpp"
#include "live_town.hpp"
#include "maths.hpp"
#include "props.hpp"

namespace townsfolk {
namespace {

constexpr double fastest = 1000;

/// Those that change the town and nothing of the viewer's.
std::optional<Status> disturb(std::string_view name, const Request& request, World& world) {
    if (name == "skip")
        return request.then([&, hours = request.get<double>("hours")] {
            const Status valid = check_range("hours", hours, 0, 24 * 7);
            return valid ? world.skip(hours) : valid;
        });
    if (name == "rain")
        return request.then([&, is_on = request.get<bool>("on")] { return world.set_state("rain", is_on); });
    if (name == "fact")
        return request.then([&, fact = request.text("name"), value = request.text("value"),
                             who = request.text_if_any("who")] { return world.set_fact(fact, value, who); });
    if (name == "hazard")
        return request.then([&, at = request.location("at"), type = request.text("type")] {
            return drop_hazard(world, at, type);
        });
    if (name == "obstacle")
        return request.then([&, at = request.location("at")] { return toggle_obstacle(world, at); });
    if (name == "lock")
        return request.then(
            [&, id = request.text("id")] { return world.is_locked(id) ? world.unlock(id) : world.lock(id); });
    if (name == "removeZone")
        return request.then([&, id = request.text("id")] { return world.remove_zone(id); });
    if (name == "giveUp")
        return request.then([&, plan = request.get<std::uint64_t>("plan")] {
            return world.decide_plan(PlanId{plan}, false);
        });
    return {};
}

std::optional<Status> act_as_player(std::string_view name, const Request& request, World& world,
                                    Avatar& player) {
    // Whoever is on the spot is seen to have done it.
    const auto is_near = [&](Location at) {
        const Result<Body> body = world.body_of(player.who());
        return body && distance(body->position, at.at) < 60;
    };
    if (name == "shot")
        return request.then([&, from = request.location("from"), to = request.location("to")] {
            return is_near(to) ? world.report_shot_by(player.who(), from, to) : world.report_shot(from, to);
        });
    if (name == "blast")
        return request.then([&, at = request.location("at")] { return world.report_blast(at); });
    if (name == "enter")
        return request.then([&, at = request.location("at")] { return player.put(world, at); });
    if (name == "see")
        return request.then([&, near = request.get<bool>("asInAGame")] { return player.see(world, near); });
    if (name == "weapon")
        return request.then(
            [&, drawn = request.get<bool>("drawn")] { return player.draw_weapon(world, drawn); });
    if (name == "endTalk") return player.talk_to(world, {});
    if (name == "answer")
        return request.then(
            [&, plan = request.get<std::uint64_t>("plan"), joins = request.get<bool>("joins")] {
                return world.answer_invitation(PlanId{plan}, player.who(), joins);
            });
    return deal(name, request, world, player);
}

}  // namespace

Status LiveTown::command(std::string_view name, const Request& request) {
    if (name == "speed") {
        const auto speed = request.get<double>("times");
        const Status valid = check_range("times", speed, 0, fastest);
        if (valid && request.is_valid()) speed_ = speed;
        return valid;
    }
    if (name == "walk") {
        const Point velocity = request.point("velocity");
        if (request.is_valid()) avatar_.walk(to_vec(at_most(velocity, 10.0)));
        return {};
    }
    if (name == "step") {
        speed_ = 0;
    } else if (Status played = play(name, request); !played || !request.is_valid()) {
        return played;
    }
    // A paused town would otherwise show nothing of what was done.
    if (speed_ == 0) step();
    return {};
}

Status LiveTown::play(std::string_view name, const Request& request) {
    World& world = playback_.world();
    ++days_edition_;
    if (name == "pack") return request.then([&, pack = request.text("name")] { return set_pack(pack); });
    if (name == "language")
        return request.then([&, code = request.text("code")] {
            Status set = world.set_language(code);
            if (set) scene_.language = code;
            return set;
        });
    if (name == "edit" || name == "undo") {
        ++places_edition_;
        return name == "edit" ? edit(request) : edits_.undo(playback_);
    }
    if (const std::optional<Status> done = disturb(name, request, world)) return *done;
    if (const std::optional<Status> done = act_as_player(name, request, world, avatar_)) return *done;
    return Error{.place = "ask",
                 .cause = "\"" + std::string(name.substr(0, 40)) + "\" is not something that can be asked"};
}

}  // namespace townsfolk
