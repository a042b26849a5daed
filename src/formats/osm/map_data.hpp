#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "geometry.hpp"
#include "townsfolk/level.hpp"

namespace townsfolk {

using OsmId = std::int64_t;

class Tags {
public:
    void add(std::string_view key, std::string_view value) { pairs_.emplace_back(key, value); }
    void erase(std::string_view key) {
        std::erase_if(pairs_, [&](const Pair& pair) { return pair.first == key; });
    }
    [[nodiscard]] bool empty() const { return pairs_.empty(); }

    /// Empty if the key is absent.
    std::string_view operator[](std::string_view key) const {
        const auto found = std::ranges::find(pairs_, key, &Pair::first);
        return found == pairs_.end() ? std::string_view() : found->second;
    }

    [[nodiscard]] bool is(std::string_view key, std::initializer_list<std::string_view> values) const {
        return std::ranges::find(values, (*this)[key]) != values.end();
    }

    /// Roughly what they take up in memory.
    [[nodiscard]] std::size_t bytes() const {
        std::size_t sum = 0;
        for (const auto& [key, value] : pairs_) sum += sizeof(Pair) + key.size() + value.size();
        return sum;
    }

    /// Present, and not `no`.
    [[nodiscard]] bool has(std::string_view key) const { return !is(key, {"", "no"}); }

private:
    using Pair = std::pair<std::string, std::string>;
    std::vector<Pair> pairs_;
};

/// An OpenStreetMap file in metres, in order of id whatever the file's order.
struct MapData {
    struct Node {
        OsmId id = 0;
        Point at;
        Tags tags;

        [[nodiscard]] std::string place_id() const { return "n" + std::to_string(id); }
    };

    /// A way that leaves a clipped map and comes back is several of these.
    struct Line {
        OsmId id = 0;
        std::vector<Point> points;
        std::vector<OsmId> nodes;
        Tags tags;
    };

    /// A closed way or a multipolygon. Rings that lie in an odd number of others are holes.
    struct Shape {
        OsmId id = 0;
        bool is_relation = false;
        std::vector<Ring> rings;
        /// Some of its nodes are beyond the map's edge, and are left out.
        bool is_clipped = false;
        Tags tags;

        [[nodiscard]] std::string name() const {
            return (is_relation ? "relation " : "way ") + std::to_string(id);
        }
        [[nodiscard]] std::string place_id() const { return (is_relation ? "r" : "w") + std::to_string(id); }

        [[nodiscard]] Box box() const {
            Box box;
            for (const Ring& ring : rings) {
                for (const Point point : ring) box.add(point);
            }
            return box;
        }
        [[nodiscard]] Point middle() const {
            const Box bounds = box();
            return (bounds.low + bounds.high) * 0.5;
        }
    };

    Origin origin;
    /// Only those with tags.
    std::vector<Node> nodes;
    std::vector<Line> lines;
    std::vector<Shape> shapes;
    /// Those that ways name and the file lacks, and those too far from the origin for a level to hold.
    std::size_t missing_nodes = 0;
    std::size_t far_nodes = 0;
};

Result<MapData> read_map(const std::filesystem::path& file);

}  // namespace townsfolk
