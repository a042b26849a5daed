#include <cmath>
#include <numbers>

#include "elements.hpp"
#include "geometry.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

/// Metres east and north of an origin, on the WGS 84 ellipsoid. The error is a few centimetres at 1 km.
class Projection {
public:
    explicit Projection(Origin origin) : origin_(origin) {
        constexpr double equator = 6'378'137;
        constexpr double eccentricity_squared = 0.00669438;
        const double bulge = 1 - eccentricity_squared * square(std::sin(origin.lat * radians));
        east_radius_ = equator / std::sqrt(bulge);
        north_radius_ = east_radius_ * (1 - eccentricity_squared) / bulge;
    }

    /// To the centimetre, which is all that the map stores.
    Point operator()(Origin location) const {
        const double east = std::remainder(location.lon - origin_.lon, 360) * radians * east_radius_ *
                            std::cos(origin_.lat * radians);
        const double north = (location.lat - origin_.lat) * radians * north_radius_;
        return {std::round(east * 100) / 100, std::round(north * 100) / 100};
    }

private:
    static constexpr double radians = std::numbers::pi / 180;
    Origin origin_;
    double east_radius_;
    double north_radius_;
};

/// The median, so that one long ferry route does not pull the origin out of town.
Origin middle_of(const Elements& elements) {
    std::vector<double> lats;
    std::vector<double> lons;
    for (const auto& [id, location] : elements.locations) {
        lats.push_back(location.lat);
        lons.push_back(location.lon);
    }
    const auto median = [](std::vector<double>& values) {
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        return std::round(*middle * 1e5) / 1e5;
    };
    return {median(lats), median(lons)};
}

/// Joins ways end to end. Those that do not close are returned as they are.
std::vector<std::vector<OsmId>> stitched(std::vector<std::vector<OsmId>> ways) {
    std::vector<std::vector<OsmId>> rings;
    while (!ways.empty()) {
        std::vector<OsmId> ring = std::move(ways.back());
        ways.pop_back();
        for (int ends_tried = 0; ends_tried < 2 && ring.front() != ring.back();) {
            const auto next = std::ranges::find_if(ways, [&](const auto& way) {
                return way.front() == ring.back() || way.back() == ring.back();
            });
            if (next == ways.end()) {
                std::ranges::reverse(ring);
                ++ends_tried;
                continue;
            }
            if (next->front() != ring.back()) std::ranges::reverse(*next);
            ring.insert(ring.end(), next->begin() + 1, next->end());
            ways.erase(next);
        }
        rings.push_back(std::move(ring));
    }
    return rings;
}

class MapBuilder {
public:
    explicit MapBuilder(Elements elements)
        : elements_(std::move(elements)), origin_(middle_of(elements_)), project_(origin_) {}

    MapData build() {
        map_.origin = origin_;
        for (auto& [id, tags] : elements_.tagged_nodes) {
            if (const auto at = point_of(id)) map_.nodes.push_back({id, *at, std::move(tags)});
        }
        for (auto& [id, multipolygon] : elements_.multipolygons) add_multipolygon(id, multipolygon);
        for (const auto& [id, way] : elements_.ways) {
            if (way.tags.empty() || way.nodes.size() < 2) continue;
            if (way.nodes.front() == way.nodes.back())
                add_shape({"way " + std::to_string(id), {}, false, way.tags}, {way.nodes});
            if (!way.tags.has("building")) add_lines(id, way);
        }
        map_.missing_nodes = missing_.size();
        return std::move(map_);
    }

private:
    std::optional<Point> point_of(OsmId node) {
        const auto found = elements_.locations.find(node);
        if (found != elements_.locations.end()) {
            if (const Point point = project_(found->second); is_in_range(point * 1.01)) return point;
        }
        missing_.insert(node);
        return std::nullopt;
    }

    void add_lines(OsmId id, const Elements::Way& way) {
        MapData::Line line{.id = id, .points = {}, .nodes = {}, .tags = way.tags};
        const auto finish = [&] {
            if (line_length(line.points) > 0) map_.lines.push_back(line);
            line.points.clear();
            line.nodes.clear();
        };
        for (const OsmId node : way.nodes) {
            if (const auto at = point_of(node)) {
                line.points.push_back(*at);
                line.nodes.push_back(node);
            } else {
                finish();
            }
        }
        finish();
    }

    void add_shape(MapData::Shape shape, const std::vector<std::vector<OsmId>>& rings) {
        for (const std::vector<OsmId>& nodes : rings) {
            Ring ring;
            for (const OsmId node : nodes) {
                if (const auto at = point_of(node)) ring.push_back(*at);
            }
            shape.is_clipped =
                shape.is_clipped || ring.size() < nodes.size() || nodes.front() != nodes.back();
            ring = without_repeats(ring);
            if (ring.size() >= 3) shape.rings.push_back(std::move(ring));
        }
        if (!shape.rings.empty()) map_.shapes.push_back(std::move(shape));
    }

    void add_multipolygon(OsmId id, const Elements::Multipolygon& multipolygon) {
        std::vector<std::vector<OsmId>> ways;
        for (const OsmId member : multipolygon.ways) {
            const auto way = elements_.ways.find(member);
            if (way != elements_.ways.end() && way->second.nodes.size() >= 2)
                ways.push_back(way->second.nodes);
        }
        const bool is_clipped = ways.size() < multipolygon.ways.size();
        add_shape({"relation " + std::to_string(id), {}, is_clipped, multipolygon.tags},
                  stitched(std::move(ways)));
    }

    Elements elements_;
    Origin origin_;
    Projection project_;
    std::set<OsmId> missing_;
    MapData map_;
};

}  // namespace

Result<MapData> read_map(const std::filesystem::path& file) {
    Result<Elements> elements = read_elements(file);
    if (!elements) return elements.error();
    if (elements->locations.empty()) return Error{.cause = "the map is empty: it has no nodes"};
    return MapBuilder(std::move(*elements)).build();
}

}  // namespace townsfolk
