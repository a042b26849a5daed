#include "housing.hpp"

namespace townsfolk {
namespace {

/// The place along a Hilbert curve, on which what is near in order is near on the ground.
std::uint64_t order_on_curve(Fixed at) {
    // In cells of 8 m, from a corner that no level reaches.
    auto x = static_cast<std::uint32_t>((at.x >> 16) + 16'384);
    auto y = static_cast<std::uint32_t>((at.y >> 16) + 16'384);
    std::uint64_t order = 0;
    for (std::uint32_t half = 16'384; half > 0; half /= 2) {
        const bool is_east = (x & half) != 0;
        const bool is_north = (y & half) != 0;
        order = 4 * order + (is_east ? (is_north ? 2 : 3) : (is_north ? 1 : 0));
        if (is_north) continue;
        if (is_east) {
            x = ~x;
            y = ~y;
        }
        std::swap(x, y);
    }
    return order;
}

}  // namespace

Housing::Housing(const Doors& doors, std::uint64_t seed) : doors_(doors), seed_(seed) {
    for (PlaceIndex place{0}; place < doors.size(); ++place) {
        if (doors.is_door(place) && doors.can_reach(place))
            (doors.is_home(place) ? homes_ : works_).push_back(place);
    }
    std::vector<std::uint64_t> order(doors.size());
    for (const PlaceIndex home : homes_) order[home] = order_on_curve(doors.front_of(home).at);
    std::ranges::stable_sort(homes_, {}, [&](PlaceIndex home) { return order[home]; });
    std::ranges::stable_sort(works_, {}, [&](PlaceIndex work) { return doors.front_of(work).at.x; });
}

PlaceIndex Housing::allot_home(PersonIndex resident, Index residents) const {
    return homes_.empty() ? no_place
                          : homes_[static_cast<Index>(std::uint64_t{resident} * homes_.size() / residents)];
}

PlaceIndex Housing::allot_work(PersonIndex resident, PlaceIndex home) const {
    constexpr float usual_trip = 450;
    constexpr std::int32_t farthest = 900 * static_cast<std::int32_t>(fixed_per_metre);
    if (home == no_place || works_.empty()) return no_place;
    const Site from = doors_.front_of(home);
    const auto first_from = [&](std::int32_t x) {
        return static_cast<Index>(
            std::ranges::lower_bound(works_, x, {},
                                     [&](PlaceIndex work) { return doors_.front_of(work).at.x; }) -
            works_.begin());
    };
    const Index first = std::min(first_from(from.at.x - farthest), count_of(works_) - 1);
    const Index count = std::max(first + 1, first_from(from.at.x + farthest)) - first;
    Dice dice(seed_, Purpose::resident, resident, 1);
    const auto misfit = [&](PlaceIndex work) {
        return std::abs(distance(from, doors_.front_of(work)) - usual_trip);
    };
    PlaceIndex best = works_[first + dice.below(count)];
    for (int tries = 0; tries < 8 && misfit(best) > usual_trip * 0.8F; ++tries) {
        const PlaceIndex other = works_[first + dice.below(count)];
        if (misfit(other) < misfit(best)) best = other;
    }
    return best;
}

void Housing::house(People& people) const {
    for (PersonIndex resident{0}; people.is_resident(resident); ++resident) {
        people[resident].home = allot_home(resident, people.resident_count());
        people[resident].work = allot_work(resident, people[resident].home);
    }
}

void Housing::rehouse(People& people, PersonIndex resident, std::optional<Site> old_home) const {
    Person& person = people[resident];
    if (!doors_.is_home(person.home)) {
        // Near where they were, they keep their neighbours.
        person.home = old_home ? doors_.home_near(*old_home) : no_place;
        if (person.home == no_place) person.home = allot_home(resident, people.resident_count());
    }
    if (!doors_.is_work(person.work)) person.work = allot_work(resident, person.home);
}

std::vector<Housing::Moves> Housing::rehouse(People& people, std::span<const SavedResident> saved,
                                             std::span<const std::optional<PlaceInfo>> before) const {
    std::vector<Moves> moves(before.size());
    for (PersonIndex resident{0}; people.is_resident(resident); ++resident) {
        const Index home = saved[resident].home;
        const Index work = saved[resident].work;
        const bool loses_home = !doors_.is_home(people[resident].home) && home < before.size() &&
                                before[home] && !before[home]->slots.empty();
        if (loses_home) ++moves[home].lived;
        if (!doors_.is_work(people[resident].work) && work < before.size()) ++moves[work].worked;
        rehouse(people, resident,
                loses_home ? std::optional(Site::of_slot(before[home]->slots.front())) : std::nullopt);
    }
    return moves;
}

int count_parted(const People& people, const Doors& doors) {
    int parted = 0;
    for (PersonIndex resident{0}; people.is_resident(resident); ++resident) {
        const Person& own = people[resident];
        if (!own.is_gone && own.home != no_place && own.work != no_place &&
            doors.island_of(own.home) != doors.island_of(own.work))
            ++parted;
    }
    return parted;
}

}  // namespace townsfolk
