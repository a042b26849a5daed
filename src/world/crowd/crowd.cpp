#include "crowd.hpp"

namespace townsfolk {
namespace {

/// A second's work is done in so many parts.
constexpr Index parts_a_second = 30;

}  // namespace

Crowd::Crowd(std::uint64_t seed, const Clock& clock, const Ground& ground, Wayfinder& wayfinder,
             const PlaceAccess& access, const Places& places, People& people, const Bodies& bodies,
             Players& players, const NeedsSystem& needs, const StandingSystem& standing, LivesSystem& lives,
             const StreetRules& street, Belongings& belongings, Spawner& spawner, CrowdBodies& crowd_bodies)
    : clock_(clock),
      ground_(ground),
      wayfinder_(wayfinder),
      access_(access),
      places_(places),
      people_(people),
      bodies_(bodies),
      players_(players),
      needs_(needs),
      lives_(lives),
      street_(street),
      belongings_(belongings),
      spawner_(spawner),
      crowd_bodies_(crowd_bodies),
      slices_(clock),
      views_(players, street, size_),
      quotas_(ground, places, street, size_),
      outings_(people, wayfinder, quotas_),
      seating_(places, access, outings_, crowd_bodies),
      runner_(seed, clock, ground, places.doors(), people, lives.town(), street, size_, views_, quotas_,
              outings_, crowd_bodies, wayfinder, access, seating_),
      occasions_(lives),
      days_(clock, places.doors(), wayfinder, people, lives, occasions_, views_, outings_, crowd_bodies,
            belongings, runner_, seating_, access),
      role_places_(clock, ground, places.doors(), needs, street, size_, quotas_),
      regulars_(people, standing),
      fixed_(seed, clock, ground, places.doors(), people, lives.census(), street, size_, views_, quotas_,
             role_places_, outings_, regulars_, runner_),
      rows_(seed, clock, people, standing, lives, belongings, spawner),
      planner_(clock, ground, places.doors(), lives.town(), street, views_, quotas_, role_places_, guests_,
               crowd_bodies, runner_),
      visitors_(seed, clock, places.doors(), access, people, needs, street, quotas_, role_places_, outings_,
                planner_, guests_, rows_, regulars_, runner_) {
    runner_.set_director(OutingOf::residents, days_);
    runner_.set_director(OutingOf::visitors, visitors_);
    runner_.set_director(OutingOf::fixed_mix, fixed_);
}

void Crowd::populate(CrowdSize size) {
    size_ = std::move(size);
    // With room to spare, so that a patch which takes a few streets away sends nobody indoors.
    size_.densest = std::clamp(2 * size_.people / std::max(1e-9, ground_.patches.area()), 0.5, densest_crowd);
    const Index count = people_.numbered_count();
    belongings_.make_room();
    reserve();
    if (size_.is_fixed() || lives_.places().of_kind("home").empty()) {
        lives_.settlers().settle_lodgers(count);
        lives_.employment().employ_all(count, false);
    } else {
        // By a fast clock each is out for more of its day, so fewer fill the streets. The rest live out of
        // town.
        const double speed = std::clamp(lives_.town().environment.clock_speed(), 1.0, fastest_walked_clock);
        const auto housed = static_cast<Index>(std::ceil(count * 2 / std::sqrt(3 + speed)));
        lives_.settlers().settle_families(housed);
        lives_.employment().employ_all(housed, true);
        for (PersonIndex who{housed}; who < count; ++who) lives_.settlers().fill_in(who, who + 1);
    }
    note_residents();
    fit_days_to_streets();
}

void Crowd::reserve() {
    const auto people = static_cast<Index>(size_.people);
    if (people == 0) return;
    const Index most_out = people + people / 4 + 32;
    outings_.reserve(most_out);
    if (size_.is_fixed()) return days_.make_room();
    guests_.reserve(4 * people + 32);
    spawner_.reserve_rows(most_out + 512);
    days_.make_room();
    planner_.find_edge();
}

void Crowd::note_residents() {
    has_residents_ = !size_.is_fixed() &&
                     std::ranges::any_of(lives_.census().households(), [&](const Household& household) {
                         return household.home != no_place && people_.is_numbered(household.people.front());
                     });
}

bool Crowd::has_day(PersonIndex who) const {
    return lives_.census().is_living(who) && (has_residents_ || !people_.is_numbered(who));
}

void Crowd::fit_days_to_streets() {
    // Visitors are to have some room too, or none would bring company.
    constexpr double residents_share = 0.62;
    if (!has_residents_) return;
    WeekHours most_out{};
    for (std::size_t hour = 0; hour < most_out.size(); ++hour) {
        const double middle = (static_cast<double>(hour % 24) + 0.5) * seconds_an_hour +
                              (hour < 24 ? 2.0 : 5.0) * seconds_a_day;
        most_out[hour] = static_cast<float>(residents_share * quotas_.most_out() * street_.share_out(middle));
    }
    lives_.fit_to_streets(most_out);
}

void Crowd::on_content() {
    belongings_.make_room();
    crowd_bodies_.apply_content();
    quotas_.list_places();
    // A load does this itself, once it knows the places.
    if (!places_.is_loading()) adopt_content();
}

void Crowd::adopt_content() {
    const std::uint64_t fingerprint = lives_.rules().fingerprint;
    if (std::exchange(fingerprint_, fingerprint) == fingerprint) return;
    fit_days_to_streets();
    for (PersonIndex who{0}; who < people_.size(); ++who) {
        if (has_day(who) && (people_[who].outing == no_index || outings_[people_[who].outing].is_staying))
            days_.reconsider(who);
    }
}

void Crowd::on_removing_places(std::span<const PlaceIndex> places) {
    const auto is_going = [&](PlaceIndex place) {
        return std::binary_search(places.begin(), places.end(), place);
    };
    if (places.empty()) return;
    for (const PlaceIndex place : places) gone_[place] = places_[place].at;
    std::erase_if(to_fill_, is_going);
    visitors_.send_guests_away(places);
    // Where that can be seen, those inside come out. More would not fit in the doorway.
    int room = places_.is_loading() ? 0 : 12;
    for (PersonIndex who{0}; who < people_.size() && room > 0; ++who) {
        const PlaceIndex place = people_[who].at;
        if (is_going(place) && people_[who].outing == no_index && has_day(who) &&
            views_.is_near(places_.doors().front_of(place)) && days_.call_out(who))
            --room;
    }
    for (Index index = 0; index < outings_.size(); ++index) {
        if (is_going(outings_[index].goal.place) || is_going(outings_[index].goal.seat))
            runner_.lose_goal(index);
    }
    for (PersonIndex who{0}; who < people_.size(); ++who) {
        if (!is_going(people_[who].at)) continue;
        people_[who].at = no_place;
        if (has_day(who) && people_[who].outing == no_index) days_.reconsider(who);
    }
}

void Crowd::on_place_added(PlaceIndex place) {
    added_ = place;
    // A host that has only its own people gets no others.
    const bool is_lived_in = has_residents_ || (size_.people == 0 && !lives_.census().households().empty());
    if (places_[place].kind == "home" && is_lived_in) to_fill_.push_back(place);
}

void Crowd::rehouse() {
    const auto moves = lives_.rehouse(
        [&](PlaceIndex place) { return gone_.contains(place) ? std::optional(gone_[place]) : std::nullopt; });
    if (!moves.empty()) occasions_.forget_all();
    const bool had_residents = has_residents_;
    note_residents();
    if (had_residents == has_residents_) return;
    fit_days_to_streets();
    for (PersonIndex who{0}; people_.is_numbered(who); ++who) {
        if (people_[who].outing == no_index && (!has_residents_ || people_[who].at == no_place)) place(who);
    }
}

void Crowd::on_places_changed() {
    quotas_.list_places();
    // A load rehouses people itself, once it knows all the doors.
    if (!places_.is_loading() && (!gone_.empty() || (added_ != no_place && places_.doors().is_home(added_))))
        rehouse();
    if (added_ != no_place) {
        for (const PersonIndex who : lives_.employment().staff(added_)) reconsider(who);
    }
    gone_.clear();
    added_ = no_place;
}

void Crowd::fill_new_homes() {
    for (const PlaceIndex home : std::exchange(to_fill_, {})) {
        // The host has moved someone in already.
        if (std::ranges::count(lives_.census().households(), home, &Household::home) > 0) continue;
        for (const PersonIndex who : lives_.fill_home(home)) {
            people_[who].at = home;
            days_.reconsider(who);
        }
    }
}

void Crowd::on_activity(const Signal& signal) {
    const PersonIndex who = bodies_[signal.who].person;
    if (!people_.is_of_crowd(who)) return;
    Person& person = people_[who];
    if (signal.kind == SignalKind::started && signal.tier == Tier::host) person.is_dealt_with = true;
    if (signal.kind == SignalKind::play && signal.track == 0) runner_.on_standing_still(signal.who);
    // Its body is about to be removed.
    if (signal.kind == SignalKind::leave) person.at = no_place;
    if (signal.kind == SignalKind::go_inside && signal.step->ends_outing && signal.tier == Tier::routine) {
        person.at = places_.at(signal.target.place) != nullptr
                        ? signal.target.place
                        : places_.doors().door_at(crowd_bodies_.site_of(signal.who));
    }
}

bool Crowd::call_out(PersonIndex who) {
    if (people_[who].outing == no_index && !(has_day(who) && days_.call_out(who))) return false;
    runner_.force_bodies(people_[who].outing);
    return people_[who].body != no_body;
}

void Crowd::place(PersonIndex who, std::optional<Site> at) {
    if (const Index outing = people_[who].outing; outing != no_index) {
        const Outing before = outings_[outing];
        runner_.dissolve(outing);
        for (const PersonIndex member : before.members()) {
            // An earlier one may have taken it along.
            if (people_[member].outing == no_index) days_.settle(member);
        }
    } else if (has_day(who)) {
        days_.settle(who, at.has_value());
    } else {
        people_[who].at = no_place;
    }
    if (at) {
        Outing outing;
        outing.add(who);
        outing.role = crowd_bodies_.role_or_plain(lives_.census().words()[lives_.census()[who].role]);
        outing.was_called_away = true;
        outing.goal = {.place = no_place, .site = *at, .role = outing.role};
        outing.course = {*at, *at, 0, 0};
        return runner_.force_bodies(runner_.add_under_way(outing));
    }
    Scatter scatter(ground_);
    if (people_[who].outing != no_index) runner_.consider_bodies(people_[who].outing, &scatter);
}

void Crowd::reconsider(PersonIndex who) {
    if (!has_day(who)) return;
    const Household household = lives_.census().household_of(who);
    for (const PersonIndex member : household.members()) {
        if (has_day(member)) days_.reconsider(member);
    }
}

void Crowd::reconsider_conditions() {
    lives_.forget_plans();
    bool is_for_all = false;
    lives_.rules().for_each_schedule(
        [&](const Schedule& schedule) { is_for_all = is_for_all || has_conditions(schedule); });
    const Census& census = lives_.census();
    for (PersonIndex who{0}; who < census.size() && (is_for_all || !census.schedules().empty()); ++who) {
        const Index own = census[who].schedule;
        if (has_day(who) &&
            (is_for_all || (own != no_index && has_conditions(census.schedules()[own].entries))))
            days_.reconsider(who);
    }
    // A pastime may have been called off.
    for (Index index = 0; index < outings_.size(); ++index) {
        const Outing& outing = outings_[index];
        if (outing.count > 0 && outing.kind == OutingOf::residents && outing.is_staying &&
            !outing.goal.is_appointment)
            runner_.wait_until(index, std::min(outing.goal.until, clock_.town_time() + index % 60));
    }
}

void Crowd::remove(PersonIndex who) {
    if (people_[who].body != no_body) return spawner_.remove(people_[who].body, true);
    outings_.take_off(who);
    spawner_.remove_row(who);
}

bool Crowd::launch(Index role, int room, Scatter* under_way) {
    return size_.is_fixed() ? fixed_.launch(role, room, under_way)
                            : visitors_.launch(role, room, has_residents_, under_way != nullptr);
}

/// Those who come now are out for some time, so where the curve falls they are held to a little later.
double Crowd::share_out() const {
    if (size_.is_fixed()) return 1;
    const double now = clock_.town_time();
    const double usual_walk = 60 * std::min(lives_.town().environment.clock_speed(), fastest_walked_clock);
    return std::min(street_.share_out(now), street_.share_out(now + usual_walk));
}

void Crowd::embody_all(Scatter& scatter) {
    for (Index index = 0, count = outings_.size(); index < count; ++index)
        runner_.consider_bodies(index, &scatter);
}

void Crowd::fill() {
    lives_.forget_plans();
    states_ = needs_.actors().states();
    visitors_.send_guests_away({});
    for (Index index = 0; index < outings_.size(); ++index) {
        const Outing outing = outings_[index];
        if (!outing.is_under_way() || crowd_bodies_.has_engaged(outing)) continue;
        runner_.dissolve(index);
        for (const PersonIndex who : outing.members()) rows_.on_left_town(who);
    }
    for (PersonIndex who{0}; who < people_.size(); ++who) {
        if (has_day(who) && people_[who].outing == no_index) days_.catch_up(who);
    }
    if (has_residents_) visitors_.fill_offices(quotas_.most_out());
    quotas_.set_wanted(clock_.town_time(), share_out(), has_residents_);
    Scatter scatter(ground_);
    quotas_.top_up(std::numeric_limits<int>::max(),
                   [&](Index role, int room) { return launch(role, room, &scatter); });
    embody_all(scatter);
}

std::size_t Crowd::tick() {
    // Round a player who has just come, the street fills at once, in view or not.
    if (players_.take_jump() && outings_.size() > 0) {
        Scatter scatter(ground_);
        embody_all(scatter);
    }
    if (!to_fill_.empty()) fill_new_homes();
    if (size_.people == 0 && lives_.census().households().empty()) {
        slices_.skip_due();
        return 0;
    }
    if (std::exchange(states_, needs_.actors().states()) != needs_.actors().states()) reconsider_conditions();
    slices_.for_each_due([&](std::int64_t slice) { take_turn(slice); });
    return static_cast<std::size_t>(quotas_.outdoors());
}

void Crowd::take_turn(std::int64_t slice) {
    const auto part = static_cast<Index>(slice % parts_a_second);
    const double now = clock_.town_time();
    if (part == 0) quotas_.set_wanted(now, share_out(), has_residents_);
    if (has_residents_ || people_.size() > people_.numbered_count()) days_.wake_due(part, parts_a_second);
    visitors_.see_to_guests(part, parts_a_second);
    // Enough to fill the town in three minutes of its clock.
    const double speed = std::max(1.0, lives_.town().environment.clock_speed());
    quotas_.top_up(static_cast<int>(std::min(1e6, 1 + size_.people * speed / 5400)),
                   [&](Index role, int room) { return launch(role, room, nullptr); });

    const Index each = (outings_.size() + parts_a_second - 1) / parts_a_second;
    for (Index index = part * each; index < std::min((part + 1) * each, outings_.size()); ++index) {
        const Outings::Watch& watch = outings_.watch(index);
        // What need not be done often is done for each outing in every eighth second.
        const bool is_its_turn = (slice / parts_a_second + index) % 8 == 0;
        if (watch.radius < 0 || (watch.due > now && !views_.may_be_near(watch.centre, watch.radius)))
            continue;
        const Outing& outing = outings_[index];
        if (is_its_turn && outing.kind == OutingOf::visitors && outing.is_staying &&
            !outing.goal.is_inside() && outing.goal.until > now && quotas_.has_surplus(outing.visit.role) &&
            outing.goal.due + minutes(2) < now)
            runner_.wait_until(index, now);
        runner_.see_to(index, is_its_turn);
    }
}

}  // namespace townsfolk
