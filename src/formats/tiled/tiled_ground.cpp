#include "cells.hpp"
#include "clipping.hpp"
#include "pinches.hpp"
#include "placing.hpp"
#include "text.hpp"
#include "tiled_import.hpp"

namespace townsfolk::tiled {
namespace {

/// In metres.
constexpr double line_thickness = 0.1;
constexpr std::size_t most_corners = 40'000;

class Surveyor {
public:
    Surveyor(const Map& map, const BlockRules& rules, double metres_per_tile)
        : map_(map), rules_(rules), painted_(map.span), covered_(map.span) {
        // From the top down, so that each layer knows what covers it.
        for (auto layer = map.layers.rbegin(); layer != map.layers.rend(); ++layer) {
            const Placing placing(map, layer->offset, metres_per_tile);
            if (!layer->chunks.empty()) survey_tiles(*layer, placing);
            for (const Object& object : layer->objects) survey_object(object, *layer, placing);
        }
        const Placing grid(map, {}, metres_per_tile);
        const double spacing = std::max(1.0, painted_.count() / 3000);
        const std::vector<Span> pieces_painted = painted_.take_rectangles();
        for (double next = 0; const Span piece : pieces_painted) {
            for (; next < static_cast<double>(piece.size()); next += spacing) {
                const auto cell = static_cast<int>(next);
                const Figure tile = grid.outline_of(
                    {piece.left + cell % piece.columns, piece.top + cell / piece.columns, 1, 1});
                paint.push_back((tile.points[0] + tile.points[2]) * 0.5);
            }
            next -= static_cast<double>(piece.size());
        }
        for (const Span piece : rules.by_empty_cells ? pieces_painted : std::vector{map.span})
            add(floor, grid.outline_of(piece));
    }

    Region floor;
    Region blocked;
    /// Of objects that neither block nor are pictures, which mark where the game is played.
    std::vector<Point> markers;
    /// An even sample of the cells that have a tile.
    std::vector<Point> paint;
    std::size_t pieces = 0;

private:
    void add(Region& region, const Figure& figure) {
        if (figure.points.size() < 2 ||
            !std::ranges::all_of(figure.points, [](Point point) { return is_in_range(point); }))
            return;
        ++pieces;
        if (figure.is_closed && std::abs(signed_area(figure.points)) > 1e-4)
            return region.add(Region::inside(std::array{figure.points}));
        for (std::size_t corner = 1; corner < figure.points.size(); ++corner) {
            const Point end = unit(figure.points[corner] - figure.points[corner - 1]) * (line_thickness / 2);
            region.add(Region::along(std::array{figure.points[corner - 1] - end, figure.points[corner] + end},
                                     line_thickness));
        }
    }

    [[nodiscard]] bool exempts(const Layer& layer) const {
        return !rules_.blocks(layer) && rules_.verdict_on(layer) == false;
    }

    void survey_tiles(const Layer& layer, const Placing& placing) {
        const bool blocks = rules_.blocks(layer);
        const bool is_liquid = rules_.blocks_where_uncovered(layer);
        const bool is_exempt = exempts(layer);
        const auto right = static_cast<int>(std::lround(std::clamp(placing.shift().x, -1e6, 1e6)));
        const auto down = static_cast<int>(std::lround(std::clamp(placing.shift().y, -1e6, 1e6)));
        Cells solid(map_.span);
        std::map<const Tile*, std::optional<bool>> verdicts{{nullptr, std::nullopt}};
        for_each_tile(layer, [&](std::uint32_t id, int column, int row) {
            const Cell cell = map_.cell_of(id);
            const auto [verdict, is_new] = verdicts.try_emplace(cell.tile);
            if (is_new) verdict->second = rules_.verdict_on(*cell.tile);
            const bool has_shapes =
                rules_.by_shapes && !verdict->second && cell.tile != nullptr && !cell.tile->shapes.empty();
            const bool is_open_water = is_liquid && !covered_.has(column + right, row + down);
            if (!is_exempt && verdict->second.value_or(is_open_water || (blocks && !has_shapes))) {
                solid.add(column, row);
                if (const auto picture = placing.outline_if_larger(cell, column, row)) add(blocked, *picture);
            } else if (!is_exempt && has_shapes) {
                for (const Figure& shape : placing.shapes_of(cell, column, row)) add(blocked, shape);
            }
            painted_.add(column + right, row + down);
            if (!is_liquid) covered_.add(column + right, row + down);
        });
        for (const Span piece : solid.take_rectangles()) add(blocked, placing.outline_of(piece));
    }

