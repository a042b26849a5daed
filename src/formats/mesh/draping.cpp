#include "draping.hpp"

#include <algorithm>

namespace townsfolk::mesh {
namespace {

/// In metres. Less than the 5 cm that are aimed at, since only samples are looked at.
constexpr double tolerance = 0.04;
/// Of a piece, this much may be further off: a share of it, or square metres. Chinks are not worth triangles.
constexpr double share_let_off = 0.01;
constexpr double area_let_off = 0.01;
constexpr int most_cuts = 12;

Triangles floors_among(std::span<const Triangle> source) {
    Triangles floors;
    std::ranges::copy_if(source, std::back_inserter(floors),
                         [](const Triangle& triangle) { return !triangle.is_steeper_than(wall_slope); });
    return floors;
}

std::vector<Point> part_left_of(std::span<const Point> piece, const Segment& line) {
    const Point along = line.direction();
    std::vector<Point> part;
    for (std::size_t index = 0; index < piece.size(); ++index) {
        const Segment side = side_of(piece, index);
        const double from = cross(along, side.from - line.from);
        const double to = cross(along, side.to - line.from);
        // A corner that is all but on the line goes to both parts.
        constexpr double near = 0.002;
        if (from >= -near) part.push_back(side.from);
        if (std::min(from, to) < -near && std::max(from, to) > near)
            part.push_back(side.at(from / (from - to)));
    }
    return part;
}

std::optional<Segment> part_inside(std::span<const Point> piece, Segment line) {
    for (std::size_t index = 0; index < piece.size(); ++index) {
        const Segment side = side_of(piece, index);
        const double from = cross(side.direction(), line.from - side.from) - 0.005;
        const double to = cross(side.direction(), line.to - side.from) - 0.005;
        if (from <= 0 && to <= 0) return std::nullopt;
        if (from < 0 || to < 0) (from < 0 ? line.from : line.to) = line.at(from / (from - to));
    }
    return line.length() > 0.01 ? std::optional(line) : std::nullopt;
}

Segment across_the_middle(std::span<const Point> piece) {
    Segment longest{piece[0], piece[0]};
    for (const Point from : piece) {
        for (const Point to : piece) {
            if (distance(from, to) > longest.length()) longest = {from, to};
        }
    }
    return {longest.at(0.5), longest.at(0.5) + left_of(longest.direction())};
}

Triangles fan_of(std::span<const Point> piece, const auto& lift) {
    Triangles fan;
    for (std::size_t corner = 2; corner < piece.size(); ++corner) {
        const Triangle triangle{{lift(piece[0]), lift(piece[corner - 1]), lift(piece[corner])}};
        if (triangle.plan_area() > 1e-6) fan.push_back(triangle);
    }
    return fan;
}

}  // namespace

Draper::Draper(std::span<const Triangle> source, const Box& box, double step)
    : floors_(floors_among(source)), grid_(floors_, box), reach_(step + 0.2) {}

const Triangle* Draper::floor_at(Point point, const Triangle& baked) const {
    const double expected = baked.height_at(point);
    const Triangle* found = nullptr;
    double highest = expected - reach_;
    for (const Index index : grid_.at(point)) {
        if (!floors_[index].covers(point)) continue;
        const double height = floors_[index].height_at(point);
        if (height <= highest || height > expected + reach_) continue;
        highest = height;
        found = &floors_[index];
    }
    return found;
}

Vec3 Draper::on_floor(Point point, const Triangle& baked) const {
    const Triangle* const floor = floor_at(point, baked);
    return {point.x, point.y, (floor ? *floor : baked).height_at(point)};
}

Triangle Draper::snapped(Triangle baked) const {
    const Triangle before = baked;
    for (Vec3& corner : baked.corners) corner = on_floor(corner.plan(), before);
    return baked;
}

std::vector<Draper::Sample> Draper::samples_of(const Piece& piece, const Triangle& baked) const {
    std::vector<Sample> samples;
    for (std::size_t corner = 2; corner < piece.size(); ++corner) {
        const Point u = piece[corner - 1] - piece[0];
        const Point v = piece[corner] - piece[0];
        const int steps =
            static_cast<int>(std::clamp(std::sqrt(std::max(dot(u, u), dot(v, v))) / 0.1, 3.0, 14.0));
        const double weight = cross(u, v) / (steps * (steps + 1));
        for (int i = 0; i < steps; ++i) {
            for (int j = 0; i + j < steps; ++j) {
                const Point at = piece[0] + (u * (i + 1.0 / 3) + v * (j + 1.0 / 3)) * (1.0 / steps);
                if (const Triangle* const floor = floor_at(at, baked))
                    samples.push_back({at, floor->height_at(at), weight, floor});
            }
        }
    }
    return samples;
}

/// The height of a step across the edge, plus something for a change of slope.
double Draper::sharpness_of(const Segment& edge, const Triangle& baked) const {
    const Point middle = edge.at(0.5);
    const Point aside = left_of(edge.direction()) * 0.004;
    const Triangle* const left = floor_at(middle + aside, baked);
    const Triangle* const right = floor_at(middle - aside, baked);
    if (!left || !right) return 0;
    return std::abs(left->height_at(middle) - right->height_at(middle)) +
           0.1 * distance(left->gradient(), right->gradient());
}

Segment Draper::cut_for(const Piece& piece, std::span<const Sample> samples, const Triangle& baked) const {
    std::vector<const Triangle*> floors;
    for (const Sample& sample : samples) {
        if (std::ranges::count(floors, sample.floor) == 0) floors.push_back(sample.floor);
    }
    Segment best = across_the_middle(piece);
    // An edge that is short beside the piece is not worth a cut right through it.
    const double area = signed_area(piece);
    double best_score = 0.003 * std::sqrt(area);
    for (const Triangle* const floor : floors) {
        for (std::size_t side = 0; side < 3; ++side) {
            const auto edge =
                part_inside(piece, {floor->corners[side].plan(), floor->corners[(side + 1) % 3].plan()});
            if (!edge) continue;
            const double share = signed_area(part_left_of(piece, *edge)) / area;
            const double score =
                edge->length() * sharpness_of(*edge, baked) * (0.2 + std::min(share, 1 - share));
            if (score <= best_score) continue;
            best_score = score;
            best = *edge;
        }
    }
    return best;
}

void Draper::drape(const Triangle& baked, Triangles& into) const {
    drape({baked.corners[0].plan(), baked.corners[1].plan(), baked.corners[2].plan()}, baked, most_cuts,
          into);
}

void Draper::drape(const Piece& piece, const Triangle& baked, int cuts_left, Triangles& into) const {
    if (piece.size() < 3) return;
    const std::vector<Sample> samples = samples_of(piece, baked);
    const auto area_off = [&](const Triangles& fan) {
        double area = 0;
        for (const Sample& sample : samples) {
            const auto over =
                std::ranges::find_if(fan, [&](const Triangle& part) { return part.covers(sample.at); });
            if (over != fan.end() && std::abs(over->height_at(sample.at) - sample.height) > tolerance)
                area += sample.weight;
        }
        return area;
    };

    // Corners on the floor meet those of their neighbours. Beside a step they may be on the wrong side of it,
    // and the plane of the floor does better.
    Triangles fan = fan_of(piece, [&](Point at) { return on_floor(at, baked); });
    double off = area_off(fan);
    if (off > 0) {
        const Triangle& floor = *samples[samples.size() / 2].floor;
        Triangles flat = fan_of(piece, [&](Point at) {
            const double expected = baked.height_at(at);
            return Vec3{at.x, at.y, std::clamp(floor.height_at(at), expected - reach_, expected + reach_)};
        });
        if (const double flat_off = area_off(flat); flat_off < off) {
            fan = std::move(flat);
            off = flat_off;
        }
    }
    if (cuts_left == 0 || off <= std::max(area_let_off, share_let_off * signed_area(piece))) {
        into.insert(into.end(), fan.begin(), fan.end());
        return;
    }
    const Segment cut = cut_for(piece, samples, baked);
    drape(part_left_of(piece, cut), baked, cuts_left - 1, into);
    drape(part_left_of(piece, {cut.to, cut.from}), baked, cuts_left - 1, into);
}

}  // namespace townsfolk::mesh
