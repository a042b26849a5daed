#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "townsfolk/result.hpp"
#include "townsfolk/vector.hpp"

namespace townsfolk {

enum class Side : std::uint8_t { right, left };

/// Sides of a road, looking from its first point to its last.
enum class Sides : std::uint8_t { both, left, right };

struct Road {
    /// The centre line: two or more.
    std::vector<Point> points{};
    /// Of the carriageway, from 1 to 200 m.
    double width = 7;
    /// Of each pavement laid beside it, from 0.4 to 200 m; 0 lays none.
    double pavement_width = 2.5;
    Sides pavement_sides = Sides::both;
    int layer = 0;
};

enum class PathKind : std::uint8_t { pavement, crossing, steps };

/// The ground within half its width of a line. Paths join where they meet or cross on one layer,
/// and on any layers where their ends coincide.
struct Path {
    /// The centre line: two or more.
    std::vector<Point> points{};
    /// From 0.4 to 200 m.
    double width = 2.5;
    PathKind kind = PathKind::pavement;
    int layer = 0;
    /// Whether a crossing has traffic lights.
    bool signals = false;
};

/// A closed outline, in either winding. The first point need not be repeated.
using Ring = std::vector<Point>;

/// For drawing only: both are walked alike.
enum class AreaKind : std::uint8_t { square, park };

/// Open ground. It joins the areas and paths that it touches on its layer.
struct Area {
    Ring outline{};
    std::vector<Ring> holes{};
    int layer = 0;
    AreaKind kind = AreaKind::square;
};

/// Blocks walking and sight on its layer.
struct Building {
    Ring outline{};
    /// Courtyards.
    std::vector<Ring> holes{};
    int layer = 0;
};

struct Place {
    /// Unique in the level; made up from the kind if empty.
    std::string id{};
    /// `home`, `work`, `shop`, `cafe`, `pub`, `school`, `worship`, `bench`, `bus_stop`, `stall`, `atm`,
    /// `sign`, `terminal`, `toilet`, `campfire`, or a name of your own.
    std::string kind{};
    Point at{};
    /// Where its front points, from -720 to 720 degrees anticlockwise from east. Towards the ground if
    /// absent.
    std::optional<double> facing{};
    /// How many can use it at once, from 0 to 1,000. What is usual for the kind if absent.
    std::optional<int> slots{};
    /// In OpenStreetMap's notation, such as `Mo-Fr 08:00-18:00; Sa 10:00-14:00`. Empty is always open.
    std::string hours{};
    /// For display.
    std::string name{};
    int layer = 0;
    float height = 0;
    /// The square metres of floor behind a door, all storeys together, up to 10,000,000. 0 is not known.
    double floor_area = 0;
};

/// A named neighbourhood.
struct Terrain {
    std::string id{};
    Point at{};
    /// From 0.01 to 100,000 m.
    double radius = 0;
};

/// Where (0, 0) is on Earth, in degrees.
struct Origin {
    double lat = 0;
    double lon = 0;
};

struct Level {
    std::vector<Road> roads{};
    std::vector<Path> paths{};
    std::vector<Area> areas{};
    std::vector<Building> buildings{};
    std::vector<Place> places{};
    std::vector<Terrain> terrains{};
    /// The side of a path that people keep to.
    Side keep = Side::right;
    std::optional<Origin> origin{};
    /// Whose data this is. Show it wherever the level is shown.
    std::string credit{};
};

/// Every fault that would make `World::create` refuse the level's values.
std::vector<Error> find_faults(const Level& level);

/// The same level with its roads' pavements and crossings turned into paths.
Result<Level> lay_pavements(Level level);

/// Adds a navmesh's walkable triangles as open ground: three indices into `vertices` for each.
/// Call it once per layer. Triangles with no area are left out.
Status add_triangles(Level& level, std::span<const Point> vertices, std::span<const std::uint32_t> indices,
                     int layer = 0);

struct TownDefinition {
    /// Blocks from west to east and from south to north, each about 80 m; 3 to 200.
    int columns = 6;
    int rows = 5;
    std::uint64_t seed = 1;
};

/// A made-up town with an avenue, streets, lanes, a square, a park, buildings and places.
Level generate_town(const TownDefinition& definition = {});

}  // namespace townsfolk
