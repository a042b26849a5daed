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

/// A side of a path, looking the way that one walks.
enum class Side : std::uint8_t { right, left };

/// Sides of a road, looking from its first point to its last.
enum class Sides : std::uint8_t { both, left, right };

/// A carriageway, with pavements beside it.
struct Road {
    /// The centre line, in metres: two points or more.
    std::vector<Point> points{};
    /// The width of the carriageway, from 1 to 200 m. Default: 7.
    double width = 7;
    /// The width of each pavement laid beside it, from 0.4 to 200 m; 0 lays none. Default: 2.5.
    double pavement_width = 2.5;
    /// Which sides get a pavement. Default: both.
    Sides pavement_sides = Sides::both;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// In metres up: one for each point, or none for a flat road. Its pavements and crossings follow them.
    std::vector<float> heights{};
};

/// What a path is: a pavement, a crossing of a road, or steps.
enum class PathKind : std::uint8_t { pavement, crossing, steps };

/// The ground within half its width of a line. Paths join where they meet or cross on one layer and
/// at about one height, and on any layers where their ends coincide.
struct Path {
    /// The centre line, in metres: two points or more.
    std::vector<Point> points{};
    /// The whole width, from 0.4 to 200 m. Default: 2.5.
    double width = 2.5;
    /// Whether it is a pavement, a crossing or steps. Default: pavement.
    PathKind kind = PathKind::pavement;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// Whether a crossing has traffic lights.
    bool signals = false;
    /// In metres up: one for each point, or none for a flat path.
    std::vector<float> heights{};
};

/// A closed outline, in either winding. The first point need not be repeated.
using Ring = std::vector<Point>;

/// How an area is drawn. Both kinds are walked alike.
enum class AreaKind : std::uint8_t { square, park };

