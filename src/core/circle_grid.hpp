#pragma once

#include <array>
#include <bit>
#include <utility>

#include "shape_grid.hpp"

namespace townsfolk {

/// Finds circles of very different sizes. Each is in a grid whose cells suit it, so a huge one costs no more
/// than a small one.
class CircleGrid {
public:
    void clear() { levels_.clear(); }

    void add(Index circle, Point centre, double radius) {
        double cell = 32;
        while (cell < radius / 2) cell *= 8;
        auto level = std::ranges::find(levels_, cell, &Level::cell);
        if (level == levels_.end()) level = levels_.insert(level, {cell, 4 / cell, ShapeGrid(cell)});
        level->grid.add(circle, Box{centre - Point{radius, radius}, centre + Point{radius, radius}});
        level->all.push_back(circle);
        level->mark(centre, radius);
    }

    void finish() {
        for (Level& level : levels_) {
            level.grid.finish();
            level.bits.assign(std::bit_ceil(level.marked.size() / 4 + 1), 0);
            for (const Index key : std::exchange(level.marked, {}))
                level.bits[(key / 64) & (level.bits.size() - 1)] |= std::uint64_t{1} << (key % 64);
        }
    }

    /// False for most points that are in no circle. It takes no branch on the point, so a loop over many
    /// points never stalls.
    [[nodiscard]] bool may_hold(Point point) const {
        std::uint64_t found = 0;
        for (const Level& level : levels_) {
            const Index key = Level::key_of(level.fine_cell(point.x), level.fine_cell(point.y));
            found |= level.bits[(key / 64) & (level.bits.size() - 1)] >> (key % 64);
        }
        return (found & 1U) != 0;
    }

    /// Visits, once each, the circles that may hold the point.
    template <class Visit>
    void for_each_at(Point point, const Visit& visit) const {
        for (const Level& level : levels_) {
            Index last = no_index;
            for (const Index circle : level.grid.at(point)) {
                if (circle != last) visit(circle);
                last = circle;
            }
        }
    }

    /// The same for many items, each with a point `at`, in order. `holds(item, circle)` is the exact test.
    /// Each stage is a loop that hardly branches on where an item is, which would be a coin toss each time.
    template <class Item, class Holds, class Visit>
    void for_each_pair(std::span<const Item> items, const Holds& holds, const Visit& visit) const {
        constexpr std::size_t batch = 512;
        for (; !items.empty(); items = items.subspan(std::min(batch, items.size()))) {
            std::array<const Item*, batch> near;  // NOLINT(*-member-init): only what is written is read
            std::size_t count = 0;
            for (const Item& item : items.first(std::min(batch, items.size()))) {
                prefetch(&item + 32);
                near[count] = &item;
                count += static_cast<std::size_t>(may_hold(item.at));
            }
            std::size_t pairs = 0;
            for (const Item* const item : std::span(near).first(count)) {
                if (!is_in_range(item->at)) continue;
                for (const Level& level : levels_)
                    pairs =
                        add_pairs(pairs, static_cast<Index>(item - items.data()), level.grid.at(item->at));
            }
            std::size_t hits = 0;
            for (const auto& pair : std::span(pairs_).first(pairs)) {
                const bool is_hit = holds(items[pair.first], pair.second);
                pairs_[hits] = pair;
                hits += static_cast<std::size_t>(is_hit);
            }
            for (const auto& [item, circle] : std::span(pairs_).first(hits)) visit(items[item], circle);
        }
    }

    /// Those that may overlap another circle, in order.
    [[nodiscard]] std::vector<Index> near(Point centre, double radius) const {
        std::vector<Index> found;
        for (const Level& level : levels_) {
            const bool is_wide = square(2 * radius / level.cell) > static_cast<double>(level.all.size());
            const std::vector<Index> more = is_wide ? level.all : level.grid.around(centre, radius);
            found.insert(found.end(), more.begin(), more.end());
        }
        std::ranges::sort(found);
        return found;
    }

private:
    struct Level {
        double cell;
        double fine_per_metre;
        ShapeGrid grid;
        std::vector<Index> all{};
        /// A bit for each finer cell, hashed, that a circle touches.
        std::vector<std::uint64_t> bits{};
        std::vector<Index> marked{};

        /// Adding the large number leaves the nearest whole one in the low bits, whatever the coordinate.
        [[nodiscard]] Index fine_cell(double coordinate) const {
            return static_cast<Index>(std::bit_cast<std::uint64_t>(coordinate * fine_per_metre + 0x1.8p52));
        }
        [[nodiscard]] double off_centre(double coordinate) const {
            return coordinate * fine_per_metre - static_cast<std::int32_t>(fine_cell(coordinate));
        }
        static Index key_of(Index column, Index row) { return column + ((row * 0x9e3779b1U) >> 7U); }

        void mark(Point centre, double radius) {
            const double reach = radius * fine_per_metre;
            const auto span = static_cast<int>(reach) + 1;
            for (int row = -span; row <= span; ++row) {
                for (int column = -span; column <= span; ++column) {
                    const Point gap{std::max(0.0, std::abs(column - off_centre(centre.x)) - 0.501),
                                    std::max(0.0, std::abs(row - off_centre(centre.y)) - 0.501)};
                    if (length(gap) <= reach)
                        marked.push_back(key_of(fine_cell(centre.x) + column, fine_cell(centre.y) + row));
                }
            }
        }
    };

    std::size_t add_pairs(std::size_t count, Index item, std::span<const Index> circles) const {
        constexpr std::size_t usual_most = 3;
        if (circles.empty()) return count;
        if (pairs_.size() < count + circles.size() + usual_most)
            pairs_.resize(2 * (count + circles.size() + usual_most));
        Index last = no_index;
        for (std::size_t place = 0; place < std::max(usual_most, circles.size()); ++place) {
            const Index circle = circles[std::min(place, circles.size() - 1)];
            pairs_[count] = {item, circle};
            count += static_cast<std::size_t>(std::exchange(last, circle) != circle);
        }
        return count;
    }

    std::vector<Level> levels_;
    mutable std::vector<std::pair<Index, Index>> pairs_;
};

}  // namespace townsfolk
