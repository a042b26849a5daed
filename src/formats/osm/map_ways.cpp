#include <unordered_map>

#include "importing.hpp"
#include "way_tags.hpp"

namespace townsfolk {
namespace {

/// Lines that a sideways look from a road can meet.
class Parallels {
public:
    void add(std::span<const Point> points, int layer, double width) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            grid_.add(count_of(lines_), {points[i - 1], points[i]}, 0);
            lines_.push_back({{points[i - 1], points[i]}, layer, width});
        }
    }
    void finish() { grid_.finish(); }

    /// Metres along `ray` to the near edge of the first line whose direction `fits`; its length if there is
    /// none.
    template <class Fits>
    double room_along(const Segment& ray, int layer, Fits&& fits) const {
        double room = ray.length();
        grid_.any_along(ray, 0, [&](Index index) {
            const Line& other = lines_[index];
            const auto share = other.layer == layer ? crossing_share(ray, other.line) : std::nullopt;
            if (share && fits(other.line.direction()))
                room = std::min(room, *share * ray.length() - other.width / 2);
            return false;
        });
        return room;
    }

private:
    struct Line {
        Segment line;
        int layer;
        double width;
    };
    std::vector<Line> lines_;
    ShapeGrid grid_;
};

/// What `measure(point, direction)` gives at a `share` of the way up its values, every few metres along a
/// line.
template <class Measure>
double typical(std::span<const Point> points, double share, Measure&& measure) {
    constexpr double spacing = 5;
    std::vector<double> values;
    const double length = line_length(points);
    const double step = length / std::ceil(length / spacing);
    double next = step / 2;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Segment line{points[i - 1], points[i]};
        while (next <= line.length()) {
            values.push_back(measure(line.from + line.direction() * next, line.direction()));
            next += step;
        }
        next -= line.length();
    }
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size()))];
}

double rounded_down(double metres) {
    return std::floor(metres * 4) / 4;
}

/// Empty if the line is no longer than that.
std::vector<Point> without_start(std::vector<Point> line, double metres) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Segment stretch{line[i - 1], line[i]};
        if (stretch.length() > metres) {
            line[i - 1] = stretch.at(metres / stretch.length());
            return {line.begin() + static_cast<std::ptrdiff_t>(i - 1), line.end()};
        }
        metres -= stretch.length();
    }
    return {};
}

/// A way's end is round, so it stops this far short of a locked gate.
double gap_before_gate(const Tags& tags) {
    constexpr double spare = 0.5;
    if (const auto tagged = road_from(tags))
        return spare + tagged->road.width / 2 + tagged->road.pavement_width;
    return spare + path_from(tags).value_or(Path{}).width / 2;
}

/// The pieces of each street between its junctions and locked gates. Ends are what join across layers.
std::vector<std::pair<const Tags*, std::vector<Point>>> split_at_junctions(const MapData& map) {
    std::unordered_map<OsmId, int> uses_by_paths;
    std::unordered_map<OsmId, int> uses_by_roads;
    std::vector<std::pair<const MapData::Line*, bool>> streets;
    for (const MapData::Line& line : map.lines) {
        if (!line.tags.has("highway")) continue;
        const bool is_road = road_from(line.tags).has_value();
        if (!is_road && !path_from(line.tags)) continue;
        streets.emplace_back(&line, is_road);
        for (const OsmId node : line.nodes) ++(is_road ? uses_by_roads : uses_by_paths)[node];
    }
    std::vector<std::pair<const Tags*, std::vector<Point>>> pieces;
    const std::vector<OsmId> gates = locked_gates_in(map);
    for (const auto& [line, is_road] : streets) {
        std::vector<Point> piece{line->points.front()};
        bool starts_at_gate = std::ranges::binary_search(gates, line->nodes.front());
        for (std::size_t i = 1; i < line->points.size(); ++i) {
            piece.push_back(line->points[i]);
            const bool is_at_gate = std::ranges::binary_search(gates, line->nodes[i]);
            const bool is_at_junction = (is_road ? uses_by_roads : uses_by_paths)[line->nodes[i]] > 1;
            if (i + 1 < line->points.size() && !is_at_junction && !is_at_gate) continue;
            for (const bool is_barred : {starts_at_gate, is_at_gate}) {
                if (is_barred) piece = without_start(std::move(piece), gap_before_gate(line->tags));
                std::ranges::reverse(piece);
            }
            starts_at_gate = is_at_gate;
            if (line_length(piece) > 0) pieces.emplace_back(&line->tags, piece);
            piece = {line->points[i]};
        }
    }
    return pieces;
}

