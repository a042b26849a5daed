#include "path_room.hpp"
#include <algorithm>

namespace townsfolk {

/// Lanes that are free all along a stretch, from right to left.
struct PathRoom::Gaps {
    std::array<Interval, 8> lanes{};
    std::size_t count = 0;

    [[nodiscard]] std::span<const Interval> all() const { return std::span(lanes).first(count); }

    /// Those that someone can get into from one of `before`.
    [[nodiscard]] Gaps joined_to(const Gaps& before) const {
        Gaps joined;
        for (const Interval gap : all()) {
            const auto meets = [&](Interval other) { return other.from < gap.to && gap.from < other.to; };
            if (std::ranges::any_of(before.all(), meets)) joined.lanes[joined.count++] = gap;
        }
        return joined;
    }

    void take_away(Interval taken) {
        const Gaps before = std::exchange(*this, {});
        for (const Interval gap : before.all()) {
            for (const Interval part : {Interval{gap.from, std::min(gap.to, taken.from)},
                                        Interval{std::max(gap.from, taken.to), gap.to}}) {
                if (part.to - part.from > Walkable::play && count < lanes.size()) lanes[count++] = part;
            }
        }
    }
};

Segment PathRoom::side_in_frame(Index slot, std::size_t side) const {
    const Point along = to_point(way_.direction);
    const auto in_frame = [&](Point point) {
        return rotated(point - to_point(way_.start), Point{along.x, -along.y});
    };
    const Segment line = side_of(obstacles_[slot].outline, side);
    return {in_frame(line.from), in_frame(line.to)};
}

bool PathRoom::covers(Index slot, Vec2 from_start) const {
    const Obstacles::Shape& shape = obstacles_[slot];
    const Point point = to_point(way_.start) + to_point(from_start);
    return shape.outline.size() > 2 && shape.box.contains(point) && ring_contains(shape.outline, point);
}

Interval PathRoom::extent_of(Index slot, float from, float to) const {
    // Most are well before the stretch, beyond it or beside it.
    const Box& box = obstacles_[slot].box;
    const Vec2 middle = to_vec((box.low + box.high) * 0.5 - to_point(way_.start));
    const Vec2 half = to_vec(box.size() * 0.5);
    const Vec2 lean{std::abs(way_.direction.x), std::abs(way_.direction.y)};
    if (std::abs(dot(middle, way_.direction) - (from + to) / 2) > (to - from) / 2 + dot(half, lean) + 0.3F ||
        std::abs(cross(way_.direction, middle)) >
            std::max(way_.left, way_.right) + half.x * lean.y + half.y * lean.x + 0.3F)
        return {1e30, -1e30};
    Interval extent{1e30, -1e30};
    for (std::size_t index = 0; index < obstacles_[slot].outline.size(); ++index) {
        const Segment side = side_in_frame(slot, index);
        Interval part;
        clip(part, side.from.x, side.to.x - side.from.x, from - Walkable::clearance,
             to + Walkable::clearance);
        clip(part, side.from.y, side.to.y - side.from.y, -way_.right - edge_margin, way_.left + edge_margin);
        if (part.from > part.to) continue;
        const auto [first, last] = std::minmax({side.at(part.from).x, side.at(part.to).x});
        extent = {std::min(extent.from, first), std::max(extent.to, last)};
    }
    return covers(slot, way_.direction * from) ? Interval{from, std::max<double>(from, extent.to)} : extent;
}

PathRoom::Gaps PathRoom::gaps(float from, float to) const {
    Gaps gaps{{Interval{-way_.right, way_.left}}, 1};
    any_in_way(from, to, [&](Index slot) {
        for (std::size_t index = 0; index < obstacles_[slot].outline.size(); ++index) {
            const Segment side = side_in_frame(slot, index);
            Interval part;
            clip(part, side.from.x, side.to.x - side.from.x, from - Walkable::clearance,
                 to + Walkable::clearance);
            if (part.from > part.to) continue;
            const auto [right, left] = std::minmax({side.at(part.from).y, side.at(part.to).y});
            gaps.take_away({right - edge_margin, left + edge_margin});
        }
        // No side crosses what is left, so each gap is wholly inside it or wholly outside.
        const Gaps left = gaps;
        for (const Interval gap : left.all()) {
            const Vec2 middle =
                way_.direction * from + left_of(way_.direction) * static_cast<float>((gap.from + gap.to) / 2);
            if (covers(slot, middle)) gaps.take_away(gap);
        }
        return gaps.count == 0;
    });
    return gaps;
}

PathRoom::Gaps PathRoom::gaps_at(Vec2 point) const {
    const Gaps abreast = gaps(point.x, point.x);
    const Gaps own = abreast.joined_to({{Interval{point.y - 0.1, point.y + 0.1}}, 1});
    return own.count > 0 ? own : abreast;
}

bool PathRoom::find_lanes(Vec2 from, Vec2 to) const {
    // It takes this far to change lane.
    constexpr float run_up = 2.5F;
    const Gaps whole{{Interval{-way_.right, way_.left}}, 1};
    // A wall along the path has a side that one is on.
    Gaps reached = whole;
    for (float at = from.x; at == from.x || at < to.x; at += run_up) {
        double next = 1e30;
        any_in_way(at, to.x, [&](Index slot) {
            next = std::min(next, extent_of(slot, at, to.x).from);
            return false;
        });
        if (next > to.x + run_up) return true;
        if (next > at + run_up) {
            reached = whole;
        } else if (at == from.x) {
            reached = gaps_at(from);
        }
        at = std::max(at, static_cast<float>(next));
        reached = gaps(std::max(from.x, at - run_up), std::min(to.x, at + 2 * run_up)).joined_to(reached);
        if (reached.count == 0) return false;
    }
    const Gaps last = gaps_at(to);
    return last.joined_to(reached).count == last.count;
}

float PathRoom::lane_from(float along, float wanted, float now) const {
    constexpr double elbow_room = 0.2;
    for (const float ahead : {8.0F, 4.5F, 2.5F, 1.0F}) {
        const Gaps free = gaps(along, along + ahead);
        if (free.count == 0) continue;
        if (free.lanes[0].from <= -way_.right && free.lanes[0].to >= way_.left) return wanted;
        const Interval gap = std::ranges::min(free.all(), {}, [&](Interval lanes) {
            const auto off = [&](double lane) {
                return std::abs(std::clamp(lane, lanes.from, lanes.to) - lane);
            };
            // A wide one is worth a step aside.
            return off(now) + 0.5 * off(wanted) - std::min(0.7, lanes.to - lanes.from);
        });
        const double spare = std::min(elbow_room, (gap.to - gap.from) / 4);
        const double right = gap.from > -way_.right ? gap.from + spare : gap.from;
        const double left = gap.to < way_.left ? gap.to - spare : gap.to;
        // The two streams squeeze into one gap side by side.
        const double squeezed =
            right + (left - right) * (wanted + way_.right) / std::max(0.01F, way_.left + way_.right);
        return static_cast<float>(std::clamp(free.count == 1 ? squeezed : double{wanted}, right, left));
    }
    return wanted;
}

}  // namespace townsfolk
