#include "settlers.hpp"

#include <numeric>

namespace townsfolk {
namespace {

/// From 0 to 1, and evenly spread over any run of numbers, so that even a hamlet has the right shares.
double evenly(std::uint64_t seed, Index nth) {
    return static_cast<double>((scramble(seed) + nth * 0x9e3779b97f4a7c15ULL) >> 11U) * 0x1p-53;
}

int years(Dice& dice, int least, int most) {
    return least + static_cast<int>(dice.below(static_cast<Index>(std::max(0, most - least)) + 1));
}

float pace_at(int age, Dice dice) {
    const double usual = std::max(0.7, dice.bell(mean_pace, 0.26));
    const double share = age < 14 ? 0.62 + 0.027 * age : age > 62 ? 1 - 0.011 * (age - 62) : 1;
    return static_cast<float>(std::max(0.6, usual * share));
}

/// The ages of a household's members. The first `parents` are a couple or a lone parent.
struct Family {
    std::array<int, largest_household> ages{};
    Index parents = 1;
    /// They are friends who share a home.
    bool is_shared = false;
};

Family draw_family(Index size, Dice& dice) {
    Family family;
    const double roll = dice.fraction();
    family.is_shared = size > 1 && size < 5 && roll < 0.09;
    family.parents = size == 1 || (size < 4 && roll < 0.2) ? 1 : 2;
    if (family.is_shared) {
        for (int& age : family.ages) age = years(dice, 19, 34);
        return family;
    }
    const bool has_children = size > family.parents;
    const int first = !has_children       ? (dice.chance(0.4) ? years(dice, 65, 88) : years(dice, 22, 64))
                      : dice.chance(0.62) ? years(dice, 29, 47)
                                          : years(dice, 48, 63);
    family.ages = {first, std::max(21, first + years(dice, -4, 4))};
    int age = std::max(5 + 2 * static_cast<int>(size - family.parents), first - years(dice, 23, 33));
    for (Index parent = 0; has_children && parent < family.parents; ++parent)
        family.ages[parent] = std::max(family.ages[parent], age + 20);
    for (Index child = family.parents; child < size; ++child) {
        family.ages[child] = std::max(5, age);
        age -= years(dice, 1, 3);
    }
    return family;
}

}  // namespace

Index Settlers::size_of_household(Index nth) const {
    const std::vector<double>& weights = town_.rules.household_sizes;
    double left = evenly(town_.seed, nth) * std::accumulate(weights.begin(), weights.end(), 0.0);
    Index size = 1;
    for (; size < count_of(weights) && left >= weights[size - 1]; ++size) left -= weights[size - 1];
    return size;
}

Index Settlers::kind_of_household(Index nth) const {
    Dice dice(town_.seed, Purpose::household, nth, 1);
    std::string_view chosen;
    double total = 0;
    for (const auto& [name, kind] : town_.rules.households) {
        total += kind.weight;
        if (dice.fraction() * total < kind.weight) chosen = name;
    }
    return chosen.empty() ? no_index : town_.census.words().intern(chosen);
}

PlaceIndex Settlers::home_along_curve(double share) const {
    const auto homes = town_.places.of_kind("home");
    if (homes.empty()) return no_place;
    const auto found = std::ranges::upper_bound(homes, share * homes.back().area_so_far, {},
                                                &PlaceDirectory::Listing::area_so_far);
    return found == homes.end() ? homes.back().place : found->place;
}

PlaceIndex Settlers::find_home(std::uint64_t number, std::optional<Point> old_home) const {
    // Near where they were, they keep their neighbours.
    if (old_home) return town_.places.nearest("home", *old_home, [](PlaceIndex /*home*/) { return true; });
    return home_along_curve(Dice(town_.seed, Purpose::household, number, 2).fraction());
}

void Settlers::fill_in(PersonIndex who, std::uint64_t number, std::optional<int> age) {
    Record& record = town_.census.add(who);
    Dice dice(town_.seed, Purpose::resident, number, 4);
    const Sex sex = dice.chance(0.5) ? Sex::female : Sex::male;
    if (record.sex == Sex::unset) record.sex = sex;
    record.age = static_cast<std::uint8_t>(age.value_or(years(dice, 19, 62)));
    record.looks = static_cast<std::uint32_t>(dice.bits());
    if (record.pace == 0) record.pace = pace_at(record.age, Dice(town_.seed, Purpose::traits, number));
    const auto draw = [&](const std::vector<std::string>& names) {
        return names.empty() ? no_index : town_.census.words().intern(names[dice.below(count_of(names))]);
    };
    if (record.given != no_index) return;
    record.given = draw(record.sex == Sex::female ? town_.rules.female_names : town_.rules.male_names);
    if (record.surname == no_index) record.surname = draw(town_.rules.surnames);
}

void Settlers::make_name_unique(PersonIndex who) {
    Census& census = town_.census;
    Record& record = census[who];
    std::vector<bool> is_taken(census.words().size());
    for (PersonIndex other{0}; other < census.size(); ++other) {
        if (other != who && census[other].surname == record.surname && census[other].given != no_index)
            is_taken[census[other].given] = true;
        if (const auto [given, surname] = census.parts_of_written_name(other);
            given != no_index && surname == record.surname)
            is_taken[given] = true;
    }
    const auto& names = record.sex == Sex::female ? town_.rules.female_names : town_.rules.male_names;
    for (std::size_t tried = 0;
         tried < names.size() && record.given < is_taken.size() && is_taken[record.given]; ++tried)
        record.given = census.words().intern(names[(record.looks + tried) % names.size()]);
}

void Settlers::rename_namesakes(PersonIndex who) {
    const Census& census = town_.census;
    const auto [given, surname] = census.parts_of_written_name(who);
    for (PersonIndex other{0}; given != no_index && other < census.size(); ++other) {
        if (census[other].given == given && census[other].surname == surname) make_name_unique(other);
    }
}

/// Each surname hands out the given names in an order of its own, so none comes twice until all have.
void Settlers::name_in_turn(Index count) {
    Census& census = town_.census;
    std::vector<std::array<Index, 2>> used(census.words().size() + 1);
    const bool share_names = town_.rules.female_names == town_.rules.male_names;
    for (PersonIndex who{0}; who < count; ++who) {
        Record& record = census[who];
        const bool is_female = record.sex == Sex::female || share_names;
        const auto& names = is_female ? town_.rules.female_names : town_.rules.male_names;
        if (names.empty()) continue;
        Dice dice(town_.seed, Purpose::resident, record.surname, 5);
        std::uint64_t stride = 1 + dice.below(count_of(names));
        while (std::gcd(stride, names.size()) != 1) ++stride;
        Index& turn = used[std::min(record.surname, count_of(used) - 1)][is_female ? 0 : 1];
        record.given =
            census.words().intern(names[(dice.below(count_of(names)) + stride * turn++) % names.size()]);
    }
}

void Settlers::make_family(std::span<const PersonIndex> members, PlaceIndex home) {
    Census& census = town_.census;
    const Index nth = count_of(census.households());
    const Index household = census.add_household(home, kind_of_household(nth));
    Dice dice(town_.seed, Purpose::household, nth);
    const Family family = draw_family(count_of(members), dice);
    const std::vector<std::string>& surnames = town_.rules.surnames;
    for (Index member = 0; member < count_of(members); ++member) {
        const PersonIndex who = members[member];
        const bool is_partner = member == 1 && family.parents == 2 && !family.is_shared;
        Record& record = census.add(who);
        if (is_partner && dice.chance(0.95))
            record.sex = census[members[0]].sex == Sex::male ? Sex::female : Sex::male;
        // In turn, so that no surname has more people than there are given names.
        if (!surnames.empty() && (member == 0 || !family.is_shared)) {
            const auto turn =
                static_cast<std::size_t>(evenly(~town_.seed, nth) * static_cast<double>(surnames.size()));
            record.surname = member > 0
                                 ? census[members[0]].surname
                                 : census.words().intern(surnames[(turn + nth / 89) % surnames.size()]);
        }
        fill_in(who, who + 1, family.ages[member]);
        census.move_in(who, household);
        for (Index earlier = 0; earlier < member; ++earlier) {
            town_.tie(who, members[earlier],
                      family.is_shared           ? town_.ties.a_friend
                      : is_partner               ? town_.ties.partner
                      : earlier < family.parents ? town_.ties.parent
                                                 : town_.ties.sibling);
        }
    }
    if (dice.chance(town_.rules.dogs)) census.households()[household].dog_of = members.front();
}

/// Ties people of an age who live near each other, two by two.
void Settlers::pair_off(Index count, Index kind, float each, std::uint64_t round) {
    const Census& census = town_.census;
    const auto reach =
        static_cast<Index>(std::clamp(town_.shortened(400), 40.0, std::max(40.0, count / 8.0)));
    for (; each > 0; each -= 1, ++round) {
        std::vector<bool> is_paired(count);
        for (PersonIndex who{0}; who < count; ++who) {
            Dice dice(town_.seed, Purpose::household, who, round);
            if (is_paired[who] || !dice.chance(each >= 1 ? 1 : each / 2)) continue;
            for (int tries = 0; tries < 12; ++tries) {
                const PersonIndex other{(who + 1 + dice.below(reach)) % count};
                const int age = std::min(census[who].age, census[other].age);
                if (is_paired[other] || census[who].household == census[other].household ||
                    std::abs(census[who].age - census[other].age) > (age < adult_age ? 2 : 12) ||
                    std::ranges::count(census.ties_of(who), other, &Tie::other) > 0)
                    continue;
                is_paired[who] = is_paired[other] = true;
                town_.tie(who, other, kind);
                break;
            }
        }
    }
}

void Settlers::settle_families(Index count) {
    std::array<PersonIndex, largest_household> members;
    for (Index first = 0; first < count;) {
        const Index size = std::min(size_of_household(count_of(town_.census.households())), count - first);
        for (Index member = 0; member < size; ++member) members[member] = PersonIndex{first + member};
        make_family(std::span(members).first(size), home_along_curve((first + 0.5 * size) / count));
        first += size;
    }
    name_in_turn(count);
    pair_off(count, town_.ties.a_friend, town_.rules.friends, 16);
    pair_off(count, town_.ties.rival, town_.rules.rivals, 32);
}

void Settlers::settle_lodgers(Index count) {
    for (PersonIndex who{0}; who < count; ++who) {
        fill_in(who, who + 1);
        town_.census.move_in(who,
                             town_.census.add_household(home_along_curve((who + 0.5) / count), no_index));
    }
    name_in_turn(count);
}

std::vector<PersonIndex> Settlers::fill_home(PlaceIndex home) {
    constexpr double area_each = 60;
    constexpr double most = 500;
    const double room = std::clamp(town_.places.area_of(home) / area_each - 1.5, 1.0, most);
    std::vector<PersonIndex> people;
    while (static_cast<double>(people.size()) < room) {
        const Index size = size_of_household(count_of(town_.census.households()));
        for (Index member = 0; member < size; ++member) people.push_back(town_.environment.add_row());
        make_family(std::span(people).last(size), home);
    }
    for (const PersonIndex who : people) make_name_unique(who);
    return people;
}

void Settlers::group_housemates(std::span<const std::optional<PlaceIndex>> homes) {
    Census& census = town_.census;
    Index room = 0;
    for (PersonIndex who{0}; who < count_of(homes); ++who) {
        if (!homes[who]) continue;
        if (room == 0 || census.households().back().home != *homes[who]) {
            const Index nth = count_of(census.households());
            room = size_of_household(nth);
            census.add_household(*homes[who], kind_of_household(nth));
            if (Dice(town_.seed, Purpose::household, nth).chance(town_.rules.dogs))
                census.households().back().dog_of = who;
        }
        --room;
        census.move_in(who, count_of(census.households()) - 1);
    }
}

}  // namespace townsfolk
