#include <array>

#include "geometry.hpp"
#include "random.hpp"
#include "town_doors.hpp"
#include "townsfolk/level.hpp"

namespace townsfolk {
namespace {

/// A street's place across the town, and its size.
struct Street {
    double at = 0;
    double width = 0;
    double pavement = 0;

    /// From its centre line to the back of its pavement.
    [[nodiscard]] double reach() const { return width / 2 + pavement; }
};

Ring rectangle(const Box& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

Box grown(const Box& box, double metres) {
    return {box.low - Point{metres, metres}, box.high + Point{metres, metres}};
}

Point middle_of(const Box& box) {
    return (box.low + box.high) * 0.5;
}

class TownBuilder {
public:
    explicit TownBuilder(const TownDefinition& definition)
        : seed_(definition.seed),
          dice_(definition.seed, Purpose::town, 0),
          columns_(std::clamp(definition.columns, 3, 200)),
          rows_(std::clamp(definition.rows, 3, 200)),
          north_south_(streets(columns_)),
          west_east_(streets(rows_)) {}

    Level build() {
        for (const Street& street : north_south_)
            add_road({street.at, 0}, {street.at, west_east_.back().at}, street);
        for (const Street& street : west_east_)
            add_road({0, street.at}, {north_south_.back().at, street.at}, street);
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) fill_block(column, row);
        }
        finish_doors(level_.places, houses_, columns_ * rows_, seed_);
        return std::move(level_);
    }

private:
    static bool is_avenue(int index, int blocks) { return index % 6 == std::min(blocks / 2, 3); }

    std::vector<Street> streets(int blocks) {
        std::vector<Street> result;
        double at = 0;
        for (int index = 0; index <= blocks; ++index) {
            result.push_back(is_avenue(index, blocks) ? Street{at, 12, 4}
                             : index % 2 == 0         ? Street{at, 7, 2.5}
                                                      : Street{at, 5.5, 2});
            at += std::floor(dice_.between(68, 92));
        }
        return result;
    }

    void add_road(Point from, Point to, const Street& street) {
        level_.roads.push_back(
            {.points = {from, to}, .width = street.width, .pavement_width = street.pavement});
    }

    void add_place(const std::string& kind, Point at, std::string hours = {}) {
        level_.places.push_back({.id = kind + std::to_string(level_.places.size()),
                                 .kind = kind,
                                 .at = at,
                                 .hours = std::move(hours)});
    }

    void fill_block(int column, int row) {
        const auto x = static_cast<std::size_t>(column);
        const auto y = static_cast<std::size_t>(row);
        const Box block{
            {north_south_[x].at + north_south_[x].reach(), west_east_[y].at + west_east_[y].reach()},
            {north_south_[x + 1].at - north_south_[x + 1].reach(),
             west_east_[y + 1].at - west_east_[y + 1].reach()}};
        // Anticlockwise from the south side, as `rectangle` gives them.
        const std::array<bool, 4> on_avenue{is_avenue(row, rows_), is_avenue(column + 1, columns_),
                                            is_avenue(row + 1, rows_), is_avenue(column, columns_)};
        if (on_avenue[0] && on_avenue[3]) return add_square(block);
        if (is_avenue(column + 2, columns_) && is_avenue(row + 1, rows_)) return add_park(block);
        if (columns_ < 4 && column == 0 && row == 0) return add_park(block);

        const bool has_alley = dice_.chance(0.35);
        const double alley = middle_of(block).x;
        if (has_alley) {
            level_.paths.push_back({.points = {{alley, block.low.y - west_east_[y].pavement / 2},
                                               {alley, block.high.y + west_east_[y + 1].pavement / 2}},
                                    .width = 3});
        }
        const Ring corners = rectangle(block);
        for (std::size_t side = 0; side < 4; ++side) {
            const Segment front = side_of(corners, side);
            if (has_alley && side % 2 == 0) {
                add_terrace({front.from, front.at(0.5) - front.direction() * 2}, on_avenue[side], 0);
                add_terrace({front.at(0.5) + front.direction() * 2, front.to}, on_avenue[side], 0);
            } else {
                add_terrace(front, on_avenue[side], side % 2 == 0 ? 0 : house_depth + 1);
            }
            add_furniture(front, on_avenue[side]);
        }
    }

