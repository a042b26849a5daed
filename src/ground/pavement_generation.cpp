#include "path_generation.hpp"

// Each pavement starts as a line parallel to its road, plus arcs round outer corners. Cutting away what
// comes too near any other road leaves lines that meet at the corners of blocks, whatever the junction's
// shape.

namespace townsfolk {
namespace {

/// A road edge as seen from one of its ends.
struct Arm {
    const Network::Edge* edge;
    Point outward;
    bool paved_left;
    bool paved_right;
    /// From the road's centre line to the pavement's.
    double offset;
};

class PavementGenerator {
public:
    PavementGenerator(const Streets& streets, const Polygons& buildings, const Network& drawn)
        : streets_(streets),
          roads_(streets.network()),
          buildings_(buildings),
          drawn_(drawn),
          drawn_grid_(drawn.edge_grid()) {}

    std::vector<Path> generate() {
        for (Index node = 0; node < count_of(roads_.nodes); ++node) {
            std::vector<Arm> arms;
            for (const Index edge : streets_.edges_at(node)) arms.push_back(arm_at(node, roads_.edges[edge]));
            std::ranges::stable_sort(arms, {}, [](const Arm& arm) { return bearing_order(arm.outward); });
            for (std::size_t i = 0; i < arms.size(); ++i) {
                if (!arms[i].paved_left) continue;
                add_left_of(node, arms[i]);
                const Arm& next = arms[(i + 1) % arms.size()];
                if (next.paved_right) add_corner(node, arms[i], next);
            }
        }
        return tidied();
    }

private:
    [[nodiscard]] Arm arm_at(Index node, const Network::Edge& edge) const {
        const Road& road = streets_.road_of(edge);
        const bool left = road.pavement_width > 0 && road.pavement_sides != Sides::right;
        const bool right = road.pavement_width > 0 && road.pavement_sides != Sides::left;
        const bool forward = edge.from == node;
        return {&edge, unit(roads_.nodes[edge.other_end(node)] - roads_.nodes[node]), forward ? left : right,
                forward ? right : left, (road.width + road.pavement_width) / 2};
    }

    void add_left_of(Index node, const Arm& arm) {
        const Point side = left_of(arm.outward) * arm.offset;
        add_piece({roads_.nodes[node] + side, roads_.nodes[arm.edge->other_end(node)] + side}, arm, no_index,
                  left_of(arm.outward));
    }

    /// Goes round the node from the left of `from` to the right of `to`, if that is the outside of a bend.
    void add_corner(Index node, const Arm& from, const Arm& to) {
        if (from.edge != to.edge && cross(from.outward, to.outward) >= 0) return;
        const Point last = -left_of(to.outward);
        const Point step = direction_at(22.5);
        Point spoke = left_of(from.outward);
        Point previous = roads_.nodes[node] + spoke * from.offset;
        for (bool done = false; !done;) {
            done = dot(spoke, last) > step.x - 0.02;
            spoke = done ? last : rotated(spoke, step);
            const Point next =
                roads_.nodes[node] + spoke * (done ? to.offset : std::max(from.offset, to.offset));
            add_piece({previous, next}, from, node, spoke);
            previous = next;
        }
    }

    /// Roads that meet at `own_node` do not cut the piece: an arc's chords dip a little towards them.
    void add_piece(const Segment& line, const Arm& arm, Index own_node, Point outward) {
        const Network::Edge& own = *arm.edge;
        const double width = streets_.road_of(own).pavement_width;
        std::vector<Interval> cut = buildings_.parts_inside(line, own.layer, building_clearance);
        for (const Index index : streets_.edges_near(line, width)) {
            const Network::Edge& other = roads_.edges[index];
            const auto touches = [&](Index node) { return other.from == node || other.to == node; };
            if (&other == &own || touches(own_node)) continue;
            if (other.layer != own.layer && !touches(own.from) && !touches(own.to)) continue;
            const double their_width = streets_.road_of(other).pavement_width;
            const double keep_out = (other.width + (their_width > 0 ? their_width : width)) / 2 - 0.001;
            auto part = streets_.part_near(line, other, keep_out);
            if (part && own_node == no_index) part = cut_at_junction(*part, line, own, other, outward);
            if (part) cut.push_back(*part);
        }
        add_drawn_parts(cut, line, arm, outward);
        for (const Interval part : remainder(std::move(cut))) {
            pieces_.push_back(
                {.points = {line.at(part.from), line.at(part.to)}, .width = width, .layer = own.layer});
        }
    }

