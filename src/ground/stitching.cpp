#include "stitching.hpp"
#include <algorithm>
#include "id_index.hpp"

namespace townsfolk {
namespace {

/// Ends that are nearer than this, in metres, meet.
constexpr double hair = 0.002;

std::uint64_t key_of(Point point, float height, int layer) {
    const auto steps = [](double metres, double each) {
        return static_cast<std::uint64_t>((metres + 2 * max_coordinate) / each + 0.37);
    };
    return scramble(scramble((steps(point.x, hair) << 32U) + steps(point.y, hair)) +
                    (steps(height, 0.05) << 8U) + static_cast<std::uint8_t>(layer));
}

class Stitcher {
public:
    explicit Stitcher(const TriangleGround& ground)
        : ground_(ground), triangles_(ground.all()), groups_(count_of(triangles_)) {}

    Stitching stitch() && {
        for (const Index side : unshared_sides()) add_bare_parts(side);
        close_gaps();
        join_straight_runs();
        for (const auto& [lower, upper] : ground_.low_ceilings())
            add_ceiling(triangles_[lower], triangles_[upper]);
        for (Rim& rim : rims_) {
            rim.is_stacked =
                ground_.has_storeys() && ground_.grid().any_along(rim.line, edge_margin, [&](Index index) {
                    return triangles_[index].is_stacked;
                });
        }
        Stitching result{std::move(rims_), {}};
        for (Index index = 0; index < count_of(triangles_); ++index)
            result.region_of.push_back(groups_.of(index) == index ? result.regions++
                                                                  : result.region_of[groups_.of(index)]);
        return result;
    }

private:
    /// Sides are numbered three to a triangle.
    [[nodiscard]] Rim side_at(Index side) const {
        const TriangleGround::Triangle& triangle = triangles_[side / 3];
        const Segment line = side_of(triangle.corners(), side % 3);
        return {.line = line,
                .layer = triangle.layer,
                .margin = triangle.margin,
                .heights = {triangle.height_at(line.from), triangle.height_at(line.to)}};
    }

    /// Most sides are another's backwards, which spares them the geometry.
    std::vector<Index> unshared_sides() {
        std::vector<bool> is_shared(3 * triangles_.size());
        IdIndex waiting;
        for (Index side = 0; side < count_of(is_shared); ++side) {
            const Rim rim = side_at(side);
            const std::uint64_t from = key_of(rim.line.from, rim.heights.from, rim.layer);
            const std::uint64_t to = key_of(rim.line.to, rim.heights.to, rim.layer);
            const Index twin = waiting.find(to + 3 * from);
            if (twin == no_index || from == to) {
                waiting.set(from + 3 * to, side);
                continue;
            }
            waiting.erase(to + 3 * from);
            is_shared[side] = is_shared[twin] = true;
            groups_.merge(side / 3, twin / 3);
        }
        std::vector<Index> sides;
        for (Index side = 0; side < count_of(is_shared); ++side) {
            if (!is_shared[side]) sides.push_back(side);
        }
        return sides;
    }

    /// Nobody can come to that part on its own floor, and it would be a fence to those on a ramp just above.
    [[nodiscard]] static Interval part_too_low_under(const Rim& rim, const TriangleGround::Triangle& other) {
        const Point in = left_of(rim.line.direction()) * hair;
        const Segment line{rim.line.from + in, rim.line.to + in};
        Interval part = part_inside(line, other.corners());
        const double above = other.height_at(line.from) - rim.heights.from;
        clip(part, above, other.height_at(line.to) - rim.heights.to - above, 0.9 * step_height, headroom);
        return part;
    }

    void add_bare_parts(Index side) {
        const Rim rim = side_at(side);
        const double least = hair / rim.line.length();
        const Point out = -left_of(rim.line.direction());
        std::vector<Interval> covered;
        for (const Index index : ground_.grid().along(rim.line, ground_.seam())) {
            const TriangleGround::Triangle& other = triangles_[index];
            if (index == side / 3 || other.layer != rim.layer) continue;
            if (const Interval under = part_too_low_under(rim, other);
                under.to - under.from >= std::min(0.5, least))
                covered.push_back(under);
            for (const double beyond : {hair, ground_.seam() / 2, ground_.seam()}) {
                const Segment line{rim.line.from + out * beyond, rim.line.to + out * beyond};
                Interval part = part_inside(line, other.corners());
                const double above = other.height_at(line.from) - rim.heights.from;
                clip(part, above, other.height_at(line.to) - rim.heights.to - above, -step_height,
                     step_height);
                if (part.to - part.from < std::min(0.5, least)) continue;
                covered.push_back(part);
                groups_.merge(side / 3, index);
            }
        }
        for (const Interval part : remainder(std::move(covered))) {
            if (part.to - part.from >= least) rims_.push_back(rim.part(part));
        }
    }

