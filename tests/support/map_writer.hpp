#pragma once

#include <sstream>

#include "support.hpp"
#include "townsfolk/osm.hpp"

namespace townsfolk::test {

/// Writes small maps in metres. Points that repeat are one node.
class MapWriter {
public:
    explicit MapWriter(Origin origin = {0, 10}) : origin_(origin) {}

    int way(const std::vector<Point>& points, const std::string& tags, const std::string& attributes = {}) {
        std::string nodes;
        for (const Point point : points) nodes += "<nd ref='" + std::to_string(node(point)) + "'/>";
        elements_.push_back("<way id='" + std::to_string(--last_id_) + "' " + attributes + ">" + nodes +
                            as_tags(tags) + "</way>");
        return last_id_;
    }

    int ring(Ring points, const std::string& tags) {
        points.push_back(points.front());
        return way(points, tags);
    }

    int node(Point point, const std::string& tags = {}) {
        const auto [known, is_new] = nodes_.try_emplace({point.x, point.y}, last_id_ - 1);
        if (!is_new) return known->second;
        std::ostringstream text;
        text.precision(10);
        text << std::fixed << "<node id='" << --last_id_ << "' lat='" << origin_.lat + point.y / 110'574.3
             << "' lon='" << origin_.lon + point.x / 111'319.5 << "'>" << as_tags(tags) << "</node>";
        elements_.push_back(text.str());
        return last_id_;
    }

    void multipolygon(const std::vector<int>& ways, const std::string& tags) {
        std::string members;
        for (const int id : ways) members += "<member type='way' ref='" + std::to_string(id) + "' role=''/>";
        elements_.push_back("<relation id='1'>" + members + as_tags("type=multipolygon " + tags) +
                            "</relation>");
    }

    std::vector<std::string>& elements() { return elements_; }

    [[nodiscard]] std::string xml() const {
        std::string text = "<?xml version='1.0' encoding='UTF-8'?>\n<osm version='0.6'>\n";
        for (const std::string& element : elements_) text += element + "\n";
        return text + "</osm>\n";
    }

    /// With the level moved back to the coordinates that it was written in.
    [[nodiscard]] ImportedMap import() const {
        Result<ImportedMap> map = import_osm(Scratch().write("map.osm", xml()));
        if (!map) throw std::runtime_error(map.error().message());
        const Origin origin = map->level.origin.value_or(origin_);
        const Point shift{(origin.lon - origin_.lon) * 111'319.5, (origin.lat - origin_.lat) * 110'574.3};
        const auto move = [&](std::vector<Point>& points) {
            for (Point& point : points) point = point + shift;
        };
        for (Path& path : map->level.paths) move(path.points);
        for (Building& building : map->level.buildings) move(building.outline);
        for (Place& place : map->level.places) place.at = place.at + shift;
        for (Area& area : map->level.areas) {
            move(area.outline);
            std::ranges::for_each(area.holes, move);
        }
        return std::move(*map);
    }

    [[nodiscard]] World world() const { return world_of({.level = import().level}); }

private:
    static std::string as_tags(const std::string& tags) {
        std::istringstream words(tags);
        std::string text;
        for (std::string word; words >> word;) {
            std::ranges::replace(word, '~', ' ');
            text += "<tag k='" + word.substr(0, word.find('=')) + "' v='" + word.substr(word.find('=') + 1) +
                    "'/>";
        }
        return text;
    }

    Origin origin_;
    int last_id_ = 0;
    std::map<std::pair<double, double>, int> nodes_;
    std::vector<std::string> elements_;
};

}  // namespace townsfolk::test