/// Open ground. It joins the areas and paths that it touches on its layer.
struct Area {
    /// Its edge, in metres: three points or more, in either winding.
    Ring outline{};
    /// Outlines inside it that are not walked on. None by default.
    std::vector<Ring> holes{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// How it is drawn. Default: square.
    AreaKind kind = AreaKind::square;
    /// In metres up: one for each point of the outline and then of each hole, or none for a flat area.
    std::vector<float> heights{};
};

/// A corner of a mesh's triangles.
struct MeshVertex {
    /// The position on the map, in metres.
    Point at{};
    /// Metres up, from -8,000 to 8,000.
    float height = 0;
};

/// Open ground on layer 0, as triangles in three dimensions. Floors may lie over one another. Vertices may be
/// repeated, triangles wound either way, and edges need only nearly meet.
struct LevelMesh {
    /// The corners that `triangles` and `walls` refer to.
    std::vector<MeshVertex> vertices{};
    /// Three indices into `vertices` for each of up to 2,000,000 triangles.
    std::vector<std::uint32_t> triangles{};
    /// The agent's radius by which it has been shrunk already, from 0 to 10 m. Below 0.2, bodies keep the
    /// rest from its edge. Default: 0.25.
    double shrunk_by = 0.25;
    /// Three indices into `vertices` for each triangle that blocks sight and is not walked on.
    std::vector<std::uint32_t> walls{};
};

/// A line across the ground, which can be locked.
struct Gate {
    /// Its id, unique among the level's gates, links and places.
    std::string id{};
    /// One end, whose layer is the gate's.
    Location from{};
    /// The end opposite `from`.
    Location to{};
    /// Whether it is locked at the start, to everybody.
    bool locked = false;
};

/// A way between two points that is not walked: a ladder, a lift, or a door to another scene. It works both
/// ways.
struct OffMeshLink {
    /// Its id, unique among the level's gates, links and places.
    std::string id{};
    /// One end, within 3 m of the ground.
    Location from{};
    /// The end opposite `from`, within 3 m of the ground.
    Location to{};
    /// How long a crossing takes, from 0 to 600 seconds. Routes count this even if the host answers.
    /// Default: 1.
    double seconds = 1;
    /// How many can be on it at once, from 1 to 1,000. Default: 1.
    int capacity = 1;
    /// What is shown as `Body::animation` on the way; the gait, if empty.
    std::string animation{};
    /// Whether whoever is on it stays at the near end until its `LinkEvent` is answered.
    bool host_answers = false;
};

/// Blocks walking and sight on its layer, at every height.
struct Building {
    /// Its outer walls, in metres: three points or more, in either winding.
    Ring outline{};
    /// The outlines of its courtyards. None by default.
    std::vector<Ring> holes{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
};

/// A door, a bench or anything else that people use.
struct Place {
    /// Its id, unique in the level; made up from the kind if empty.
    std::string id{};
    /// What it is: `home`, `work`, `shop`, `cafe`, `pub`, `school`, `worship`, `bench`, `bus_stop`, `stall`,
    /// `atm`, `sign`, `terminal`, `toilet`, `campfire`, `table`, `bed`, or a name of your own.
    std::string kind{};
    /// Where it stands, in metres.
    Point at{};
    /// Where its front points, from -720 to 720 degrees anticlockwise from east. Towards the ground if
    /// absent.
    std::optional<double> facing{};
    /// How many can use it at once, from 0 to 1,000. What is usual for the kind if absent.
    std::optional<int> slots{};
    /// When it is open, in OpenStreetMap's notation, such as `Mo-Fr 08:00-18:00`. Empty is always.
    std::string hours{};
    /// Its name, for display; may be empty.
    std::string name{};
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// Metres up, from -8,000 to 8,000. In a level with heights it picks the floor.
    float height = 0;
    /// The square metres of floor behind a door, all storeys together, up to 10,000,000. 0 is not known.
    double floor_area = 0;
    /// The id of the place that it is inside, as a table is in an inn. Only those who are there use it.
    std::string in{};
};

/// A named neighbourhood.
struct Terrain {
    /// Its name, by which content and `World::reputation_of` refer to it.
    std::string id{};
    /// Its centre, in metres.
    Point at{};
    /// Its radius, from 0.01 to 100,000 m.
    double radius = 0;
};

/// Where (0, 0) is on Earth, in degrees.
struct Origin {
    /// Degrees north, from -90 to 90.
    double lat = 0;
    /// Degrees east, from -180 to 180.
    double lon = 0;
};

/// The ground and the places that a world is made from. Every part may be empty.
struct Level {
    /// Carriageways. A world lays their pavements and crossings.
    std::vector<Road> roads{};
    /// Pavements, crossings and steps, beside those that are laid along roads.
    std::vector<Path> paths{};
    /// Open ground, such as squares and parks.
    std::vector<Area> areas{};
    /// What blocks walking and sight.
    std::vector<Building> buildings{};
    /// The doors, benches and other things that people use.
    std::vector<Place> places{};
    /// Named neighbourhoods.
    std::vector<Terrain> terrains{};
    /// The side of a path that people keep to. Default: right.
    Side keep = Side::right;
    /// Where (0, 0) is on Earth. Absent for a level that is of no real place.
    std::optional<Origin> origin{};
    /// Whose data this is. Show it wherever the level is shown.
    std::string credit{};
    /// A navmesh, as open ground on layer 0.
    LevelMesh mesh{};
    /// Lines across the ground, for `World::lock`.
    std::vector<Gate> gates{};
    /// Ladders, lifts and other ways that are not walked.
    std::vector<OffMeshLink> links{};
};

/// Every fault that would make `World::create` refuse the level's values.
std::vector<Error> find_faults(const Level& level);

/// Gives the level with its roads' pavements and crossings turned into paths, as a world would lay them.
Result<Level> lay_pavements(Level level);

/// Adds flat triangles as open ground: three indices into `vertices` for each.
/// Call it once per layer. Triangles with no area are left out. For a navmesh with heights, see
/// `Level::mesh`.
Status add_triangles(Level& level, std::span<const Point> vertices, std::span<const std::uint32_t> indices,
                     int layer = 0);

/// The size of a made-up town.
struct TownDefinition {
    /// Blocks of about 80 m from west to east; clamped to 3 to 200. Default: 6.
    int columns = 6;
    /// Blocks of about 80 m from south to north; clamped to 3 to 200. Default: 5.
    int rows = 5;
    /// Any number. One seed always gives one town. Default: 1.
    std::uint64_t seed = 1;
};

/// A made-up town with an avenue, streets, lanes, a square, a park, buildings and places.
Level generate_town(const TownDefinition& definition = {});

}  // namespace townsfolk
