#include "passage.hpp"
#include <algorithm>

namespace townsfolk {
namespace {

constexpr double stride = 0.2;
/// In metres, each way from where it was found.
constexpr double longest_trace = 45;

/// The line across the ground through a point, no longer than it takes to tell that there is room.
Segment chord_through(const Walkable& walkable, Point point, Point across, Floor floor, Passer who) {
    const auto reach = [&](Point way, double most) {
        double metres = 0;
        for (double step = 0.15; step > 0.01 && metres < most;)
            walkable.footing(point + way * (metres + step), floor, who).depth >= 0 ? metres += step
                                                                                   : step /= 2;
        return metres;
    };
    const double left = reach(across, Passage::room_to_pass);
    return {point - across * reach(-across, Passage::room_to_pass - left), point + across * left};
}

/// The ground a stride on, as nearly straight ahead as there is any, and not where it has been.
std::optional<Spot> step_on(const Walkable& walkable, Site here, Point heading, std::span<const Point> trail,
                            Passer who) {
    for (const double degrees : {0, 30, -30, 60, -60, 90, -90, 120, -120}) {
        const Point point = to_point(here.at) + rotated(heading, direction_at(degrees)) * stride;
        if (std::ranges::any_of(trail, [&](Point passed) { return distance(passed, point) < 1.8 * stride; }))
            continue;
        if (const std::optional<Spot> next = walkable.spot_at(point, here.floor(), who)) return next;
    }
    return std::nullopt;
}

/// Most points by an edge are on wide ground, which this tells at a tenth of the cost of a chord.
bool is_plainly_wide(const Walkable& walkable, Point point, Floor floor, Passer who) {
    constexpr double half = Passage::room_to_pass / 2;
    const Footing footing = walkable.footing(point, floor, who);
    return footing.depth >= half ||
           walkable.footing(point + footing.inward * (half + 0.01 - footing.depth), floor, who).depth >= half;
}

/// The shorter of those square to the nearest edge and to the way of walking.
Segment narrowest_chord(const Walkable& walkable, Point point, Point heading, Floor floor, Passer who) {
    const Segment by_edge =
        chord_through(walkable, point, walkable.footing(point, floor, who).inward, floor, who);
    if (heading == Point{}) return by_edge;
    const Segment by_heading = chord_through(walkable, point, left_of(heading), floor, who);
    return by_heading.length() < by_edge.length() - 0.01 ? by_heading : by_edge;
}

}  // namespace

bool Passage::is_narrow_at(const Walkable& walkable, Site site, Passer who) {
    const std::optional<Spot> spot = walkable.spot_at(to_point(site.at), site.floor(), who);
    return spot &&
           narrowest_chord(walkable, to_point(site.at), {0, 1}, spot->floor(), who).length() < room_to_pass;
}

Site Passage::out_of_the_way(const Walkable& walkable, Site site) {
    const std::optional<Passage> passage =
        walkable.ground.surface.is_hosts() ? std::nullopt : trace(walkable, site, {});
    if (!passage) return site;
    const bool is_first_nearer = passage->position_of(site).along < passage->length() / 2;
    const Index end = passage->is_open(0) && (is_first_nearer || !passage->is_open(1)) ? 0 : 1;
    const std::optional<Spot> spot =
        walkable.ground.surface.nearest_spot(moved(passage->mouth(end), passage->outward(end) * 4.0F));
    return spot ? spot->site() : site;
}

bool Passage::extend(const Walkable& walkable, Point heading, Passer who, Index most, double& least_room) {
    // A bend is wider than what leads to it, so one wide sample is not yet the end.
    constexpr int wide_samples = 7;
    Site here = corners_[count_ - 1];
    Site first_wide;
    // The last points, newest first, so that it does not turn back at a dead end.
    std::array<Point, 8> trail{};
    trail.fill({1e9, 1e9});
    Point since_corner = heading;
    int wide = 0;
    for (double metres = 0; wide < wide_samples; metres += stride) {
        std::optional<Spot> next = step_on(walkable, here, heading, std::span(trail).subspan(2), who);
        if (!next && wide > 0) break;
        if (!next || metres > longest_trace || count_ + 2 > most) {
            corners_[count_++] = here;
            is_whole_ = is_whole_ && !next;
            return next.has_value();
        }
        const Point stepped = unit(to_point(offset(here.at, next->at)));
        const Segment chord = narrowest_chord(walkable, to_point(next->at), stepped, next->floor(), who);
        const bool is_narrow = chord.length() < room_to_pass;
        if (is_narrow && wide == 0) least_room = std::min(least_room, chord.length());
        if (is_narrow) next->at = to_fixed(chord.at(0.5));
        const Point along = chord.length() > 0.05 ? left_of(chord.direction()) : stepped;
        heading = !is_narrow || std::abs(dot(along, stepped)) < 0.3 ? stepped
                  : dot(along, stepped) > 0                         ? along
                                                                    : -along;
        if (wide == 0) first_wide = next->site();
        wide = is_narrow ? 0 : wide + 1;
        if (is_narrow && distance(corners_[count_ - 1], here) > 0.3F &&
            std::abs(cross(since_corner, to_point(offset(corners_[count_ - 1].at, next->at)))) > 0.12) {
            corners_[count_++] = here;
            since_corner = heading;
        }
        const Vec2 from_corner = offset(corners_[count_ - 1].at, next->at);
        if (townsfolk::length(from_corner) < 0.7F) since_corner = to_point(unit(from_corner));
        here = next->site();
        std::shift_right(trail.begin(), trail.end(), 1);
        trail[0] = to_point(here.at);
    }
    corners_[count_++] = first_wide;
    return true;
}

std::optional<Passage> Passage::trace(const Walkable& walkable, Site start, Passer who) {
    constexpr float deepest_nook = 1.5F;
    constexpr double room_to_squeeze = 0.54;
    constexpr float longest_squeeze = 18;
    const std::optional<Spot> spot = walkable.spot_at(to_point(start.at), start.floor(), who);
    if (!spot || is_plainly_wide(walkable, to_point(start.at), spot->floor(), who)) return std::nullopt;
    const Segment chord = narrowest_chord(walkable, to_point(start.at), {0, 1}, spot->floor(), who);
    if (chord.length() >= room_to_pass) return std::nullopt;
    const Point heading =
        left_of(unit(chord.to - chord.from, walkable.footing(chord.from, spot->floor(), who).inward));
    double least_room = chord.length();
    Passage passage;
    passage.corners_[passage.count_++] = {to_fixed(chord.at(0.5)), spot->layer, spot->height};
    passage.is_open_[0] = passage.extend(walkable, -heading, who, count_of(passage.corners_) - 4, least_room);
    std::ranges::reverse(std::span(passage.corners_).first(passage.count_));
    passage.is_open_[1] = passage.extend(walkable, heading, who, count_of(passage.corners_), least_room);
    for (Index corner = 1; corner < passage.count_; ++corner)
        passage.length_ += distance(passage.corners_[corner - 1], passage.corners_[corner]);
    if (least_room > room_to_squeeze && passage.length_ > longest_squeeze) passage.is_whole_ = false;
    const auto mouths = std::ranges::count(passage.is_open_, true);
    return mouths == 2 || (mouths == 1 && passage.length_ > deepest_nook) ? std::optional(passage)
                                                                          : std::nullopt;
}

Passage::Position Passage::position_of(Site site) const {
    Position best;
    float start = 0;
    for (Index corner = 1; corner < count_; ++corner) {
        const Site from = corners_[corner - 1];
        const Site to = corners_[corner];
        const float metres = distance(from, to);
        const Vec2 direction = unit(offset(from.at, to.at));
        const Vec2 way = offset(from.at, site.at);
        const float along = std::clamp(dot(way, direction), 0.0F, metres);
        const float aside = townsfolk::length(way - direction * along);
        if (metres > 0.01F && aside < best.aside) best = {start + along, aside, direction};
        start += metres;
    }
    return best;
}

Site Passage::site_at(float along) const {
    for (Index corner = 1; corner < count_; ++corner) {
        const Site from = corners_[corner - 1];
        const Site to = corners_[corner];
        const float metres = distance(from, to);
        if (along < metres) {
            const float share = std::max(0.0F, along) / std::max(metres, 1e-3F);
            return {moved(from.at, offset(from.at, to.at) * share), from.layer,
                    Height(Incline{from.height.metres(), to.height.metres()}.at(share))};
        }
        along -= metres;
    }
    return corners_[count_ - 1];
}

}  // namespace townsfolk