    void survey_object(const Object& object, const Layer& layer, const Placing& placing) {
        const std::optional<bool> verdict = exempts(layer) ? false : rules_.verdict_on(object);
        if (rules_.by_shapes && verdict != false && object.cell.tile != nullptr &&
            !object.cell.tile->shapes.empty()) {
            for (const Figure& shape : placing.shapes_of(object)) add(blocked, shape);
        } else if (verdict.value_or(rules_.blocks(layer)) && object.shape != Object::Shape::text) {
            add(blocked, placing.outline_of(object));
        } else if (object.shape != Object::Shape::tile) {
            const Box box = bounds_of(placing.outline_of(object).points);
            markers.push_back((box.low + box.high) * 0.5);
        }
    }

    const Map& map_;
    const BlockRules& rules_;
    Cells painted_;
    Cells covered_;
};

double area_of(const Building& piece) {
    double area = std::abs(signed_area(piece.outline));
    for (const Ring& hole : piece.holes) area -= std::abs(signed_area(hole));
    return area;
}

bool holds(const Building& piece, Point point) {
    const auto is_round = [&](const Ring& ring) { return ring_contains(ring, point); };
    return is_round(piece.outline) && std::ranges::none_of(piece.holes, is_round);
}

/// A home or a shop may well be marked inside its walls, and is then entered at the nearest.
void leave_out_places_in(const Building& shut_off, TiledMap& made) {
    std::erase_if(made.level.places, [&](const Place& place) {
        if (place.kind == "home" || place.kind == "work" || place.kind == "shop" ||
            !holds(shut_off, place.at))
            return false;
        made.warnings.push_back(
            {.place = place.id, .cause = "is left out: nobody can get to " + to_text(place.at)});
        return true;
    });
}

/// Maps leave the far side of their walls open. The main enclosure is the one with the most objects in it, of
/// those that have a fair share of the tiles; others stay if somebody is put in them.
std::vector<Building> lived_in(std::vector<Building> enclosures, const Surveyor& survey, TiledMap& made) {
    const auto count_in = [](const Building& piece, const std::vector<Point>& points) {
        const Box box = bounds_of(piece.outline);
        return std::ranges::count_if(points,
                                     [&](Point point) { return box.contains(point) && holds(piece, point); });
    };
    std::vector<std::ptrdiff_t> tiles;
    for (const Building& piece : enclosures) tiles.push_back(count_in(piece, survey.paint));
    const std::ptrdiff_t most_tiles = std::ranges::max(tiles);
    std::vector<std::tuple<std::ptrdiff_t, std::ptrdiff_t, double>> worths;
    for (std::size_t index = 0; index < enclosures.size(); ++index) {
        const bool is_fair = 10 * tiles[index] >= most_tiles;
        worths.emplace_back(is_fair ? count_in(enclosures[index], survey.markers) : -1, tiles[index],
                            area_of(enclosures[index]));
    }
    const auto main = static_cast<std::size_t>(std::ranges::max_element(worths) - worths.begin());
    std::vector<Building> kept;
    for (std::size_t index = 0; index < enclosures.size(); ++index) {
        const auto is_here = [&](const PersonDefinition& person) {
            return holds(enclosures[index], person.at);
        };
        if (index == main || std::ranges::any_of(made.people, is_here)) {
            kept.push_back(std::move(enclosures[index]));
        } else {
            leave_out_places_in(enclosures[index], made);
        }
    }
    return kept;
}

Error too_intricate() {
    return {.cause =
                "is too intricate: what blocks has more than " + std::to_string(most_corners) + " corners"};
}

}  // namespace

Status lay_ground(const Map& map, const BlockRules& rules, TiledMap& into) {
    const Surveyor survey(map, rules, into.metres_per_tile);
    if (survey.pieces > 4 * most_corners) return too_intricate();
    const Region open = survey.floor.without(survey.blocked);
    const std::vector<Building> enclosures = without_pinches(open).polygons(1);
    if (enclosures.empty()) {
        std::string used;
        for (const std::string& rule : into.blocked_by) used += (used.empty() ? "" : ",") + rule;
        return Error{.cause =
                         map.span.size() == 0
                             ? "has no tiles, and so no extent to walk in"
                             : "has nothing to walk on that is wide enough for a person, when blocked by " +
                                   used};
    }

    Region ground;
    for (const Building& piece : lived_in(enclosures, survey, into)) {
        ground.add(Region::of(piece));
        into.area += area_of(piece);
    }
    for (const Building& piece : enclosures) into.area_cut_off += area_of(piece);
    into.area_cut_off = std::max(0.0, into.area_cut_off - into.area);
    if (ground.corner_count() > most_corners) return too_intricate();

    // Only buildings stop those who flee, so a wall goes all round. The areas' own edges are buried in it.
    for (Building& piece : ground.grown(0.3).polygons(1))
        into.level.areas.push_back({std::move(piece.outline), std::move(piece.holes)});
    Region solid = ground.grown(0.6);
    solid.add(survey.blocked.without({}).grown(0.02));
    into.level.buildings = solid.without(ground).polygons(0);
    return {};
}

}  // namespace townsfolk::tiled
