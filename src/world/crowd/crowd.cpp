#include "crowd.hpp"

#include "housing.hpp"

namespace townsfolk {
namespace {

/// What need not be done often is done for each outing in every eighth second.
bool is_its_turn(Index outing, std::int64_t slice) {
    return (slice / 30 + outing) % 8 == 0;
}

}  // namespace

Crowd::Crowd(std::uint64_t seed, const Clock& clock, const Ground& ground, const Places& places,
             People& people, const Bodies& bodies, Players& players, const Movement& movement,
             const NeedsSystem& needs, const StandingSystem& standing, const StreetRules& street,
             CrowdBodies& crowd_bodies)
    : seed_(seed),
      clock_(clock),
      ground_(ground),
      places_(places),
      people_(people),
      players_(players),
      needs_(needs),
      street_(street),
      bodies_(crowd_bodies),
      slices_(clock),
      views_(players, street, size_),
      quotas_(ground, places, street, size_),
      outings_(seed, ground, places.doors(), people, crowd_bodies, size_, time_, quotas_),
      residents_(seed, people, bodies, places, movement, size_, time_, outings_, views_),
      planner_(seed, ground, places.doors(), people, needs, standing, street, size_, time_, quotas_,
               residents_) {}

void Crowd::populate(CrowdSize size) {
    size_ = std::move(size);
    // With room to spare, so that a patch which takes a few streets away sends nobody indoors.
    size_.densest = std::clamp(2 * size_.people / std::max(1e-9, ground_.patches.area()), 0.5, densest_crowd);
    people_.add_residents(size_.residents());
    Housing(places_.doors(), seed_).house(people_);
    on_content();
}

void Crowd::on_content() {
    planner_.take_residents();
    quotas_.apply_content(outings_.all());
    outings_.reserve();
}

void Crowd::on_removing_places(std::span<const PlaceIndex> places) {
    const auto is_going = [&](PlaceIndex place) {
        return std::binary_search(places.begin(), places.end(), place);
    };
    for (Index index = 0; index < outings_.size(); ++index) {
        if (is_going(outings_[index].place)) outings_.lose_place(index);
        if (!is_going(outings_[index].door)) continue;
        outings_.set_door(index, no_place);
        doorless_.push_back(index);
    }
    if (std::ranges::none_of(places, [&](PlaceIndex place) { return places_.may_have_residents(place); }))
        return;
    for (PersonIndex resident{0}; people_.is_resident(resident); ++resident) {
        Person& person = people_[resident];
        if (!is_going(person.home) && !is_going(person.work)) continue;
        displaced_.push_back({resident, person.home == no_place ? std::nullopt
                                                                : std::optional(Site::of_slot(
                                                                      places_[person.home].slots.front()))});
        for (PlaceIndex* const door : {&person.home, &person.work})
            *door = is_going(*door) ? no_place : *door;
    }
}

void Crowd::rehouse_displaced() {
    if (displaced_.empty()) return;
    const Housing housing(places_.doors(), seed_);
    for (const auto& [resident, home] : displaced_) housing.rehouse(people_, resident, home);
}

void Crowd::on_place_added(PlaceIndex place) {
    if (!places_.doors().is_door(place)) return;
    for (PersonIndex resident{0}; people_.is_resident(resident); ++resident) {
        const Person& person = people_[resident];
        if ((places_.doors().is_home(place) ? person.home : person.work) == no_place)
            displaced_.push_back({resident, std::nullopt});
    }
}

void Crowd::on_places_changed() {
    quotas_.list_places();
    // A load rehouses people itself, once it knows all the doors.
    if (!places_.is_loading()) {
        rehouse_displaced();
        for (const Index index : doorless_) outings_.redirect(index, people_[outings_[index].resident].home);
    }
    displaced_.clear();
    doorless_.clear();
}

bool Crowd::launch(Index role, int room, Scatter* under_way, PersonIndex called) {
    const std::optional<Departure> departure = planner_.plan(role, room, under_way, called);
    if (!departure) return false;
    const Site site = departure->spot.site();
    if (under_way == nullptr && departure->door == no_place && views_.is_seen(site)) return false;
    const Index index = outings_.start(departure->outing, site);
    views_.is_near(site) ? outings_.give_bodies(index, departure->spot, departure->door)
                         : outings_.set_course(index, site, {});
    return true;
}

void Crowd::call_out(PersonIndex resident, Index role) {
    if (people_[resident].outing == no_index) launch(role, 1, nullptr, resident);
}

void Crowd::fill() {
    time_.now = clock_.town_time();
    for (Index index = 0; index < outings_.size(); ++index) {
        if (outings_[index].is_under_way() && !bodies_.has_engaged(outings_[index])) outings_.finish(index);
    }
    for (PersonIndex resident{0}; people_.is_resident(resident); ++resident)
        people_[resident].came_in = Person{}.came_in;
    time_.filled_at = time_.now;
    quotas_.set_wanted(time_.now);
    Scatter scatter(ground_);
    quotas_.top_up(std::numeric_limits<int>::max(),
                   [&](Index role, int room) { return launch(role, room, &scatter); });
}

std::size_t Crowd::tick() {
    // Round a player who has just come, the street fills at once, in view or not.
    for (Index index = 0, count = players_.take_jump() ? outings_.size() : 0; index < count; ++index) {
        if (outings_[index].is_under_way()) consider_bodies(index, true);
    }
    time_.now = clock_.town_time();
    people_.resident_count() == 0 ? slices_.skip_due() : take_turns();
    return static_cast<std::size_t>(quotas_.outdoors());
}

void Crowd::take_turns() {
    constexpr Index slices = 30;
    constexpr float far = 100;
    const double pace_of_clock = 86'400 / clock_.day_length;
    const bool keeps_real_time = pace_of_clock <= 4;
    // Enough to fill the town in three minutes of its clock.
    const auto most_launches =
        static_cast<int>(std::min(1e6, 1 + size_.people * std::max(1.0, pace_of_clock) / 5400));
    slices_.for_each_due([&](std::int64_t slice) {
        const auto part = static_cast<Index>(slice % slices);
        if (part == 0) quotas_.set_wanted(time_.now);
        quotas_.top_up(most_launches, [&](Index role, int room) { return launch(role, room, nullptr); });
        const Index each = (outings_.size() + slices - 1) / slices;
        for (Index index = part * each; index < std::min((part + 1) * each, outings_.size()); ++index) {
            const Outing& outing = outings_[index];
            if (!outing.is_under_way()) continue;
            const bool can_be_put_off = keeps_real_time && !outing.has_bodies && !is_its_turn(index, slice) &&
                                        !views_.is_near(outings_.site_of(outing), far);
            if (!can_be_put_off) visit(index, slice);
        }
    });
}

bool Crowd::can_vanish(const Outing& outing) const {
    return !bodies_.has_engaged(outing) &&
           !outing.has_body_that([&](BodyIndex who) { return views_.is_seen(bodies_.site_of(who)); });
}

void Crowd::visit(Index index, std::int64_t slice) {
    const Outing& outing = outings_[index];
    if (!outing.is_going_in) {
        const bool is_shut = outing.place != no_place && !needs_.is_open(outing.place);
        if (time_.now >= outing.ends || is_shut || quotas_.has_surplus(outing.role))
            outings_.turn_for_door(index);
    }
    if (!outing.has_bodies && time_.now >= outing.arrives) {
        if (outing.is_going_in) return outings_.finish(index);
        if (outing.place == no_place) outings_.set_course(index, outing.to, {});
    }
    if (outing.has_bodies && outing.is_going_in) {
        if (time_.now >= outing.ends && can_vanish(outing)) return outings_.finish(index);
        // It may have found no way there, so it is not told again at once.
        if (is_its_turn(index, slice) && !bodies_.is_going_in(outing.leader())) outings_.send_in(index);
    }
    consider_bodies(index, false);
}

void Crowd::consider_bodies(Index index, bool is_in_plain_view_allowed) {
    const Outing& outing = outings_[index];
    if (outing.has_bodies && views_.all_have_bodies()) return;
    const Site site = outings_.site_of(outing);
    if (outing.has_bodies) {
        if (views_.is_near(site, street_.margin) || !can_vanish(outing)) return;
        const Vec2 heading = bodies_.facing_of(outing.leader());
        outings_.take_bodies(index);
        return outings_.set_course(index, site, heading);
    }
    if (!views_.is_near(site)) return;
    // Between places, the host's ground may have a wall or a lake.
    Dice dice(seed_, Purpose::spawn, outing.resident, static_cast<std::uint64_t>(slices_.done()));
    const auto spot = ground_.surface.is_hosts()
                          ? ground_.patches.around(ground_.surface, dice, 0, to_point(site.at), 0, 40)
                          : ground_.surface.nearest_spot(site);
    if (spot && views_.is_near(spot->site()) && (is_in_plain_view_allowed || !views_.is_seen(spot->site())))
        outings_.give_bodies(index, *spot, no_place);
}

}  // namespace townsfolk
