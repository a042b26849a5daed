#include "live_town.hpp"
#include "maths.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

constexpr double fastest = 1000;

/// The first `kind-N` that `is_taken` does not know.
std::string free_name(const std::string& kind, const auto& is_taken) {
    int number = 1;
    while (is_taken(kind + "-" + std::to_string(number))) ++number;
    return kind + "-" + std::to_string(number);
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
    // Each reads its members first, and acts only if they are valid.
    const auto then = [&](const auto& act) { return request.is_valid() ? act() : Status{}; };
    if (name == "skip")
        return then([&, hours = request.get<double>("hours")] {
            const Status valid = check_range("hours", hours, 0, 24 * 7);
            return valid ? world.skip(hours) : valid;
        });
    if (name == "shot")
        return then([&, from = request.point("from"), to = request.point("to")] {
            return world.report_shot({from}, {to});
        });
    if (name == "blast") return then([&, at = request.point("at")] { return world.report_blast({at}); });
    if (name == "rain")
        return then([&, is_on = request.get<bool>("on")] { return world.set_state("rain", is_on); });
    if (name == "enter") return then([&, at = request.point("at")] { return avatar_.put(world, {at}); });
    if (name == "see")
        return then([&, near = request.get<bool>("asInAGame")] { return avatar_.see(world, near); });
    if (name == "answer")
        return then([&, plan = request.get<std::uint64_t>("plan"), joins = request.get<bool>("joins")] {
            return world.answer_invitation(PlanId{plan}, avatar_.who(), joins);
        });
    if (name == "giveUp")
        return then([&, plan = request.get<std::uint64_t>("plan")] {
            return world.decide_plan(PlanId{plan}, false);
        });
    if (name == "removeZone")
        return then([&, id = request.get<std::string>("id")] { return world.remove_zone(id); });
    if (name == "removePlace")
        return then([&, id = request.get<std::string>("id")] {
            const Result<PlaceId> place = world.find_place(id);
            ++places_edition_;
            return place ? world.remove_place(*place) : Status(place.error());
        });
    if (name == "hazard" || name == "bench") return drop(name, request);
    if (name == "deed" || name == "plan") return deal_with_person(name, request);
    return Error{.place = "ask",
                 .cause = "\"" + std::string(name.substr(0, 40)) + "\" is not something that can be asked"};
}

Status LiveTown::drop(std::string_view name, const Request& request) {
    World& world = playback_.world();
    const Point at = request.point("at");
    const std::string kind = name == "bench" ? "bench" : request.get<std::string>("type");
    if (!request.is_valid()) return {};
    if (name == "hazard") {
        const auto is_taken = [&](const std::string& id) {
            return std::ranges::count(world.zones(), id, &Zone::id) > 0;
        };
        return world.add_zone({.id = free_name(kind, is_taken),
                               .type = kind,
                               .at = at,
                               .radius = 5,
                               .damage_per_second = 5,
                               .artefact_chance = 1,
                               .artefact_cycle_ms = 8000,
                               .max_artefacts = 3});
    }
    const Result<Location> ground = world.nearest_ground({at});
    if (!ground) return ground.error();
    const auto is_taken = [&](const std::string& id) { return static_cast<bool>(world.find_place(id)); };
    const Result<PlaceId> added = world.add_place(
        {.id = free_name("new-bench", is_taken), .kind = kind, .at = ground->at, .layer = ground->layer});
    ++places_edition_;
    return added ? Status{} : added.error();
}

/// Deeds and plans are done face to face, before whoever is there.
Status LiveTown::approach(PersonId who) {
    constexpr double near_enough = 4;
    const Result<Body> other = world().body_of(who);
    if (!other) return other.error();
    const Result<Body> own = world().body_of(avatar_.who());
    if (own && distance(own->position, other->position) < near_enough) return {};
    return avatar_.put(
        playback_.world(),
        {other->position + to_point(left_of(other->facing) + other->facing) * 0.8, other->layer});
}

Status LiveTown::deal_with_person(std::string_view name, const Request& request) {
    World& world = playback_.world();
    const auto what = request.get<std::string>("name");
    const Result<PersonId> who = world.find_person(request.get<std::string>("who"));
    const bool is_theirs = request.get("isTheirs", false);
    if (!request.is_valid()) return {};
    if (!who) return who.error();
    const std::vector<Plan> plans = world.standing().known_plans();
    const auto plan = std::ranges::find(plans, what, &Plan::name);
    if (name == "plan" ? plan == plans.end() : what != "gift" && what != "praise" && what != "humiliate")
        return Error{.place = "name",
                     .cause = "\"" + what + "\" is no " + std::string(name) + " that the viewer knows"};
    PlanProposal proposal{.who = *who, .name = what};
    if (!is_theirs && *who != avatar_.who()) {
        if (Status there = approach(*who); !there) return there;
        if (name == "deed") return world.report_deed(what, *who, avatar_.who());
        proposal.who = avatar_.who();
        if (plan->target_gain != 0 || plan->target_face != 0) {
            proposal.target = *who;
        } else if (plan->most_party > 1) {
            proposal.with = {*who};
        }
    }
    if (name == "deed") return Error{.place = "who", .cause = "a deed is done by the player to someone else"};
    const Result<PlanId> proposed = world.propose_plan(proposal);
    if (proposed) return {};
    const std::string subject =
        proposed.error().place == "who" ? world.standing().called(world.identity_of(proposal.who)) + " " : "";
    return Error{.cause = subject + proposed.error().cause};
}

}  // namespace townsfolk