    /// A row of buildings on the left of `front`, leaving `corner` metres free at both ends.
    void add_terrace(const Segment& front, bool on_avenue, double corner) {
        const Point along = front.direction();
        const Point back = left_of(along);
        const double length = front.length() - 2 * corner;
        const int houses = std::max(1, static_cast<int>(length / (on_avenue ? 14 : 11)));
        for (int house = 0; house < houses; ++house) {
            const Point first = front.from + along * (corner + length * house / houses + 0.3) + back * 0.3;
            const Point last = first + along * (length / houses - 0.6);
            const Point depth = back * dice_.between(0.7 * house_depth, house_depth);
            level_.buildings.push_back({.outline = {first, last, last + depth, first + depth}});
            houses_.push_back({level_.places.size(), along, cross(last - first, depth), on_avenue});
            const Point door = (first + last) * 0.5;
            if (dice_.chance(on_avenue ? 0.7 : 0.06)) {
                add_place("shop", door, dice_.chance(0.7) ? "09:00-18:00" : "07:00-22:00");
            } else {
                add_place(dice_.chance(on_avenue ? 0.8 : 0.1) ? "work" : "home", door);
            }
        }
    }

    void add_furniture(const Segment& front, bool on_avenue) {
        const Point out = -left_of(front.direction());
        if (dice_.chance(on_avenue ? 0.8 : 0.2)) add_place("bench", front.at(0.3) + out * 0.3);
        if (dice_.chance(on_avenue ? 0.4 : 0.08)) add_place("sign", front.at(0.12));
        if (!on_avenue) return;
        if (dice_.chance(0.35)) add_place("atm", front.at(0.6));
        if (stops_++ % 3 == 0) add_place("bus_stop", front.at(0.78) + out * 3.5);
    }

    void add_square(const Box& block) {
        const Point centre = middle_of(block);
        Ring fountain;
        for (int corner = 0; corner < 8; ++corner) {
            fountain.push_back(centre + direction_at(22.5 + 45 * corner) * 5);
            if (corner % 2 == 0) add_place("bench", centre + direction_at(45.0 * corner) * 4.9);
        }
        level_.areas.push_back({.outline = rectangle(grown(block, 0.5)), .holes = {fountain}});
        for (int stall = -2; stall <= 2; ++stall) {
            const Point counter = centre + Point{7.0 * stall, 16};
            level_.buildings.push_back(
                {.outline = rectangle({counter - Point{1.5, 0}, counter + Point{1.5, 2}})});
            add_place("stall", counter, "07:00-17:00");
        }
        add_place("terminal", block.low + Point{6, 6});
        add_place("sign", block.low + Point{12, 4});
        add_place("atm", {block.high.x - 3, block.low.y + 8});
        add_place("toilet", block.high - Point{4, 4});
        add_terrain("square", block);
    }

    void add_park(const Box& block) {
        const Point centre = middle_of(block);
        Ring pond;
        for (int corner = 0; corner < 10; ++corner) {
            pond.push_back(centre + Point{6, 5} + direction_at(36.0 * corner) * dice_.between(8, 12));
        }
        // A hedge all round leaves only the gates to come in by.
        const Box lawn = grown(block, -1.5);
        level_.areas.push_back({.outline = rectangle(lawn), .holes = {pond}, .kind = AreaKind::park});
        const Ring corners = rectangle(lawn);
        for (std::size_t side = 0; side < 4; ++side) {
            const Segment hedge = side_of(corners, side);
            const Point in = left_of(hedge.direction());
            level_.paths.push_back(
                {.points = {hedge.at(0.35) - in * 2.5, hedge.at(0.35) + in * 3}, .width = 3});
            for (const double share : {0.55, 0.75}) add_place("bench", hedge.at(share) + in * 0.4);
        }
        add_place("campfire", centre - Point{15, 13});
        add_place("toilet", lawn.low + Point{3, 0.2});
        add_terrain("park", block);
    }

    void add_terrain(const std::string& kind, const Box& block) {
        level_.terrains.push_back(
            {kind + std::to_string(level_.terrains.size()), middle_of(block), length(block.size()) / 2});
    }

    static constexpr double house_depth = 13;

    std::uint64_t seed_;
    Dice dice_;
    int columns_;
    int rows_;
    std::vector<Street> north_south_;
    std::vector<Street> west_east_;
    int stops_ = 0;
    std::vector<TownHouse> houses_;
    Level level_;
};

}  // namespace

Level generate_town(const TownDefinition& definition) {
    return TownBuilder(definition).build();
}

}  // namespace townsfolk
