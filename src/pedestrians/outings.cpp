#include <utility>

#include "crowd.hpp"

// An outing from its start to its door, with bodies or without.

namespace townsfolk {
namespace {

/// Metres a second as the crow flies, for people who keep to the streets.
constexpr double far_pace = 1;
/// Bodies come this many metres beyond what a player can see, so there is always somewhere unseen to appear.
constexpr float beyond_view = 20;

float reach_of(const View& view) {
    return view.size.x > 0 ? length(view.size) / 2 : view.range;
}

}  // namespace

Index Crowd::leader_of(const Outing& outing) {
    const auto first = std::ranges::find_if(outing.bodies, [](Index who) { return who != no_index; });
    return first == outing.bodies.end() ? no_index : *first;
}

Site Crowd::site_of(const Outing& outing) const {
    if (outing.has_bodies) return embodier_.site_of(leader_of(outing));
    if (town_time_ >= outing.arrives) return outing.to;
    const auto share = static_cast<float>((town_time_ - outing.departs) / (outing.arrives - outing.departs));
    return moved(outing.from, offset(outing.from.at, outing.to.at) * share);
}

bool Crowd::is_near(Site site, float margin, std::span<const Watcher> watchers) const {
    return all_have_bodies(!watchers.empty()) || std::ranges::any_of(watchers, [&](const Watcher& watcher) {
               return distance(site, watcher.site) <=
                      std::max(rules_.near, reach_of(watcher.view) + beyond_view) + margin;
           });
}

bool Crowd::is_seen(Site site) const {
    // Companions appear beside the spot, and a body has a width.
    constexpr float room = 3;
    return std::ranges::any_of(watchers_, [&](const Watcher& watcher) {
        const View& view = watcher.view;
        const Vec2 way = offset(watcher.site.at, site.at);
        if (view.size.x > 0)
            return std::abs(way.x) <= view.size.x / 2 + room && std::abs(way.y) <= view.size.y / 2 + room;
        const float away = length(way);
        return away <= view.range + room &&
               dot(way, watcher.facing) + room >= away * static_cast<float>(direction_at(view.degrees / 2).x);
    });
}

bool Crowd::can_vanish(const Outing& outing) const {
    return std::ranges::none_of(outing.bodies, [&](Index who) {
        return who != no_index && (embodier_.is_engaged(who) || is_seen(embodier_.site_of(who)));
    });
}

/// Late enough that someone who walks is not cut short, unless the town clock runs faster than people do.
double Crowd::time_due_in(const Outing& outing) const {
    constexpr double for_errands = 900;
    return outing.door == no_index
               ? town_time_
               : town_time_ + for_errands +
                     3 * distance(site_of(outing), doors_.front_of(outing.door)) / far_pace;
}

void Crowd::set_course(Outing& outing, Site from, Vec2 heading) {
    outing.from = outing.to = from;
    const Index goal = outing.is_going_in ? outing.door : outing.place;
    if (goal != no_index) {
        outing.to = doors_.front_of(goal);
    } else {
        // Onward if it was going somewhere, and otherwise round about its home.
        constexpr double onward = 120;
        Dice dice(seed_, Purpose::route, outing.resident, static_cast<std::uint64_t>(town_time_));
        const Point centre = heading == Vec2{} && outing.door != no_index && !is_fixed()
                                 ? to_point(doors_.front_of(outing.door).at)
                                 : to_point(from.at) + to_point(heading) * onward;
        const auto spot = ground_.patches.around(ground_.surface, dice, doors_.island_of(outing.door), centre,
                                                 0, heading == Vec2{} ? 300 : 0.8 * onward);
        if (spot) outing.to = spot->site();
    }
    outing.departs = town_time_;
    outing.arrives = town_time_ + 1 + distance(outing.from, outing.to) / far_pace;
}

void Crowd::give_bodies(Index index, const Spot& spot, Index door) {
    Outing& outing = outings_[index];
    embodier_.embody(outing, spot, door);
    outing.has_bodies = true;
    for (const Index who : outing.bodies) {
        if (who == no_index) continue;
        outing_of_body_.resize(std::max(count_of(outing_of_body_), who + 1), no_index);
        outing_of_body_[who] = index;
    }
    if (outing.is_going_in) send_in(outing);
}

void Crowd::choose_door_within_reach(Outing& outing) {
    const Index door = doors_.within_reach(outing.door, site_of(outing));
    if (door == outing.door) return;
    outing.door = usable(door);
    outing.ends = time_due_in(outing);
}

void Crowd::send_in(Outing& outing) {
    choose_door_within_reach(outing);
    if (outing.door != no_index) embodier_.send_in(leader_of(outing), doors_.front_of(outing.door));
}

void Crowd::take_bodies(Outing& outing) {
    outing.has_bodies = false;
    // Followers first, or each would be handed the lead in turn.
    for (Index member = Outing::most_members; member-- > 0;) {
        const Index who = std::exchange(outing.bodies[member], no_index);
        if (who == no_index) continue;
        outing_of_body_[who] = no_index;
        embodier_.disembody(who);
    }
}

void Crowd::finish(Index index) {
    Outing& outing = outings_[index];
    take_bodies(outing);
    count(outing, -1);
    for (const Index member : std::span(outing.members).first(Outing::dog)) {
        if (member != no_index) come_in(member, outing.door);
    }
    if (outing.place != no_index && rules_.roles[outing.role].is_one_per_place) is_staffed_[outing.place] = 0;
    if (outing.place != no_index) --visitors_[outing.place];
    outing = {};
    free_.push_back(index);
}

void Crowd::turn_for_door(Outing& outing) {
    count(outing, -1);
    outing.is_going_in = true;
    count(outing, 1);
    outing.door = usable(outing.door);
    outing.ends = time_due_in(outing);
    if (!outing.has_bodies) set_course(outing, site_of(outing), {});
}

void Crowd::consider_bodies(Index index, bool is_in_plain_view_allowed) {
    Outing& outing = outings_[index];
    if (outing.has_bodies && all_have_bodies(!watchers_.empty())) return;
    const Site site = site_of(outing);
    if (outing.has_bodies) {
        if (is_near(site, rules_.margin) || !can_vanish(outing)) return;
        const Vec2 heading = embodier_.facing_of(leader_of(outing));
        take_bodies(outing);
        return set_course(outing, site, heading);
    }
    if (!is_near(site, 0)) return;
    // Between places, the host's ground may have a wall or a lake.
    Dice dice(seed_, Purpose::spawn, outing.resident, static_cast<std::uint64_t>(slices_done_));
    const auto spot = ground_.surface.is_hosts()
                          ? ground_.patches.around(ground_.surface, dice, 0, to_point(site.at), 0, 40)
                          : ground_.surface.nearest_spot(site);
    if (spot && is_near(spot->site(), 0) && (is_in_plain_view_allowed || !is_seen(spot->site())))
        give_bodies(index, *spot, no_index);
}

/// One that is far from every player is looked at in only every eighth second.
bool Crowd::can_be_put_off(Index index) const {
    constexpr float far = 100;
    const Outing& outing = outings_[index];
    return !outing.has_bodies && (slices_done_ / 30 + index) % 8 != 0 && !is_near(site_of(outing), far);
}

void Crowd::visit(Index index) {
    Outing& outing = outings_[index];
    if (!outing.is_going_in) {
        const Count& count = counts_[outing.role];
        const bool is_shut = outing.place != no_index && !embodier_.is_place_open(outing.place);
        const bool is_surplus = !is_fixed() &&
                                count.out - count.going_in > count.wanted + (count.wanted > 0 ? 1 : 0) &&
                                (count.wanted == 0 || has_too_many_);
        if (town_time_ >= outing.ends || is_shut || is_surplus) turn_for_door(outing);
    }
    if (!outing.has_bodies && town_time_ >= outing.arrives) {
        if (outing.is_going_in) return finish(index);
        if (outing.place == no_index) set_course(outing, outing.to, {});
    }
    if (outing.has_bodies && outing.is_going_in) {
        if (town_time_ >= outing.ends && can_vanish(outing)) return finish(index);
        // It may have found no way there, so it is not told again at once.
        const bool is_time = (slices_done_ / 30 + index) % 8 == 0;
        if (is_time && !embodier_.is_going_in(leader_of(outing))) send_in(outing);
    }
    consider_bodies(index, false);
}

}  // namespace townsfolk
