#include "meddling.hpp"

#include <array>

#include "maths.hpp"
#include "random.hpp"

namespace townsfolk::test {
namespace {

void meddle_with_lives(World& world, Dice& dice, const std::string& outdoors, const std::string& place) {
    const std::vector<std::string> residents = world.lives().residents();
    if (residents.empty()) return;
    const std::string& anyone = residents[dice.below(count_of(residents))];
    const std::string& who = dice.chance(0.5) ? outdoors : anyone;
    const std::string schedule = R"([{"at": ")" + place + R"(", "if": {"feast": true}}])";
    switch (dice.below(8)) {
        case 0: static_cast<void>(world.add_resident({.home = place, .schedule = schedule})); break;
        case 1: world.remove_resident(who); break;
        case 2: world.set_schedule(who, dice.chance(0.8) ? schedule : ""); break;
        case 3: world.set_home(who, place); break;
        case 4: world.set_job(who, "", place); break;
        case 5: world.set_tie(outdoors, anyone, "rival"); break;
        case 6: world.set_fact("feast", dice.chance(0.7) ? "true" : ""); break;
        default: static_cast<void>(world.call_out(anyone)); break;
    }
}

}  // namespace

void meddle(World& world, std::uint64_t seed) {
    Dice dice(seed, Purpose::spawn, 0, world.ticks());
    if (world.bodies().empty() || world.places().empty()) return;
    const Body body = world.bodies()[dice.below(count_of(world.bodies()))];
    const PlaceInfo place = world.places()[dice.below(count_of(world.places()))];
    constexpr std::array needs{"sit", "use_atm", "toilet", "buy", "use_terminal"};
    constexpr std::array kinds{"bench", "atm", "toilet", "shop", "terminal"};
    const PersonId other = world.bodies()[dice.below(count_of(world.bodies()))].id;
    const std::vector<PlanUnderWay> plans = world.standing().plans();
    const PlanId plan = plans.empty() ? PlanId{} : plans[dice.below(count_of(plans))].id;
    // Drawn here, since compilers differ in the order in which they work out arguments.
    const char* const need = needs[dice.below(5)];
    switch (dice.below(44)) {
        case 40:
        case 41:
        case 42:
        case 43: meddle_with_lives(world, dice, world.name_of(body.id), world.name_of(place.handle)); break;
        case 25: world.report_gain(body.id, dice.between(-1, 1), other); break;
        case 26: world.report_face(body.id, dice.between(-1, 1), other, "sneezed"); break;
        case 27: world.report_deed(dice.chance(0.5) ? "help" : "humiliate", body.id, other); break;
        case 28:
        case 29: {
            const std::vector<Plan> known = world.standing().known_plans();
            if (known.empty()) break;
            static_cast<void>(
                world.propose_plan({.who = body.id, .name = known[dice.below(count_of(known))].name}));
            break;
        }
        case 30: world.answer_invitation(plan, world.find_person("player"), dice.chance(0.5)); break;
        case 31: world.move_plan(plan, {.hours_later = dice.chance(0.5) ? 0.001 : 0}); break;
        case 32: world.decide_plan(plan, dice.chance(0.5)); break;
        case 22:
            world.add_zone({.id = std::to_string(dice.below(6)),
                            .type = "fire",
                            .at = body.position,
                            .radius = 3,
                            .damage_per_second = 1,
                            .artefact_chance = 0.5,
                            .artefact_cycle_ms = 700,
                            .max_artefacts = 3,
                            .expires_at_ms = 1000 * world.time() + 9000});
            break;
        case 23:
            world.collect_artefact(world.artefacts().empty() ? 0 : world.artefacts().front().instance);
            break;
        case 24:
            for (const double aside : {0.6, -0.6})
                static_cast<void>(world.add_person(
                    {.role = "idler", .at = body.position + Point{aside, 0}, .state = "camp"}));
            break;
        case 15: world.report_blast({body.position + Point{25, 0}}); break;
        case 16:
            world.report_vehicles(
                std::array{Vehicle{.at = body.position - Point{2.5, 0}, .velocity = {9, 0}}});
            break;
        case 17: world.bus_arrives(place.handle, 2); break;
        case 18: world.set_dead(body.id, dice.chance(0.1)); break;
        case 19: world.send_inside(body.id, place.handle); break;
        case 20: world.skip(dice.chance(0.1) ? 1.5 : -1); break;
        case 21: world.move_player(world.find_person("player"), body.position, {0, 1}); break;
        case 0: world.remove_person(body.id); break;
        case 1:
            static_cast<void>(world.add_person(
                {.at = body.position, .companion = dice.chance(0.5) ? body.id : PersonId{}}));
            break;
        case 2: world.remove_place(place.handle); break;
        case 3:
            static_cast<void>(world.add_place({.id = "new" + std::to_string(world.ticks()),
                                               .kind = kinds[dice.below(5)],
                                               .at = body.position}));
            break;
        case 4: world.take_over(body.id); break;
        case 5:
        case 6: world.hand_back(body.id); break;
        case 7: world.send_to(body.id, {place.at}, 2.0F); break;
        case 8: world.use_place(body.id, place.handle); break;
        case 9: world.set_state("rain", dice.chance(0.2)); break;
        case 10: world.report_danger({body.position}, 5, 0.5F); break;
        case 11: world.set_hurt(body.id, dice.chance(0.2)); break;
        case 12: world.dash(body.id, {2, 1}, 1); break;
        case 13: world.set_offer(place.handle, need, dice.chance(0.5)); break;
        case 14: world.remove_person(PersonId{dice.below(60), 1}); break;
        default: world.set_urgency(body.id, need, dice.chance(0.5) ? 1.0F : 0.75F); break;
    }
}

}  // namespace townsfolk::test