class RoadFitter {
public:
    RoadFitter(const Polygons& buildings, const std::vector<Path>& paths,
               const std::vector<TaggedRoad>& roads)
        : buildings_(buildings) {
        for (const Path& path : paths) {
            if (path.kind == PathKind::pavement) pavements_.add(path.points, path.layer, path.width);
        }
        for (const TaggedRoad& tagged : roads) {
            if (tagged.may_have_median) one_ways_.add(tagged.road.points, tagged.road.layer, 0);
        }
        pavements_.finish();
        one_ways_.finish();
    }

    /// False if there is no room for both a carriageway and pavements.
    bool fit(TaggedRoad& tagged) const {
        constexpr double narrowest_half = 1.5;
        constexpr double narrowest_pavement = 1.25;
        Road& road = tagged.road;
        if (tagged.may_have_median && faces_twin(road, 1)) road.pavement_sides = Sides::right;
        if (tagged.may_have_median && road.pavement_sides == Sides::both && faces_twin(road, -1))
            road.pavement_sides = Sides::left;

        const double wanted = road.width / 2 + road.pavement_width;
        double to_wall = wanted;
        double half = road.width / 2;
        for (const double side : {1.0, -1.0}) {
            half = std::min(half, room_to_pavement(road, side, 2, 0.25));
            if (road.pavement_sides != (side > 0 ? Sides::right : Sides::left))
                to_wall = std::min(to_wall, room_to_wall(road, side, wanted));
        }
        if (road.pavement_width > 0 && to_wall < wanted - 0.01) {
            road.pavement_width =
                std::clamp(rounded_down(0.4 * to_wall), narrowest_pavement, road.pavement_width);
            half = std::min(half, to_wall - road.pavement_width);
        }
        if (half < road.width / 2)
            road.width = 2 * std::max(std::min(narrowest_half, road.width / 2), rounded_down(half));
        return road.pavement_width == 0 || to_wall >= narrowest_half + narrowest_pavement - 0.1;
    }

    [[nodiscard]] bool has_pavement_beside(const Road& road) const {
        constexpr double widest_verge = 8;
        const auto is_near = [&](double side) {
            return room_to_pavement(road, side, widest_verge, 0.5) < road.width / 2 + widest_verge - 0.01;
        };
        return is_near(1) || is_near(-1);
    }

private:
    [[nodiscard]] double room_to_wall(const Road& road, double side, double wanted) const {
        return typical(road.points, 0.08, [&](Point at, Point along) {
            if (buildings_.contains(at, road.layer)) return wanted;
            return wanted * buildings_.free_share({at, at + left_of(along) * (side * wanted)}, road.layer);
        });
    }

    [[nodiscard]] double room_to_pavement(const Road& road, double side, double reach, double share) const {
        return typical(road.points, share, [&](Point at, Point along) {
            return pavements_.room_along({at, at + left_of(along) * (side * (road.width / 2 + reach))},
                                         road.layer,
                                         [&](Point other) { return std::abs(dot(other, along)) > 0.9; });
        });
    }

    [[nodiscard]] bool faces_twin(const Road& road, double side) const {
        const double widest_median = road.width + 12;
        return typical(road.points, 0.5, [&](Point at, Point along) {
                   const Segment ray{at, at + left_of(along) * (side * widest_median)};
                   const double room = one_ways_.room_along(
                       ray, road.layer, [&](Point other) { return dot(other, along) < -0.9; });
                   return room < widest_median * buildings_.free_share(ray, road.layer) ? room
                                                                                        : widest_median;
               }) < widest_median - 0.01;
    }

    const Polygons& buildings_;
    Parallels pavements_;
    Parallels one_ways_;
};

}  // namespace

MappedWays import_ways(const MapData& map, const Polygons& buildings) {
    MappedWays ways;
    std::vector<TaggedRoad> roads;
    for (auto& [tags, points] : split_at_junctions(map)) {
        if (auto road = road_from(*tags)) {
            road->road.points = std::move(points);
            roads.push_back(std::move(*road));
        } else if (auto path = path_from(*tags)) {
            // A path's ends are round, so a short, wide flight of steps would spill far beyond them.
            path->width = std::min(path->width, std::max(5.0, std::floor(line_length(points) / 2)));
            path->points = std::move(points);
            ways.paths.push_back(std::move(*path));
        }
    }
    const RoadFitter fitter(buildings, ways.paths, roads);
    for (TaggedRoad& tagged : roads) {
        const bool is_walked_in = tagged.is_lane && !fitter.has_pavement_beside(tagged.road);
        if (!is_walked_in && (fitter.fit(tagged) || !tagged.can_be_shared)) {
            ways.roads.push_back(std::move(tagged.road));
        } else {
            ways.paths.push_back(
                {.points = std::move(tagged.road.points), .width = 3.5, .layer = tagged.road.layer});
        }
    }
    return ways;
}

}  // namespace townsfolk
