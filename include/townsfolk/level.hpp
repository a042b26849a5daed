#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "townsfolk/ground.hpp"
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
    /// In metres up: one for each point, or none for a flat road. Its pavements and crossings follow them.
    std::vector<float> heights{};
};

enum class PathKind : std::uint8_t { pavement, crossing, steps };

/// The ground within half its width of a line. Paths join where they meet or cross on one layer and
/// at about one height, and on any layers where their ends coincide.
struct Path {
    /// The centre line: two or more.
    std::vector<Point> points{};
    /// From 0.4 to 200 m.
    double width = 2.5;
    PathKind kind = PathKind::pavement;
    int layer = 0;
    /// Whether a crossing has traffic lights.
    bool signals = false;
    /// In metres up: one for each point, or none for a flat path.
    std::vector<float> heights{};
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
    /// In metres up: one for each point of the outline and then of each hole, or none for a flat area.
    std::vector<float> heights{};
};

struct MeshVertex {
    Point at{};
    /// In metres up.
    float height = 0;
};

/// Open ground on layer 0, as triangles in three dimensions. Floors may lie over one another. Vertices may be
/// repeated, triangles wound either way, and edges need only nearly meet.
struct LevelMesh {
    std::vector<MeshVertex> vertices{};
    /// Three indices into `vertices` for each of up to 2,000,000 triangles.
    std::vector<std::uint32_t> triangles{};
    /// The agent's radius by which it has been shrunk already, from 0 to 10 m. Below 0.2, bodies keep the
    /// rest from its edge.
    double shrunk_by = 0.25;
    /// The same as `triangles`, for those that block sight and are not walked on.
    std::vector<std::uint32_t> walls{};
};

/// A line across the ground, which can be locked.
struct Gate {
    /// Unique among the level's gates, links and places.
    std::string id{};
    /// The layer is that of `from`.
    Location from{};
    Location to{};
    bool locked = false;
};

/// A way between two points that is not walked: a ladder, a lift, or a door to another scene. It works both
/// ways.
struct OffMeshLink {
    /// Unique among the level's gates, links and places.
    std::string id{};
    Location from{};
    Location to{};
    /// What it takes, from 0 to 600. Routes count this even if the host answers.
    double seconds = 1;
    /// How many can be on it at once, from 1 to 1,000.
    int capacity = 1;
    /// Shown as `Body::animation` on the way; the gait, if empty.
    std::string animation{};
    /// Whoever is on it stays at the near end until its `LinkEvent` is answered.
    bool host_answers = false;
};

/// Blocks walking and sight on its layer, at every height.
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
    /// `sign`, `terminal`, `toilet`, `campfire`, `table`, `bed`, or a name of your own.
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
    /// The id of the place that it is inside, as a table is in an inn. Only those who are there use it.
    std::string in{};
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
    LevelMesh mesh{};
    std::vector<Gate> gates{};
    std::vector<OffMeshLink> links{};
};

/// Every fault that would make `World::create` refuse the level's values.
std::vector<Error> find_faults(const Level& level);

/// The same level with its roads' pavements and crossings turned into paths.
Result<Level> lay_pavements(Level level);

/// Adds flat triangles as open ground: three indices into `vertices` for each.
/// Call it once per layer. Triangles with no area are left out. For a navmesh with heights, see
/// `Level::mesh`.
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
