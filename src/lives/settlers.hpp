#pragma once

#include "town.hpp"

namespace townsfolk {

/// Makes people up: their households, names, ages and ties.
class Settlers {
public:
    explicit Settlers(Town& town) : town_(town) {}

    /// Fills the first `count` rows with families, along the curve of homes, so that near numbers are
    /// neighbours.
    void settle_families(Index count);
    /// The same with adults who live alone and are tied to nobody.
    void settle_lodgers(Index count);
    /// As many new households as a home has room for. Returns their members.
    std::vector<PersonIndex> fill_home(PlaceIndex home);
    /// Puts those who already have a home, but no household, into households.
    /// `homes` is by row, and has nothing for someone who is gone.
    void group_housemates(std::span<const std::optional<PlaceIndex>> homes);

    /// Fills in whatever its record lacks of sex, age, name, looks and pace. `number` keys the dice. It takes
    /// no memory, and so does not keep the name apart from others.
    void fill_in(PersonIndex who, std::uint64_t number, std::optional<int> age = {});
    /// Changes the given name, if another resident has the same and there is one to spare.
    void make_name_unique(PersonIndex who);
    /// Those who were made up with the name that a designer has given to this one.
    void rename_namesakes(PersonIndex who);
    /// A home for someone who has none, or `no_place`. It is near `old_home` if that is given.
    [[nodiscard]] PlaceIndex find_home(std::uint64_t number, std::optional<Point> old_home) const;

private:
    [[nodiscard]] Index size_of_household(Index nth) const;
    [[nodiscard]] Index kind_of_household(Index nth) const;
    [[nodiscard]] PlaceIndex home_along_curve(double share) const;
    void make_family(std::span<const PersonIndex> members, PlaceIndex home);
    void name_in_turn(Index count);
    void pair_off(Index count, Index kind, float each, std::uint64_t round);

    Town& town_;
};

}  // namespace townsfolk
