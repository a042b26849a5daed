#include "obstacles.hpp"
#include <algorithm>

namespace townsfolk {

void Obstacles::make_room(Index count) {
    shapes_.reserve(size() + count);
    grid_.reserve(size() + count);
    spare_outlines_.resize(std::max(count, count_of(spare_outlines_)));
    for (std::vector<Point>& outline : spare_outlines_) outline.reserve(5);
}

Index Obstacles::free_slot() const {
    Index slot = std::max(first_free_, count_of(ground_.gates));
    while (slot < size() && !shapes_[slot].outline.empty()) ++slot;
    return slot;
}

void Obstacles::put(Index slot, std::span<const Point> outline, Floor floor, bool blocks_sight) {
    if (slot >= size()) shapes_.resize(slot + 1);
    remove(slot);
    Shape& shape = shapes_[slot];
    if (shape.outline.capacity() == 0 && !spare_outlines_.empty()) {
        shape.outline.swap(spare_outlines_.back());
        spare_outlines_.pop_back();
    }
    shape.outline.assign(outline.begin(), outline.end());
    if (signed_area(outline) < 0) std::ranges::reverse(shape.outline);
    shape.box = bounds_of(outline);
    shape.floor = floor;
    shape.stands_on = heights_under(shape);
    shape.blocks_sight = blocks_sight;
    grid_.add(slot, shape.box.grown(reach));
    count_on_strips(slot, 1);
    sight_blockers_ += blocks_sight ? 1 : 0;
    first_free_ = free_slot();
    ++count_;
    ++changes_;
}

void Obstacles::remove(Index slot) {
    Shape& shape = shapes_[slot];
    if (shape.outline.empty()) return;
    grid_.remove(slot, shape.box.grown(reach));
    count_on_strips(slot, -1);
    sight_blockers_ -= shape.blocks_sight ? 1 : 0;
    shape.outline.clear();
    if (slot >= ground_.gates.size()) first_free_ = std::min(first_free_, slot);
    --count_;
    note_change();
}

void Obstacles::set_gate(Index gate, bool is_locked) {
    const Gate& line = ground_.gates[gate];
    if (!is_locked) return remove(gate);
    put(gate, std::array{line.from.at, line.to.at},
        {line.from.layer, (line.from.height + line.to.height) / 2}, false);
}

void Obstacles::count_on_strips(Index slot, int change) {
    const Shape& shape = shapes_[slot];
    // A lane is chosen this far ahead, which may be on the edge before.
    constexpr double warning = 5;
    const Surface& surface = ground_.surface;
    const Box box = shape.box.grown(warning);
    const std::array corners{box.low, Point{box.high.x, box.low.y}, box.high, Point{box.low.x, box.high.y}};
    const auto count = [&](Index strip) {
        const Surface::Strip& path = surface.strips()[strip];
        if (path.layer != shape.floor.layer) return false;
        NearStrip& near = near_strip_[strip];
        near.count = static_cast<std::uint16_t>(near.count + change);
        if (slot < ground_.gates.size()) near.gates = static_cast<std::uint16_t>(near.gates + change);
        for (std::atomic<Known>& known : near.known) known = Known::not_yet;
        if (near.count == 0) near.parts = 0;
        const Point middle = (shape.box.low + shape.box.high) * 0.5;
        const double radius = length(shape.box.size()) / 2 + 1.1;
        // A link is walked a little beyond its ends.
        if (change < 0 || path.line.distance_to(middle) > radius + path.half_width + 1) return false;
        const double along = dot(middle - path.line.from, path.line.direction());
        near.parts |= parts_of({along - radius, along + radius}, path.line.length());
        return false;
    };
    if (near_strip_.empty()) return;
    if (box.size().x * box.size().y < 2500) {
        surface.strip_grid().any_under(corners, count);
        return;
    }
    // Nobody gets into the middle of a large one.
    for (std::size_t side = 0; side < shape.outline.size(); ++side)
        surface.strip_grid().any_along(side_of(shape.outline, side), warning, count);
}

/// From the ground that is nearest to its own height, it follows that floor round the outline.
Incline Obstacles::heights_under(const Shape& shape) const {
    const Surface& surface = ground_.surface;
    if (!surface.has_storeys()) return {};
    const auto for_each_sample = [&](const auto& visit) {
        visit((shape.box.low + shape.box.high) * 0.5);
        for (std::size_t index = 0; index < shape.outline.size(); ++index) {
            const Segment side = side_of(shape.outline, index);
            const int samples = 1 + std::min(64, static_cast<int>(side.length() / 0.7));
            for (int sample = 0; sample < samples; ++sample)
                visit(side.at(static_cast<double>(sample) / samples));
        }
    };
    MeshVertex last{shape.box.low, shape.floor.height};
    float tolerance = 2 * max_height;
    for_each_sample([&](Point point) {
        const std::optional<float> height = surface.height_at(point, shape.floor, tolerance);
        if (!height) return;
        last = {point, *height};
        tolerance = std::abs(*height - shape.floor.height);
    });
    Incline range{last.height, last.height};
    for_each_sample([&](Point point) {
        const auto most =
            static_cast<float>(floor_tolerance + 0.2 * std::max(0.0, distance(last.at, point) - 3));
        const std::optional<float> height = surface.height_at(point, {shape.floor.layer, last.height}, most);
        if (!height) return;
        last = {point, *height};
        range = {std::min(range.from, *height), std::max(range.to, *height)};
    });
    return range;
}

std::uint64_t Obstacles::keyring_of(Passer who) const {
    std::uint64_t keyring = 0;
    for (Index lock = 0; lock < ground_.gates.size() + ground_.links.size(); ++lock) {
        if (is_shut(lock, who)) keyring = scramble(keyring + lock + 1);
    }
    return keyring;
}

bool Obstacles::is_on_floor(Index slot, Floor floor) const {
    const Shape& shape = shapes_[slot];
    return shape.floor.layer == floor.layer &&
           (!ground_.surface.has_storeys() ||
            is_same_floor(floor.height, std::clamp(floor.height, shape.stands_on.from, shape.stands_on.to)));
}

Obstacles::Nearness Obstacles::nearness(Index slot, Point point) const {
    const std::span<const Point> outline = shapes_[slot].outline;
    Point away;
    double least = 1e30;
    bool is_inside = false;
    std::size_t nearest = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Segment side = side_of(outline, index);
        is_inside = is_inside != passes_east_of(side, point);
        const Point way = point - side.nearest(point);
        if (dot(way, way) >= least) continue;
        least = dot(way, way);
        away = way;
        nearest = index;
    }
    const double sign = is_inside && outline.size() > 2 ? -1 : 1;
    return {sign * std::sqrt(least), unit(away * sign, -left_of(side_of(outline, nearest).direction())),
            slot};
}

