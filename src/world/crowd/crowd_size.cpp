#include "crowd_size.hpp"

#include "checks.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

Result<std::vector<double>> shares_by_role(const std::vector<RoleShare>& shares, const NeedsContent& content,
                                           const StreetRules& street) {
    std::vector<double> weights;
    for (const RoleShare& share : shares) {
        if (!(share.weight >= 0 && share.weight <= 1e9)) {
            return Error{.place = "roles." + share.role,
                         .cause = "is " + to_text(share.weight) + "; a weight must be 0 or more"};
        }
        const Result<Index> role = content.role_named(share.role);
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

int people_to_suit(double area, bool has_mesh) {
    constexpr double square_metres_each = 100;
    // A game's level is far smaller than a town, and would look deserted; or it is mostly landscape.
    const double people =
        has_mesh ? std::min({area / 6, 6 + std::sqrt(area) * 0.8, 300.0}) : area / square_metres_each;
    return static_cast<int>(std::clamp(people, area > 0 ? 1.0 : 0.0, 5000.0));
}

}  // namespace

Result<CrowdSize> crowd_size_for(const WorldDefinition& definition, const Ground& ground,
                                 const NeedsContent& content, const StreetRules& street) {
    const double area = ground.patches.area();
    const int count = definition.people.value_or(people_to_suit(area, ground.has_mesh));
    const double room = std::min<double>(CrowdSize::most_people, std::floor(area * densest_crowd));
    if (count < 0)
        return Error{.place = "people", .cause = "is " + std::to_string(count) + "; it must be 0 or more"};
    if (count > 0 && ground.patches.empty())
        return Error{.place = "people", .cause = "a crowd needs places to appear at, and the level has none"};
    if (count > room) {
        return Error{.place = "people",
                     .cause = std::to_string(count) + " people do not fit: the level has " +
                              to_text(std::round(area)) + " square metres of ground, which hold at most " +
                              to_text(room)};
    }
    const double in_company = definition.in_company.value_or(definition.roles.empty() ? 0.35 : 0);
    if (const Status valid = check_range("inCompany", in_company, 0, 1); !valid) return valid.error();
    const auto shares = shares_by_role(definition.roles, content, street);
    if (!shares) return shares.error();
    return CrowdSize{count, in_company, *shares, definition.bodies_need_a_player};
}

}  // namespace townsfolk