    /// The corners of a wide road that ends aslant on a narrow one reach over it. They do not break the far
    /// pavement, and the wide road's own pavements start on the near side.
    [[nodiscard]] std::optional<Interval> cut_at_junction(Interval part, const Segment& line,
                                                          const Network::Edge& own,
                                                          const Network::Edge& other, Point outward) const {
        for (const Index node : {own.from, own.to}) {
            if ((other.from != node && other.to != node) || streets_.edges_at(node).size() < 3) continue;
            const Point junction = roads_.nodes[node];
            const double side = dot(unit(roads_.nodes[other.other_end(node)] - junction), outward);
            if (side < -0.4) return std::nullopt;
            if (side < 0.4) break;
            return distance(junction, line.from) < distance(junction, line.to) ? Interval{0, part.to}
                                                                               : Interval{part.from, 1};
        }
        return part;
    }

    /// Adds the parts of the line that a drawn path already runs beside, on this side of the road.
    void add_drawn_parts(std::vector<Interval>& cut, const Segment& line, const Arm& arm,
                         Point outward) const {
        constexpr double farthest_verge = 5;
        constexpr double overlap = 1.5;
        const double length = line.length();
        if (length == 0) return;
        const Point along = line.direction();
        for (const Index index : drawn_grid_.along(line, std::max(arm.offset, farthest_verge))) {
            const Network::Edge& path = drawn_.edges[index];
            const Segment drawn = drawn_.line(path);
            if (path.layer != arm.edge->layer || path.kind != PathKind::pavement) continue;
            if (std::abs(dot(drawn.direction(), along)) < 0.85) continue;
            const Point strip = outward * ((farthest_verge - arm.offset + 1) / 2);
            const auto beside = part_within(drawn, {line.from + strip, line.to + strip},
                                            (farthest_verge + arm.offset - 1) / 2);
            if (!beside) continue;
            const double first = dot(drawn.at(beside->from) - line.from, along);
            const double second = dot(drawn.at(beside->to) - line.from, along);
            const Interval part{std::max(0.0, (std::min(first, second) - overlap) / length),
                                std::min(1.0, (std::max(first, second) + overlap) / length)};
            if (part.from < part.to) cut.push_back(part);
        }
    }

    [[nodiscard]] std::vector<Path> tidied() const {
        constexpr double longest_overshoot = 1.5;
        constexpr double shortest_pavement = 8;
        Network network = join_paths(pieces_);
        Groups groups = network.components();
        std::vector<double> lengths(network.nodes.size());
        for (const Network::Edge& edge : network.edges)
            lengths[groups.of(edge.from)] += network.line(edge).length();
        std::erase_if(network.edges, [&](const Network::Edge& edge) {
            return lengths[groups.of(edge.from)] < shortest_pavement;
        });
        network.prune_dead_ends(longest_overshoot, [](const Network::Edge&) { return true; });
        std::vector<Path> paths = network.to_paths();
        for (Path& path : paths) path.points = simplified(path.points, 0.08);
        return paths;
    }

    const Streets& streets_;
    const Network& roads_;
    const Polygons& buildings_;
    const Network& drawn_;
    ShapeGrid drawn_grid_;
    std::vector<Path> pieces_;
};

}  // namespace

std::vector<Path> generate_pavements(const Streets& streets, const Polygons& buildings,
                                     const Network& drawn) {
    return PavementGenerator(streets, buildings, drawn).generate();
}

}  // namespace townsfolk
