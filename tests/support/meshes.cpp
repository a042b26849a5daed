#include "meshes.hpp"

namespace townsfolk::test {

void add_floor(LevelMesh& mesh, Point low, Point high, float height) {
    add_quad(mesh, {{{low, height}, {{high.x, low.y}, height}, {high, height}, {{low.x, high.y}, height}}});
}

Location on_spiral(double turns) {
    return {direction_at(360 * turns) * 4.5, 0, static_cast<float>(3 * turns)};
}

LevelMesh spiral(int turns) {
    constexpr int steps = 32;
    LevelMesh mesh;
    const auto corner = [](int step, double radius) {
        return MeshVertex{direction_at(360.0 * step / steps) * radius,
                          3.0F * static_cast<float>(step) / steps};
    };
    for (int step = 0; step < turns * steps; ++step)
        add_quad(mesh, {corner(step, 3), corner(step, 6), corner(step + 1, 6), corner(step + 1, 3)});
    return mesh;
}

LevelMesh untidied(const LevelMesh& mesh, std::uint64_t seed) {
    LevelMesh result{.shrunk_by = mesh.shrunk_by};
    Dice dice(seed, Purpose::town, 1);
    const auto add = [&](MeshVertex a, MeshVertex b, MeshVertex c) {
        if (dice.chance(0.5)) std::swap(b, c);
        for (const MeshVertex& vertex : {a, b, c}) {
            result.triangles.push_back(count_of(result.vertices));
            result.vertices.push_back(vertex);
        }
    };
    for (std::size_t i = 0; i < mesh.triangles.size(); i += 3) {
        std::array corners{mesh.vertices[mesh.triangles[i]], mesh.vertices[mesh.triangles[i + 1]],
                           mesh.vertices[mesh.triangles[i + 2]]};
        const Point middle = (corners[0].at + corners[1].at + corners[2].at) * (1.0 / 3);
        Dice tile(seed, Purpose::town, static_cast<std::uint64_t>(1000 + middle.x / 4),
                  static_cast<std::uint64_t>(1000 + middle.y / 4));
        const MeshVertex shift{{tile.between(-0.02, 0.02), tile.between(-0.02, 0.02)},
                               static_cast<float>(tile.between(-0.02, 0.02))};
        for (MeshVertex& corner : corners) corner = {corner.at + shift.at, corner.height + shift.height};
        const auto& [a, b, c] = corners;
        const double share = dice.chance(0.2) ? 1e-4 : dice.between(0.1, 0.9);
        const MeshVertex cut{Segment{a.at, b.at}.at(share),
                             a.height + (b.height - a.height) * static_cast<float>(share)};
        if (dice.chance(0.4)) {
            add(a, cut, c);
            add(cut, b, c);
            add(a, cut, b);
        } else {
            add(a, b, c);
            if (dice.chance(0.1)) add(a, b, c);
        }
    }
    return result;
}

double height_error(const LevelMesh& mesh, const Body& body, double crack) {
    double least = 1e9;
    for (std::size_t i = 0; i < mesh.triangles.size(); i += 3) {
        const std::array corners{mesh.vertices[mesh.triangles[i]], mesh.vertices[mesh.triangles[i + 1]],
                                 mesh.vertices[mesh.triangles[i + 2]]};
        const std::array ring{corners[0].at, corners[1].at, corners[2].at};
        if (!bounds_of(ring).grown(crack).contains(body.position)) continue;
        double height = 0;
        for (std::size_t side = 0; side < 3; ++side) {
            const Segment line = side_of(ring, side);
            height += corners[(side + 2) % 3].height * cross(line.to - line.from, body.position - line.from) /
                      (2 * signed_area(ring));
            const double along = line.nearest_share(body.position);
            if (line.distance_to(body.position) <= crack)
                least = std::min(least, std::abs(corners[side].height * (1 - along) +
                                                 corners[(side + 1) % 3].height * along - body.height));
        }
        if (ring_contains(ring, body.position)) least = std::min(least, std::abs(height - body.height));
    }
    return least;
}

Location location_of(const World& world, PersonId who) {
    const Result<Body> body = world.body_of(who);
    if (!body) throw std::runtime_error(body.error().message());
    return {body->position, body->layer, body->height};
}

PersonId add_climber(World& world, Location at, Location goal) {
    const Result<PersonId> id = world.add_person({.role = "walker",
                                                  .at = at.at,
                                                  .layer = at.layer,
                                                  .height = at.height,
                                                  .pace = 1.34F,
                                                  .goal = goal.at,
                                                  .goal_layer = goal.layer,
                                                  .goal_height = goal.height});
    if (!id) throw std::runtime_error(id.error().message());
    return *id;
}

std::pair<WalkEvent::Kind, double> walk_out(World& world, PersonId who, double seconds,
                                            const std::function<void()>& after_each_tick) {
    for (const double start = world.time(); world.time() < start + seconds;) {
        world.step();
        if (after_each_tick) after_each_tick();
        for (const WalkEvent& event : world.events().walks) {
            if (event.who == who && event.kind <= WalkEvent::Kind::stuck)
                return {event.kind, event.time - start};
        }
    }
    return {WalkEvent::Kind::stuck, seconds};
}

}  // namespace townsfolk::test
