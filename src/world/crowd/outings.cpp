#include "outings.hpp"

namespace townsfolk {

void Outings::reserve(Index outings) {
    outings_.reserve(outings);
    watches_.reserve(outings);
    routes_.reserve(outings);
    free_.reserve(outings);
    outing_of_body_.reserve(std::size_t{2} * outings);
}

Index Outings::add(const Outing& outing) {
    if (free_.empty()) {
        free_.push_back(size());
        outings_.emplace_back();
        watches_.emplace_back();
        routes_.emplace_back();
    }
    const Index index = free_.back();
    free_.pop_back();
    outings_[index] = outing;
    list(index);
    return index;
}

void Outings::flip_spot(const Goal& goal) {
    if (!goal.is_inside()) return;
    spots_taken_.resize(std::max(count_of(spots_taken_), goal.seat + 1));
    spots_taken_[goal.seat] ^= std::uint64_t{1} << (goal.seat_spot % 64U);
}

void Outings::unlist(Index index) {
    const Outing& outing = outings_[index];
    quotas_.count(outing, -1);
    flip_spot(outing.goal);
    if (outing.has_bodies) with_bodies_ -= static_cast<int>(outing.count);
    for (const PersonIndex who : outing.members()) people_[who].outing = no_index;
    static_cast<void>(outing.has_body_that([&](BodyIndex who) {
        outing_of_body_[who] = no_index;
        return false;
    }));
}

void Outings::list(Index index) {
    Outing& outing = outings_[index];
    if (!outing.is_under_way()) {
        outing = {};
        watches_[index] = {};
        return free_.push_back(index);
    }
    quotas_.count(outing, 1);
    flip_spot(outing.goal);
    if (outing.has_bodies) with_bodies_ += static_cast<int>(outing.count);
    for (const PersonIndex who : outing.members()) people_[who].outing = index;
    static_cast<void>(outing.has_body_that([&](BodyIndex who) {
        outing_of_body_.resize(std::max(count_of(outing_of_body_), who + 1), no_index);
        outing_of_body_[who] = index;
        return false;
    }));
    // Few routes stray farther than this from the straight line.
    constexpr float slack = 40;
    const Course& course = outing.course;
    const Vec2 way = offset(course.from.at, course.to.at);
    const bool is_moving = !outing.is_staying || way != Vec2{};
    const double due = outing.has_bodies    ? 0
                       : !outing.is_staying ? course.arrives
                       : is_moving          ? std::min(course.arrives, outing.goal.until)
                                            : outing.goal.until;
    watches_[index] = {to_vec(to_point(course.from.at)) + way * 0.5F,
                       is_moving ? slack + 0.7F * length(way) : 0,
                       static_cast<std::uint32_t>(std::clamp(due, 0.0, last_town_time))};
}

BodyIndex Outings::take_off(PersonIndex who) {
    BodyIndex body;
    if (people_[who].outing == no_index) return body;
    change(people_[who].outing, [&](Outing& outing) {
        const auto place = std::ranges::find(outing.people, who) - outing.people.begin();
        body = outing.bodies[static_cast<std::size_t>(place)];
        std::shift_left(outing.people.begin() + place, outing.people.end(), 1);
        std::shift_left(outing.bodies.begin() + place, outing.bodies.end(), 1);
        outing.people.back() = no_person;
        outing.bodies.back() = no_body;
        --outing.count;
    });
    return body;
}

Site Outings::site_on_route(Index index, double now) const {
    const Course& course = outings_[index].course;
    // Until it has been seen to, it may yet find that its way was barred.
    const bool is_there = now >= course.arrives && (outings_[index].is_staying || wayfinder_.changes() == 0);
    if (is_there || (course.from.at == course.to.at && course.from.height == course.to.height))
        return course.to;
    KnownRoute& known = routes_[index];
    const PersonIndex who = outings_[index].people[0];
    if (known.from != course.from.at || known.to != course.to.at || known.who != who ||
        known.changes != wayfinder_.changes())
        known = {course.from.at, course.to.at, who, wayfinder_.changes(),
                 wayfinder_.sketch(course.from, course.to, who)};
    return known.sketch.site_at(course.from, course.to, course.share_done(now));
}

}  // namespace townsfolk
