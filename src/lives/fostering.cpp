#include "fostering.hpp"

namespace townsfolk {
namespace {

constexpr int keeps_house_from = 16;

bool is_dependent(const Census& census, PersonIndex who) {
    return census.is_living(who) && census[who].age < keeps_house_from && !census[who].is_cast;
}

bool has_carer(const Census& census, const Household& household) {
    return std::ranges::any_of(household.members(), [&](PersonIndex member) {
        return census.is_living(member) && census[member].age >= keeps_house_from;
    });
}

/// `no_index` if there is none.
Index foster_home_for(const Town& town, PersonIndex dead, Index children) {
    const Census& census = town.census;
    const PlaceIndex home = census.home_of(dead);
    const auto has_room = [&](const Household& household) {
        return household.size + children <= largest_household &&
               town.places.are_joined(home, household.home) && has_carer(census, household) &&
               std::ranges::none_of(household.members(),
                                    [&](PersonIndex one) { return census[one].is_cast; });
    };
    for (const Tie& tie : census.ties_of(dead)) {
        if (tie.kind != town.ties.rival && tie.kind != town.ties.colleague && census.is_living(tie.other) &&
            has_room(census.household_of(tie.other)))
            return census[tie.other].household;
    }
    Index nearest = no_index;
    double least = 1e30;
    for (Index index = 0; index < count_of(census.households()); ++index) {
        const Household& household = census.households()[index];
        if (!has_room(household)) continue;
        const double away = distance(town.places.position_of(home), town.places.position_of(household.home));
        if (away >= least) continue;
        least = away;
        nearest = index;
    }
    return nearest;
}

}  // namespace

void foster_orphans_of(Town& town, PersonIndex dead) {
    Census& census = town.census;
    const Household left = census.household_of(dead);
    const auto is_orphan = [&](PersonIndex who) { return is_dependent(census, who); };
    const auto children = static_cast<Index>(std::ranges::count_if(left.members(), is_orphan));
    if (children == 0 || has_carer(census, left)) return;
    const Index household = foster_home_for(town, dead, children);
    for (const PersonIndex who : left.members()) {
        if (household != no_index && is_orphan(who)) census.move_in(who, household);
    }
}

void fetch_children_of(Town& town, PersonIndex parent) {
    Census& census = town.census;
    const auto is_parent = [&](const Tie& tie) { return tie.kind == town.ties.parent; };
    for (const Tie& own : census.ties_of(parent)) {
        const PersonIndex child = own.other;
        const auto is_hers = [&](const Tie& tie) { return is_parent(tie) && tie.other == parent; };
        const auto is_at_home = [&](const Tie& tie) {
            return is_parent(tie) && census[tie.other].household == census[child].household;
        };
        if (is_dependent(census, child) && std::ranges::any_of(census.ties_of(child), is_hers) &&
            std::ranges::none_of(census.ties_of(child), is_at_home) &&
            census.household_of(parent).size < largest_household)
            census.move_in(child, census[parent].household);
    }
}

}  // namespace townsfolk
