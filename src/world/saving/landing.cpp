#include "landing.hpp"

#include <map>

#include "scatter.hpp"

namespace townsfolk {
namespace {

double median_of(std::vector<Point>& points, double Point::* axis) {
    const auto middle = points.begin() + std::ssize(points) / 2;
    std::ranges::nth_element(points, middle, {}, axis);
    return (*middle).*axis;
}

Point shifted(Point point, Point way) {
    return {std::clamp(point.x + way.x, -max_coordinate, max_coordinate),
            std::clamp(point.y + way.y, -max_coordinate, max_coordinate)};
}

class Lander {
public:
    Lander(SavedWorld& saved, const Ground& ground)
        : saved_(saved),
          bodies_(saved.bodies.records),
          ground_(ground),
          scatter_(ground),
          is_of_crowd_(bodies_.size()),
          leader_of_(bodies_.size(), no_index) {
        for (const SavedOuting& outing : saved.crowd.outings.records) {
            for (const SavedOuting::Member& member : outing.members) {
                if (member.body != no_index) is_of_crowd_[member.body] = true;
            }
            if (outing.dog != no_index) is_of_crowd_[outing.dog] = true;
        }
        for (Index who = 0; who < count_of(bodies_); ++who) {
            for (const SavedBody::Follower& follower : bodies_[who].followers) leader_of_[follower.who] = who;
        }
    }

    Landing land() && {
        std::vector<Index> adrift;
        for (Index who = 0; who < count_of(bodies_); ++who) {
            if (!bodies_[who].is_present) continue;
            ++landing_.people;
            follow_height(bodies_[who], is_hosts(who));
            if (!can_stay(who)) adrift.push_back(who);
        }
        for (Index who = 0; !adrift.empty() && who < count_of(bodies_); ++who) {
            if (bodies_[who].is_present && !std::ranges::binary_search(adrift, who))
                scatter_.avoid({.at = bodies_[who].site.at,
                                .layer = bodies_[who].site.layer,
                                .height = bodies_[who].site.height});
        }
        // Leaders first, so that companies stay together.
        std::ranges::stable_partition(adrift, [&](Index who) { return leader_of_[who] == no_index; });
        for (const Index who : adrift) move(who);
        for (Index who = 0; who < count_of(bodies_); ++who) {
            if (!bodies_[who].is_present) continue;
            forget_what_is_gone(who);
            if (!is_of_crowd_[who] && !is_hosts(who)) note_if_cut_off(who);
        }
        std::ranges::sort(landing_.moved);
        return std::move(landing_);
    }

private:
    /// In metres: the most that is no move to speak of, and how far someone in flight may have run.
    static constexpr float step = 0.5F;
    static constexpr double flight = 30;

    [[nodiscard]] bool is_hosts(Index who) const {
        return saved_.needs.minds.records[who].is_passive || bodies_[who].moved_by != MovedBy::library;
    }

    /// The ground may have been raised or lowered under it.
    void follow_height(SavedBody& body, bool is_hosts) const {
        if (is_hosts && body.footing == SavedFooting::off_ground) return;
        const Surface& surface = ground_.surface;
        const float before = body.site.height.metres();
        const float now = surface.has_heights()
                              ? surface.height_at(to_point(body.site.at), body.site.floor(), 4 * max_height)
                                    .value_or(before)
                          : saved_.settings.has_heights ? 0
                                                        : before;
        body.site.height = Height(now);
    }

    [[nodiscard]] bool can_stay(Index who) const {
        constexpr double scrap = 50;
        const SavedBody& body = bodies_[who];
        const Surface& surface = ground_.surface;
        const Point point = to_point(body.site.at);

        if (is_hosts(who) && body.footing == SavedFooting::off_ground) return true;
        if (body.is_in_flight ? surface.buildings().contains(point, body.site.layer)
                              : !surface.contains(point, body.site.floor()))
            return false;
        const auto spot = surface.nearest_spot(body.site, body.is_in_flight ? flight : step);
        if (!spot) return false;
        if (is_hosts(who) || body.footing == SavedFooting::on_island || !ground_.is_cut_off(*spot))
            return true;
        // Someone whom the game has placed may be meant to be left there.
        return !is_of_crowd_[who] && ground_.patches.size_of(ground_.island_of(*spot)) > scrap;
    }

