#include "state.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

Result<std::vector<double>> shares_by_role(const std::vector<RoleShare>& shares, const NeedsSystem& needs,
                                           const StreetRules& street) {
    std::vector<double> weights;
    for (const RoleShare& share : shares) {
        if (!(share.weight >= 0 && share.weight <= 1e9)) {
            return Error{.place = "roles." + share.role,
                         .cause = "is " + to_text(share.weight) + "; a weight must be 0 or more"};
        }
        const Result<Index> role = needs.content().role_named(share.role);
        if (!role) return Error{.place = "roles", .cause = role.error().cause};
        if (share.role == "player" || street.roles[*role].is_fixed) {
            return Error{.place = "roles",
                         .cause = "a crowd cannot hold a " + share.role + "; add each by itself"};
        }
        weights.resize(street.roles.size());
        weights[*role] += share.weight;
    }
    if (!shares.empty() && std::ranges::max(weights) == 0)
        return Error{.place = "roles", .cause = "needs a role with a weight above 0"};
    return weights;
}

int people_to_suit(double area) {
    constexpr double square_metres_each = 100;
    return static_cast<int>(std::clamp(area / square_metres_each, area > 0 ? 1.0 : 0.0, 5000.0));
}

}  // namespace

Status WorldState::add_crowd(const WorldDefinition& definition) {
    const int count = definition.people.value_or(people_to_suit(ground.patches.area()));
    const double room =
        std::min<double>(Crowd::most_people, std::floor(ground.patches.area() * densest_crowd));
    if (count < 0)
        return Error{.place = "people", .cause = "is " + std::to_string(count) + "; it must be 0 or more"};
    if (count > 0 && ground.patches.empty())
        return Error{.place = "people", .cause = "a crowd needs places to appear at, and the level has none"};
    if (count > room) {
        return Error{.place = "people",
                     .cause = std::to_string(count) + " people do not fit: the level has " +
                              to_text(std::round(ground.patches.area())) +
                              " square metres of ground, which hold at most " + to_text(room)};
    }
    const double in_company = definition.in_company.value_or(definition.roles.empty() ? 0.3 : 0);
    if (Status valid = check_range("inCompany", in_company, 0, 1); !valid) return valid;
    const auto shares = shares_by_role(definition.roles, needs, street);
    if (!shares) return shares.error();

    constexpr int most_near_players = 10'000;
    const int with_bodies = definition.bodies_need_a_player ? std::min(count, most_near_players) : count;
    // Room for a few players, so that the first does not double every array; and for dogs.
    reserve(static_cast<Index>(with_bodies + 16 + (definition.roles.empty() ? with_bodies / 8 : 0)));
    needs.make_room_for_calls(static_cast<Index>(8 + with_bodies / 100));
    crowd.set_size({count, in_company, *shares, definition.bodies_need_a_player});
    people.keep_numbers_below(2 * crowd.resident_count() + 1);
    // A fixed mix has no life offstage, so only those who have been out remember anything.
    const Index residents = crowd.resident_count();
    standing.add_residents(
        residents, crowd.is_fixed() ? std::min(static_cast<Index>(count) + 4096, residents) : residents);
    body_of_self.assign(standing.people().size(), no_index);
    mingling.take_rules();
    fill_crowd();
    has_begun = true;
    return {};
}

}  // namespace townsfolk