Obstacles::Nearness Obstacles::nearest(Point point, Floor floor, Passer who) const {
    Nearness best{.distance = reach};
    if (count_ == 0) return best;
    grid_.any_at(point, [&](Index slot) {
        if (!shapes_[slot].box.grown(reach).contains(point) || !is_on_floor(slot, floor) || !stops(slot, who))
            return false;
        if (const Nearness near = nearness(slot, point); near.distance < best.distance) best = near;
        return false;
    });
    return best;
}

std::optional<double> Obstacles::first_touch(Index slot, const Segment& line, double clearance) const {
    const std::span<const Point> outline = shapes_[slot].outline;
    if (outline.size() > 2 && shapes_[slot].box.contains(line.from) && ring_contains(outline, line.from))
        return 0;
    std::optional<double> first;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Segment side = side_of(outline, index);
        if (!come_within(line, side, clearance)) continue;
        const double share = part_within(line, side, clearance + 1e-3).value_or(Interval{}).from;
        first = std::min(share, first.value_or(share));
    }
    return first;
}

Index Obstacles::first_in_way(const Segment& line, Floor floor, Passer who, double clearance) const {
    Index first = no_index;
    double least = 2;
    any_along(line, clearance, floor.layer, who, [&](Index slot) {
        const double share = slot == first ? least : first_touch(slot, line, clearance).value_or(least);
        if (share >= least) return false;
        if (ground_.surface.has_storeys() &&
            !is_on_floor(slot, ground_.surface.floor_after({line.from, line.at(share)}, floor)))
            return false;
        least = share;
        first = slot;
        return false;
    });
    return first;
}

bool Obstacles::blocks_sight(Location from, Location to) const {
    const Segment line{from.at, to.at};
    return sight_blockers_ > 0 && grid_.any_along(line, 0, [&](Index slot) {
        const std::optional<double> share =
            shapes_[slot].blocks_sight ? first_touch(slot, line, 0) : std::nullopt;
        return share && is_on_floor(slot, {from.layer, Incline{from.height, to.height}.at(*share)});
    });
}

}  // namespace townsfolk
