#include "cells.hpp"
#include "clipping.hpp"
#include "enclosures.hpp"
#include "pinches.hpp"
#include "placing.hpp"
#include "polygons.hpp"
#include "tangles.hpp"
#include "text.hpp"
#include "tiled_import.hpp"

namespace townsfolk::tiled {
namespace {

/// In metres.
constexpr double line_thickness = 0.1;
/// Round the ground that is left, and of the shapes before they are merged.
constexpr std::size_t most_corners = 40'000;
constexpr std::size_t most_corners_drawn = 16 * most_corners;

Error too_intricate(const std::string& what) {
    return {.cause = "is too intricate: what blocks has more than " + what};
}

Region region_of(const std::vector<Figure>& figures) {
    Region region;
    for (const auto& [points, is_closed] : figures) {
        if (is_closed && std::abs(signed_area(points)) > 1e-4) {
            region.add(Region::inside(std::array{points}));
            continue;
        }
        for (std::size_t corner = 1; corner < points.size(); ++corner) {
            const Point end = unit(points[corner] - points[corner - 1]) * (line_thickness / 2);
            region.add(
                Region::along(std::array{points[corner - 1] - end, points[corner] + end}, line_thickness));
        }
    }
    return region;
}

Point middle_of(const Figure& figure) {
    const Box box = bounds_of(figure.points);
    return (box.low + box.high) * 0.5;
}

class Surveyor {
public:
    Surveyor(const Map& map, const BlockRules& rules, double metres_per_tile)
        : rules_(rules), painted_(map.span), covered_(map.span) {
        // From the top down, so that each layer knows what covers it.
        for (auto layer = map.layers.rbegin(); layer != map.layers.rend(); ++layer) {
            if (layer->is_backdrop) continue;
            const Placing placing(map, *layer, metres_per_tile);
            const bool blocks = rules.blocks(*layer);
            const Stance stance{blocks, !blocks && rules.verdict_on(*layer) == false};
            if (!layer->chunks.empty()) survey_tiles(*layer, stance, placing);
            for (const Object& object : layer->objects) survey_object(object, stance, placing);
        }
        const Placing grid(map, metres_per_tile);
        const double spacing = std::max(1.0, painted_.count() / 3000);
        const std::vector<Span> pieces_painted = painted_.take_rectangles();
        for (double next = 0; const Span piece : pieces_painted) {
            for (; next < static_cast<double>(piece.size()); next += spacing) {
                const auto cell = static_cast<int>(next);
                const Figure tile = grid.outline_of(
                    {piece.left + cell % piece.columns, piece.top + cell / piece.columns, 1, 1});
                paint.push_back(middle_of(tile));
            }
            next -= static_cast<double>(piece.size());
        }
        if (rules.by_empty_cells || map.rooms.empty()) {
            for (const Span piece : rules.by_empty_cells ? pieces_painted : std::vector{map.span})
                add(floor, grid.outline_of(piece), {});
        } else {
            for (Ring room : map.rooms) {
                for (Point& corner : room) corner = grid.metres_of(corner);
                add(floor, {std::move(room)}, {});
            }
        }
        if (fault) return;
        if (lines_.metres() > 50e6) {
            fault = too_intricate("50,000 km of outline");
        } else if (const auto near = lines_.find_tangle(50'000 + lines_.side_count() / 2)) {
            fault = {.place = to_text(*near),
                     .cause = "is too intricate: the shapes that block cross or lie on each other too often"};
        }
    }

    std::vector<Figure> floor;
    std::vector<Figure> blocked;
    /// Of objects that neither block nor are pictures, which mark where the game is played.
    std::vector<Point> markers;
    /// An even sample of the cells that have a tile.
    std::vector<Point> paint;
    /// Nothing more is added after one.
    std::optional<Error> fault;

private:
    /// What the rules say of a layer as a whole.
    struct Stance {
        bool blocks = false;
        bool is_exempt = false;
    };

    void add(std::vector<Figure>& figures, const Figure& figure, const std::string& place) {
        if (fault) return;
        corners_drawn_ += figure.points.size();
        if (corners_drawn_ > most_corners_drawn) fault = too_intricate("640,000 corners as drawn");
        if (fault || figure.points.size() < 2) return;
        if (const auto far = std::ranges::find_if_not(figure.points, is_in_range);
            far != figure.points.end()) {
            fault = {.place = place, .cause = "a corner " + out_of_range(*far)};
            return;
        }
        lines_.add(figure.points, figure.is_closed);
        figures.push_back(figure);
    }

    void add_shapes(const Tile& tile, const std::vector<Figure>& shapes, const std::string& place) {
        for (std::size_t index = 0; index < shapes.size(); ++index) {
            if (rules_.verdict_on(tile.shapes[index]) != false) add(blocked, shapes[index], place);
        }
    }

    void survey_tiles(const Layer& layer, Stance stance, const Placing& placing) {
        const bool is_liquid = rules_.blocks_where_uncovered(layer);
        const std::string place = "layer \"" + layer.names.back() + "\"";
        Cells solid(layer.span);
        for_each_tile(layer, [&](std::uint32_t id, int column, int row) {
            if (fault) return;
            const Cell cell = layer.cell_of(id);
            const auto [right, down] = placing.map_cell_of(column, row);
            const auto [verdict, is_new] = verdicts_.try_emplace(cell.tile);
            if (is_new) verdict->second = rules_.verdict_on(*cell.tile);
            const bool has_shapes =
                rules_.by_shapes && !verdict->second && cell.tile != nullptr && !cell.tile->shapes.empty();
            const bool is_open_water = is_liquid && !covered_.has(right, down);
            if (!stance.is_exempt &&
                verdict->second.value_or(is_open_water || (stance.blocks && !has_shapes))) {
                solid.add(column, row);
                if (const auto picture = placing.outline_if_larger(cell, column, row))
                    add(blocked, *picture, place);
            } else if (!stance.is_exempt && has_shapes) {
                add_shapes(*cell.tile, placing.shapes_of(cell, column, row), place);
            }
            painted_.add(right, down);
            if (!is_liquid) covered_.add(right, down);
        });
        for (const Span piece : solid.take_rectangles()) add(blocked, placing.outline_of(piece), place);
    }

    void survey_object(const Object& object, Stance stance, const Placing& placing) {
        if (fault) return;
        const std::optional<bool> verdict = stance.is_exempt ? false : rules_.verdict_on(object);
        if (rules_.by_shapes && verdict != false && object.cell.tile != nullptr &&
            !object.cell.tile->shapes.empty()) {
            add_shapes(*object.cell.tile, placing.shapes_of(object), object.place);
        } else if (verdict.value_or(stance.blocks) && object.shape != Object::Shape::text) {
            add(blocked, placing.outline_of(object), object.place);
        } else if (object.shape != Object::Shape::tile) {
            if (const Point middle = middle_of(placing.outline_of(object)); is_in_range(middle))
                markers.push_back(middle);
        }
    }

    const BlockRules& rules_;
    Cells painted_;
    Cells covered_;
    std::map<const Tile*, std::optional<bool>> verdicts_{{nullptr, std::nullopt}};
    Linework lines_;
    std::size_t corners_drawn_ = 0;
};

/// A home or a shop may well be marked inside its walls, and is then entered at the nearest.
void leave_out_places(const Polygons& enclosures, const std::vector<bool>& is_kept, TiledMap& made) {
    constexpr std::array<std::string_view, 7> doors{"home", "work",   "shop",   "cafe",
                                                    "pub",  "school", "worship"};
    std::erase_if(made.level.places, [&](const Place& place) {
        const Index enclosure = enclosures.find(place.at, 0);
        if (std::ranges::find(doors, place.kind) != doors.end() || enclosure == no_index ||
            is_kept[enclosure])
            return false;
        made.warnings.push_back(
            {.place = place.id, .cause = "is left out: nobody can get to " + to_text(place.at)});
        return true;
    });
}

}  // namespace

Status lay_ground(const Map& map, const BlockRules& rules, std::span<const Point> walk_from, TiledMap& into) {
    const Surveyor survey(map, rules, into.metres_per_tile);
    if (survey.fault) return *survey.fault;
    const Region blocked = region_of(survey.blocked);
    const Region floor = region_of(survey.floor).without({});
    const Region open = floor.without(blocked).without_slivers(room_for_one);
    // Some of it may yet be shut off, but what follows is too slow to find that out for much more.
    if (open.corner_count() > 2 * most_corners) return too_intricate("40,000 corners");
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

    const Polygons found(enclosures);
    std::vector<bool> is_kept(enclosures.size());
    if (walk_from.empty())
        is_kept[main_enclosure(enclosures, Polygons(floor.polygons(0)), survey.paint, survey.markers)] = true;
    for (const Point point : walk_from) {
        const Index enclosure = found.find(point, 0);
        if (enclosure == no_index)
            return Error{
                .place = "walkFrom",
                .cause = to_text(point) +
                         " is blocked or off the map; it is in metres, and y falls below 0 down the map"};
        is_kept[enclosure] = true;
    }
    for (const PersonDefinition& person : into.people) {
        if (const Index enclosure = found.find(person.at, 0); enclosure != no_index)
            is_kept[enclosure] = true;
    }
    leave_out_places(found, is_kept, into);
    Region ground;
    for (std::size_t index = 0; index < enclosures.size(); ++index) {
        if (is_kept[index]) ground.add(Region::of(enclosures[index]));
        (is_kept[index] ? into.area : into.area_cut_off) += area_of(enclosures[index]);
    }
    if (ground.corner_count() > most_corners) return too_intricate("40,000 corners");

    // Only buildings stop those who flee, so a wall goes all round. The areas' own edges are buried in it.
    for (Building& piece : ground.grown(0.3).polygons(1))
        into.level.areas.push_back({std::move(piece.outline), std::move(piece.holes)});
    Region solid = ground.grown(0.6);
    solid.add(blocked.without({}).grown(0.02));
    into.level.buildings = solid.without(ground).polygons(0);
    return {};
}

}  // namespace townsfolk::tiled
