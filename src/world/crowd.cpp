#include "scatter.hpp"
#include "state.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

constexpr int most_people = 4'000'000;

struct Quota {
    Index role = 0;
    int people = 0;
};

/// Rounds running totals, so the quotas add up to exactly `people`.
Result<std::vector<Quota>> share_out(std::vector<RoleShare> shares, int people, const NeedsSystem& needs) {
    if (shares.empty()) shares = {{"civilian", 16}, {"walker", 3}, {"sitter", 1}};
    double total = 0;
    for (const RoleShare& share : shares) {
        if (!(share.weight >= 0 && share.weight <= 1e9)) {
            return Error{.place = "roles." + share.role,
                         .cause = "is " + to_text(share.weight) + "; a weight must be 0 or more"};
        }
        total += share.weight;
    }
    if (total == 0) return Error{.place = "roles", .cause = "needs a role with a weight above 0"};

    std::vector<Quota> quotas;
    double weight = 0;
    int given = 0;
    for (const RoleShare& share : shares) {
        const Result<Index> role = needs.role_named(share.role);
        if (!role) return Error{.place = "roles", .cause = role.error().cause};
        if (share.role == "player")
            return Error{.place = "roles", .cause = "a crowd cannot hold players; add them one by one"};
        weight += share.weight;
        quotas.push_back({*role, static_cast<int>(std::floor(people * weight / total + 0.5)) - given});
        given += quotas.back().people;
    }
    return quotas;
}

int people_to_suit(const GroundSummary& ground) {
    constexpr double square_metres_each = 100;
    return static_cast<int>(std::clamp(ground.area / square_metres_each, 1.0, 5000.0));
}

}  // namespace

PersonId World::State::add_walking(const PersonDefinition& definition, Index role, const Spot& spot) {
    const PersonId id = people.add(definition.name);
    Dice dice(seed, Purpose::traits, id.index, (std::uint64_t{1} << 32U) + id.generation);
    const float pace = definition.pace.value_or(static_cast<float>(std::max(0.7, dice.bell(1.34, 0.26))));
    movement.add(id.index, spot, unit(definition.facing), pace);
    legs.add(id.index, pace);
    needs.add_person(id.index, role, definition.bravery, false);
    needs.set_urgencies(id.index, definition.needs);
    bodies_are_stale = true;
    return id;
}

void World::State::join_company(Index who, Index leader) {
    legs.join(who, leader);
    needs.set_in_company(who, true);
    needs.actors().set_routine(who, chains::follow);
}

void World::State::remove(Index who) {
    const Actor& actor = needs.actors()[who];
    const Proposal errand = actor.runs[0].tier == Tier::routine ? actor.runs[0] : actor.bookmark;
    needs.remove_person(who);
    movement.remove(who);
    people.remove(who);
    std::erase_if(players, [&](const Player& player) { return player.who == who; });
    bodies_are_stale = true;

    const Index heir = legs.hand_on_lead(who);
    if (heir == no_index) return;
    needs.set_in_company(heir, false);
    needs.actors().set_routine(heir, needs.routine_of(heir, false),
                               errand.chain == chains::last_errand ? std::optional(errand) : std::nullopt);
}

void World::State::reserve(Index capacity) {
    people.reserve(capacity);
    movement.reserve(capacity);
    legs.reserve(capacity);
    needs.reserve(capacity);
    shown.reserve(capacity);
    bodies.reserve(capacity);
    journal.reserve_walks(capacity);
}

Status World::State::add_crowd(const WorldDefinition& definition) {
    const int count = definition.people.value_or(people_to_suit(ground.summary));
    const double room = std::min<double>(most_people, std::floor(ground.summary.area * densest_crowd));
    if (count < 0)
        return Error{.place = "people", .cause = "is " + std::to_string(count) + "; it must be 0 or more"};
    if (count > room) {
        return Error{.place = "people",
                     .cause = std::to_string(count) + " people do not fit: the level has " +
                              to_text(std::round(ground.summary.area)) +
                              " square metres of ground, which hold at most " + to_text(room)};
    }
    const double in_company = definition.in_company.value_or(definition.roles.empty() ? 0.3 : 0);
    if (Status valid = check_range("inCompany", in_company, 0, 1); !valid) return valid;
    const auto quotas = share_out(definition.roles, count, needs);
    if (!quotas) return quotas.error();

    // Leave room for a few players, so that the first does not double every array.
    reserve(static_cast<Index>(count + 16));

    constexpr double trios = 0.2;
    const double groups = in_company / (2 + trios);
    const double starts_group = groups / (groups + 1 - in_company);
    Scatter scatter(ground);
    for (const Quota& quota : *quotas) {
        for (int left = quota.people; left > 0;) {
            Dice dice(seed, Purpose::spawn, people.next_index());
            const Spot spot = scatter.anywhere(dice);
            const Vec2 facing = to_vec(direction_at(dice.between(0, 360)));
            const Index leader = add_walking({.facing = facing}, quota.role, spot).index;
            const int size =
                std::min(left, dice.chance(starts_group) ? 2 + static_cast<int>(dice.chance(trios)) : 1);
            // Talking slows people down, and evens their paces out.
            const float pace = 0.55F + 0.5F * legs.pace_of(leader);
            if (size > 1) legs.set_pace(leader, pace);
            needs.actors().carry_on(leader);
            for (int member = 1; member < size; ++member) {
                join_company(
                    add_walking({.facing = facing, .pace = pace}, quota.role, scatter.beside(spot, dice))
                        .index,
                    leader);
            }
            perform();
            left -= size;
        }
    }
    // A town that has just been made is already on its way, and the host's first orders have no queue to wait
    // in.
    movement.navigator().search_all_routes();
    return {};
}

}  // namespace townsfolk