    [[nodiscard]] std::optional<Spot> ground_for(Index who, Dice& dice) const {
        constexpr double beyond_the_edge = 150;
        const SavedBody& body = bodies_[who];
        const auto nearby = ground_.surface.nearest_spot(body.site, step);
        if (nearby && !ground_.is_cut_off(*nearby)) return nearby;
        if (leader_of_[who] != no_index) return ground_.nearest_connected_spot(bodies_[leader_of_[who]].site);
        // A whole crowd would otherwise land on one corner.
        if (is_of_crowd_[who] && !ground_.surface.nearest_spot(body.site, beyond_the_edge))
            return ground_.patches.around(ground_.surface, dice, ground_.patches.mainland(), {}, 0,
                                          4 * max_coordinate);
        return body.footing == SavedFooting::on_island ? ground_.surface.nearest_spot(body.site)
                                                       : ground_.nearest_connected_spot(body.site);
    }

    void move(Index who) {
        SavedBody& body = bodies_[who];
        Dice dice(saved_.settings.seed, Purpose::spawn, who, saved_.settings.clock.ticks);
        const std::optional<Spot> wanted = ground_for(who, dice);
        if (!wanted) return;
        const bool is_nudged = are_within(wanted->site(), body.site, step);
        if (is_nudged) scatter_.avoid(*wanted);
        const Site site = is_nudged ? wanted->site() : scatter_.near(*wanted, dice).site();
        const Site from = std::exchange(body.site, site);
        for (SavedPlayer& player : saved_.players) {
            if (player.who == who) player.before = (player.reported = site.location()).at;
        }
        if (is_nudged) return;
        body.velocity = {};
        body.is_in_flight = false;
        landing_.moved.push_back(who);
        landing_.farthest = std::max(landing_.farthest, distance(from, site));
        // Or it would set off for where it had been standing.
        if (Site& post = saved_.needs.minds.records[who].doing.post; are_within(post, from, 1)) post = site;
    }

    void note_if_cut_off(Index who) {
        const SavedBody& body = bodies_[who];
        const auto here = ground_.surface.nearest_spot(body.site, step);
        if (!here) return;
        if (body.footing == SavedFooting::on_network && ground_.is_cut_off(*here))
            landing_.stranded.push_back(who);
        const auto goal =
            body.order == SavedOrder::go ? ground_.surface.nearest_spot(body.goal, 5) : std::nullopt;
        if (goal && ground_.island_of(*goal) != ground_.island_of(*here)) landing_.barred.push_back(who);
    }

    /// Also what can no longer be walked to, or a jogger would try for it all day.
    void forget_what_is_gone(Index who) const {
        SavedActor& actor = saved_.needs.minds.records[who].doing;
        const Site here = bodies_[who].site;
        const auto own = ground_.surface.nearest_spot(here, step);
        const auto is_gone = [&](Site site) {
            const auto spot = ground_.surface.nearest_spot(site, 5);
            return spot ? own && !ground_.surface.is_hosts() && ground_.are_apart(*own, *spot) &&
                              !is_hosts(who)
                        : !ground_.surface.contains(to_point(site.at), site.floor());
        };
        for (Site* const site : {&actor.post, &actor.start}) *site = is_gone(*site) ? here : *site;
        for (std::optional<Site>& mark : actor.marks) {
            if (mark && is_gone(*mark)) mark.reset();
        }
    }

    SavedWorld& saved_;
    std::vector<SavedBody>& bodies_;
    const Ground& ground_;
    Scatter scatter_;
    std::vector<bool> is_of_crowd_;
    std::vector<Index> leader_of_;
    Landing landing_;
};

}  // namespace

std::optional<Point> follow_origin(SavedWorld& saved, const BuiltLevel& level) {
    const std::optional<Origin>& before = saved.settings.origin;
    const std::optional<Origin>& now = level.level.origin;
    if (!now || (before && before->lat == now->lat && before->lon == now->lon)) return std::nullopt;
    std::map<std::string_view, Point> spots;
    for (const Place& place : level.level.places) spots.emplace(place.id, place.at);
    std::vector<Point> ways;
    for (const SavedPlace& place : saved.places.records) {
        const auto found = spots.find(place.info.id);
        if (place.is_of_level && found != spots.end()) ways.push_back(found->second - place.info.at);
    }
    if (ways.size() < 3) return std::nullopt;
    const Point way{median_of(ways, &Point::x), median_of(ways, &Point::y)};
    const auto agreeing = std::ranges::count_if(ways, [&](Point each) { return distance(each, way) < 5; });
    if (length(way) < 0.01 || 2 * agreeing <= std::ssize(ways)) return std::nullopt;
    FieldWalker walker(
        [&]<class Field>(Field& field) {
            if constexpr (std::is_same_v<Field, Point>) field = shifted(field, way);
            if constexpr (std::is_same_v<Field, Site>) field.at = to_fixed(shifted(to_point(field.at), way));
        },
        [](bool /*holds*/) {});
    saved.sections(walker);
    return way;
}

Landing land_bodies(SavedWorld& saved, const Ground& ground) {
    return Lander(saved, ground).land();
}

}  // namespace townsfolk
