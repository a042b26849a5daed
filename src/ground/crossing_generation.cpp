#include "path_generation.hpp"

namespace townsfolk {
namespace {

constexpr double crossing_width = 3;
/// How far down an arm, in metres, its crossing may be.
constexpr double farthest_from_junction = 25;
/// How far beyond the kerb a pavement is looked for: enough to pass the other half of a dual carriageway.
constexpr double farthest_pavement = 18;

class CrossingGenerator {
public:
    CrossingGenerator(const Streets& streets, const Polygons& buildings, const Network& paths)
        : streets_(streets),
          roads_(streets.network()),
          buildings_(buildings),
          paths_(paths),
          path_grid_(paths.edge_grid()),
          generated_over_(roads_.edges.size()) {}

    std::vector<Path> generate(std::span<const Point> marked) {
        for (const Point point : marked) add_at(point);
        for (Index node = 0; node < count_of(roads_.nodes); ++node) {
            if (streets_.edges_at(node).size() < 3) continue;
            for (const Index edge : streets_.edges_at(node)) add_over_arm(arm_from(node, edge));
        }
        return std::move(generated_);
    }

private:
    struct Part {
        Segment line;
        Index edge;
    };

    /// The first metres of road from a junction, up to the next one.
    [[nodiscard]] std::vector<Part> arm_from(Index node, Index edge) const {
        std::vector<Part> arm;
        for (double left = farthest_from_junction;;) {
            const Index next = roads_.edges[edge].other_end(node);
            const Segment line{roads_.nodes[node], roads_.nodes[next]};
            arm.push_back({{line.from, line.at(std::min(1.0, left / line.length()))}, edge});
            left -= line.length();
            const auto onward = streets_.edges_at(next);
            if (left <= 0 || onward.size() != 2) return arm;
            edge = onward[0] == edge ? onward[1] : onward[0];
            node = next;
        }
    }

    [[nodiscard]] bool is_crossed(const Part& part) const {
        const int layer = roads_.edges[part.edge].layer;
        const auto is_near = [&](Point other) { return part.line.distance_to(other) < 0.1; };
        return std::ranges::any_of(generated_over_[part.edge], is_near) ||
               path_grid_.any_along(part.line, 0, [&](Index index) {
                   const Network::Edge& path = paths_.edges[index];
                   return path.layer == layer && crossing_share(part.line, paths_.line(path));
               });
    }

    [[nodiscard]] std::optional<Point> first_pavement(const Segment& ray, int layer) const {
        std::optional<double> nearest;
        for (const Index index : path_grid_.along(ray)) {
            const Network::Edge& path = paths_.edges[index];
            const auto share = crossing_share(ray, paths_.line(path));
            if (share && path.layer == layer && path.kind == PathKind::pavement &&
                *share < nearest.value_or(2))
                nearest = share;
        }
        if (!nearest) return std::nullopt;
        return ray.at(*nearest);
    }

    [[nodiscard]] std::optional<Segment> crossing_at(Point centre, Point along,
                                                     const Network::Edge& road) const {
        const Point reach =
            left_of(along) * (road.width / 2 + streets_.road_of(road).pavement_width / 2 + farthest_pavement);
        const auto left = first_pavement({centre, centre + reach}, road.layer);
        const auto right = left ? first_pavement({centre, centre - reach}, road.layer) : std::nullopt;
        if (!left || !right) return std::nullopt;
        const Segment line{*left, *right};
        if (line.length() < road.width / 2 ||
            buildings_.has_side_near(line, road.layer, building_clearance - 0.1) ||
            streets_.runs_along_carriageway(line, road.layer)) {
            return std::nullopt;
        }
        return line;
    }

    /// Whether a crossing of a road that runs `along` also passes over one that runs another way.
    [[nodiscard]] bool cuts_across_junction(const Segment& line, Point along, int layer) const {
        return std::ranges::any_of(streets_.edges_near(line, 0), [&](Index edge) {
            const Segment road = roads_.line(roads_.edges[edge]);
            return roads_.edges[edge].layer == layer && std::abs(cross(road.direction(), along)) > 0.4 &&
                   crossing_share(line, road);
        });
    }

    void add_at(Point point) {
        constexpr double nearest_twin = 6;
        for (const Index edge : streets_.edges_near({point, point}, 0)) {
            const Network::Edge& road = roads_.edges[edge];
            const Segment line = roads_.line(road);
            if (line.distance_to(point) > 0.5) continue;
            const Point reach = line.direction() * nearest_twin;
            if (is_crossed({{point - reach, point + reach}, edge})) return;
            const auto crossing = crossing_at(point, line.direction(), road);
            if (crossing) return add(*crossing, road.layer);
        }
    }

    void add_over_arm(const std::vector<Part>& arm) {
        if (std::ranges::any_of(arm, [&](const Part& part) { return is_crossed(part); })) return;
        constexpr double step = 0.5;
        // A metre more of crossing is worse than a few metres more of walking down the arm.
        constexpr double worth_of_nearness = 0.25;
        std::optional<Part> best;
        double least_cost = 1e9;
        double walked = 0;
        for (const Part& part : arm) {
            const Network::Edge& road = roads_.edges[part.edge];
            for (int steps = 1; steps * step <= part.line.length(); ++steps) {
                const double cost = (walked + steps * step) * worth_of_nearness;
                if (cost + road.width >= least_cost) break;
                const Point along = part.line.direction();
                const auto line = crossing_at(part.line.from + along * (steps * step), along, road);
                if (!line) continue;
                const double whole =
                    cost + line->length() + (cuts_across_junction(*line, along, road.layer) ? 20 : 0);
                if (whole >= least_cost) continue;
                least_cost = whole;
                best = Part{*line, part.edge};
            }
            walked += part.line.length();
        }
        if (best) add(best->line, roads_.edges[best->edge].layer);
    }

    void add(const Segment& line, int layer) {
        generated_.push_back({{line.from, line.to}, crossing_width, PathKind::crossing, layer});
        for (const Index edge : streets_.edges_near(line, 0)) {
            const auto share = crossing_share(line, roads_.line(roads_.edges[edge]));
            if (share && roads_.edges[edge].layer == layer) generated_over_[edge].push_back(line.at(*share));
        }
    }

    const Streets& streets_;
    const Network& roads_;
    const Polygons& buildings_;
    const Network& paths_;
    ShapeGrid path_grid_;
    /// For each road edge, where new crossings pass over it.
    std::vector<std::vector<Point>> generated_over_;
    std::vector<Path> generated_;
};

}  // namespace

std::vector<Path> generate_crossings(const Streets& streets, const Polygons& buildings, const Network& paths,
                                     std::span<const Point> marked) {
    return CrossingGenerator(streets, buildings, paths).generate(marked);
}

}  // namespace townsfolk
