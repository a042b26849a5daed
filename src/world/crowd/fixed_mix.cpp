#include "fixed_mix.hpp"

namespace townsfolk {

bool FixedMix::launch(Index role, int room, Scatter* under_way) {
    constexpr double trios = 0.2;
    const StreetRole& rule = street_.roles[role];
    const double now = clock_.town_time();
    // Until it is known who goes, it is the next of those who are out in the role.
    Dice dice(seed_, Purpose::outing, (std::uint64_t{role} << 32U) | static_cast<Index>(quotas_.out_in(role)),
              std::bit_cast<std::uint64_t>(now));
    const PlaceIndex place = rule.places.empty() ? no_place : role_places_.pick(role, dice);
    const PersonIndex first = place == no_place && !rule.places.empty() ? no_person : regulars_.next();
    if (first == no_person) return false;

    Outing outing;
    outing.kind = OutingOf::fixed_mix;
    outing.role = outing.visit.role = role;
    outing.is_staying = true;
    outing.add(first);
    dice = Dice(seed_, Purpose::spawn, first, std::bit_cast<std::uint64_t>(now));
    const double groups = size_.in_company / (2 + trios);
    if (dice.chance(groups / (groups + 1 - size_.in_company)) && place == no_place && rule.leads == no_index)
        regulars_.add_company(outing, static_cast<Index>(std::min(room, dice.chance(trios) ? 3 : 2)), dice);
    if (rule.leads != no_index && !people_[first].is_dog_gone) outing.dog_of = first;

    const PlaceIndex inside = people_[first].at;
    const PlaceIndex door = under_way != nullptr ? no_place
                            : place != no_place  ? doors_.door_near(place)
                            : inside != no_place ? inside
                                                 : census_.home_of(first);
    const PlaceIndex from = door != no_place ? door : place;
    std::optional<Spot> spot = from != no_place       ? ground_.surface.nearest_spot(doors_.front_of(from))
                               : under_way != nullptr ? under_way->anywhere(outing.count > 1, dice)
                                                      : ground_.patches.anywhere(ground_.surface, dice);
    if (spot && from != no_place && under_way != nullptr) spot = under_way->beside(*spot, dice);
    if (!spot || runner_.is_unsafe(first, spot->site()) ||
        (under_way == nullptr && door == no_place && views_.is_seen(spot->site())))
        return false;
    outing.goal = {.place = place, .site = spot->site(), .role = role, .due = now, .until = never_due};
    outing.course = {spot->site(), spot->site(), now, now};
    const Index index = runner_.add_under_way(outing);
    if (views_.is_near(spot->site())) runner_.force_bodies(index, door);
    return true;
}

/// Its place is gone.
void FixedMix::on_free(Index outing) {
    Outing going = outings_[outing];
    const PlaceIndex home = census_.home_of(going.people[0]);
    if (home == no_place && !runner_.can_vanish(going))
        return runner_.wait_until(outing, clock_.town_time() + minutes(1));
    const Site here = runner_.site_of(outing);
    const Site there = home == no_place ? here : doors_.front_of(home);
    going.goal = {.place = home,
                  .site = there,
                  .then = home == no_place ? OutingEnd::leave : OutingEnd::go_in,
                  .role = going.role,
                  .due = clock_.town_time() + runner_.time_to_walk(here, there, 1)};
    runner_.set_out(going, here, no_place);
}

}  // namespace townsfolk