    /// Where a crack comes out at the edge, one rim ends short of the next.
    void close_gaps() {
        const double widest = 3 * ground_.seam();
        ShapeGrid starts(1);
        for (Index rim = 0; rim < count_of(rims_); ++rim)
            starts.add(rim, {rims_[rim].line.from, rims_[rim].line.from}, widest);
        starts.finish();
        const Index count = count_of(rims_);
        next_.assign(count, no_index);
        is_led_to_.assign(count, false);
        for (const double farthest : {2 * hair, widest}) {
            for (Index rim = 0; rim < count; ++rim) {
                if (next_[rim] == no_index) lead_on(rim, starts.at(rims_[rim].line.to), farthest);
            }
        }
    }

    void lead_on(Index rim, std::span<const Index> starts, double farthest) {
        const Rim own = rims_[rim];
        Index best = no_index;
        for (const Index other : starts) {
            const double gap = distance(own.line.to, rims_[other].line.from);
            if (other == rim || is_led_to_[other] || gap >= farthest || rims_[other].layer != own.layer ||
                std::abs(rims_[other].heights.from - own.heights.to) > step_height + gap + 0.01)
                continue;
            farthest = gap;
            best = other;
        }
        if (best == no_index) return;
        is_led_to_[best] = true;
        next_[rim] = best;
        if (farthest < 2 * hair) {
            rims_[rim].line.to = rims_[best].line.from;
            return;
        }
        next_[rim] = count_of(rims_);
        rims_.push_back({.line = {own.line.to, rims_[best].line.from},
                         .layer = own.layer,
                         .margin = own.margin,
                         .heights = {own.heights.to, rims_[best].heights.from}});
        next_.push_back(best);
    }

    /// A fine mesh has many sides along one wall.
    void join_straight_runs() {
        std::vector<bool> is_taken(rims_.size());
        std::vector<Rim> runs;
        for (Index first = 0; first < count_of(rims_); ++first) {
            if (is_taken[first]) continue;
            is_taken[first] = true;
            Rim& run = runs.emplace_back(rims_[first]);
            const Point along = run.line.direction();
            const double slope = (run.heights.to - run.heights.from) / run.line.length();
            for (Index next = next_[first]; next != no_index && !is_taken[next]; next = next_[next]) {
                const Point way = rims_[next].line.to - run.line.from;
                if (std::abs(cross(along, way)) > hair || dot(along, way) <= run.line.length() ||
                    rims_[next].margin != run.margin ||
                    std::abs(run.heights.from + slope * dot(along, way) - rims_[next].heights.to) > 0.05)
                    break;
                is_taken[next] = true;
                run.line.to = rims_[next].line.to;
                run.heights.to = rims_[next].heights.to;
            }
        }
        rims_ = std::move(runs);
    }

    /// Along the line where a ramp comes too low over a floor.
    void add_ceiling(const TriangleGround::Triangle& lower, const TriangleGround::Triangle& upper) {
        const Point opening = to_point(upper.slope - lower.slope);
        if (length(opening) < 1e-4) return;
        const double spare = upper.height_at(upper.first) - lower.height_at(upper.first) - headroom;
        const Point middle = upper.first - opening * (spare / dot(opening, opening));
        const Point half = left_of(unit(opening)) * double{length(upper.second) + length(upper.third)};
        const Segment line{middle + half, middle - half};
        const Interval under = part_inside(line, upper.corners());
        const Interval on = part_inside(line, lower.corners());
        const Interval part{std::max(under.from, on.from), std::min(under.to, on.to)};
        if ((part.to - part.from) * line.length() < hair) return;
        const Rim whole{.line = line,
                        .layer = lower.layer,
                        .margin = lower.margin,
                        .heights = {lower.height_at(line.from), lower.height_at(line.to)}};
        rims_.push_back(whole.part(part));
    }

    const TriangleGround& ground_;
    std::span<const TriangleGround::Triangle> triangles_;
    Groups groups_;
    std::vector<Rim> rims_;
    /// By rim: the one that starts where it ends.
    std::vector<Index> next_;
    std::vector<bool> is_led_to_;
};

}  // namespace

Stitching stitch(const TriangleGround& ground) {
    return Stitcher(ground).stitch();
}

}  // namespace townsfolk
