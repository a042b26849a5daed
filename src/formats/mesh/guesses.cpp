#include "guesses.hpp"

#include <map>

#include "baking.hpp"
#include "limits.hpp"
#include "welder.hpp"

namespace townsfolk::mesh {
namespace {

/// The triangles of one box.
constexpr std::size_t too_few_to_tell = 12;
constexpr double most_of_it = 0.85;

double quantile(std::vector<double> values, double share) {
    if (values.empty()) return 0;
    const auto nth =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

/// Without the outermost corners, which may be of a sky or a sea.
Vec3 size_of_bulk(std::span<const Triangle> model) {
    const auto along = [&](double Vec3::* axis) {
        std::vector<double> values;
        for (const Triangle& triangle : model) {
            for (const Vec3& corner : triangle.corners) values.push_back(corner.*axis);
        }
        return quantile(values, 0.95) - quantile(values, 0.05);
    };
    return {along(&Vec3::x), along(&Vec3::y), along(&Vec3::z)};
}

/// The share of corners that are on an edge with only one triangle.
double share_on_outline(std::span<const Triangle> model, double width) {
    Welder welder(1e5 / width);
    std::map<std::pair<Index, Index>, int> uses;
    for (const Triangle& triangle : model) {
        const std::array<Index, 3> corners = welder.add(triangle);
        for (std::size_t side = 0; side < 3; ++side)
            ++uses[std::minmax(corners[side], corners[(side + 1) % 3])];
    }
    std::vector<bool> is_on_outline(welder.points().size());
    for (const auto& [edge, count] : uses) {
        if (count == 1) is_on_outline[edge.first] = is_on_outline[edge.second] = true;
    }
    return static_cast<double>(std::count(is_on_outline.begin(), is_on_outline.end(), true)) /
           static_cast<double>(is_on_outline.size());
}

/// The share of the area that has another triangle less than `headroom` over or under it.
double share_cramped(std::span<const Triangle> model, double headroom) {
    const TriangleGrid grid(model);
    const std::size_t stride = model.size() / 2000 + 1;
    double cramped = 0;
    double all = 0;
    for (std::size_t index = 0; index < model.size(); index += stride) {
        const Vec3 middle = model[index].middle();
        const bool is_cramped = std::ranges::any_of(grid.at(middle.plan()), [&](Index other) {
            return other != index && model[other].covers(middle.plan()) &&
                   std::abs(model[other].height_at(middle.plan()) - middle.z) < headroom;
        });
        cramped += is_cramped ? model[index].plan_area() : 0;
        all += model[index].plan_area();
    }
    return cramped / all;
}

bool is_in_centimetres(std::span<const Triangle> model, bool is_navmesh) {
    const Vec3 bulk = size_of_bulk(model);
    if (std::max(bulk.x, bulk.y) < 300) return false;
    std::vector<double> edges;
    std::vector<double> wall_heights;
    double wall_area = 0;
    for (const Triangle& triangle : model) {
        edges.push_back((triangle.corners[1] - triangle.corners[0]).length());
        if (!triangle.is_steeper_than(80)) continue;
        wall_heights.push_back(triangle.bounds().size().z);
        wall_area += triangle.area();
    }
    // A navmesh in metres has edges the size of a door somewhere.
    if (is_navmesh) return quantile(edges, 0.1) >= 15;
    if (quantile(wall_heights, 0.5) >= 70 ||
        (quantile(wall_heights, 0.8) >= 150 && quantile(edges, 0.1) >= 10))
        return true;
    // A model with many faces shows it by being built up to a height that no town is, and mountains have no
    // walls.
    return bulk.z >= 180 && bulk.z >= std::max(bulk.x, bulk.y) / 20 && wall_area >= plan_area_of(model) / 4 &&
           quantile(edges, 0.5) >= 1;
}

/// The largest island at a scale, in the model's own square units.
double ground_at(std::span<const Triangle> model, double scale, const MeshOptions& agent) {
    Triangles scaled(model.begin(), model.end());
    const Vec3 corner = bounds_of(model).low;
    for (Triangle& triangle : scaled) {
        for (Vec3& point : triangle.corners) point = (point - corner) * scale;
    }
    const Result<Baked> baked = bake(scaled, TriangleGrid(scaled), agent, Heights::rough);
    return baked && !baked->islands.empty() ? plan_area_of(baked->islands.front()) / square(scale) : 0;
}

/// Larger than `scale` if there people get to less than `least_share` of the ground that they could.
double scale_to_fit_people(std::span<const Triangle> model, double scale, const MeshOptions& agent,
                           double least_share) {
    const Vec3 size = bounds_of(model).size();
    const double width = std::max(size.x, size.y);
    if (width * scale > 20) return scale;
    // People could step over the walls of a doll's house, but that is not what was meant.
    const bool is_miniature = width * scale < 4 && size.z * scale < 1.5;
    std::vector<std::pair<double, double>> tried{{scale, is_miniature ? 0 : ground_at(model, scale, agent)}};
    if (tried.front().second > least_share * size.x * size.y) return scale;
    for (const double factor : {2, 3, 4, 6, 10, 20, 50, 100, 1000}) {
        if (std::min(size.x, size.y) * scale * factor >= 4 && width * scale * factor <= 80)
            tried.emplace_back(scale * factor, ground_at(model, scale * factor, agent));
    }
    const double most = std::ranges::max(tried, {}, &std::pair<double, double>::second).second;
    if (tried.front().second >= least_share * most) return scale;
    return std::ranges::find_if(tried, [&](const auto& trial) { return trial.second >= most_of_it * most; })
        ->first;
}

}  // namespace

UpAxis guess_up(std::span<const Triangle> model) {
    Vec3 facing;
    for (const Triangle& triangle : model) {
        const Vec3 normal = triangle.normal();
        const double least = normal.length() * 0.8;
        facing = facing + Vec3{std::abs(normal.x) > least ? std::abs(normal.x) : 0,
                               std::abs(normal.y) > least ? std::abs(normal.y) : 0,
                               std::abs(normal.z) > least ? std::abs(normal.z) : 0};
    }
    // A level is wide, low, and has much floor. One wall, a corridor and a street of towers are thin along z
    // too.
    const Vec3 size = bounds_of(model).size();
    const bool is_tall = size.y > 5 && size.y > 2 * size.z && size.y > size.x / 4;
    const bool lies_on_its_side = is_tall && size.x > size.z && facing.z > 0.7 * facing.y;
    return lies_on_its_side && model.size() > too_few_to_tell ? UpAxis::z : UpAxis::y;
}

bool looks_like_navmesh(std::span<const Triangle> model) {
    if (model.size() <= too_few_to_tell || model.size() > most_triangles) return false;
    double steep = 0;
    for (const Triangle& triangle : model) steep += triangle.is_steeper_than(60) ? triangle.area() : 0;
    if (steep > 0.02 * plan_area_of(model)) return false;
    // Terrain has no walls either, but most of its corners are inside it; and a ramp that stands on a floor
    // has floor under it.
    const Vec3 size = bounds_of(model).size();
    const double width = std::max(size.x, size.y);
    return share_cramped(model, std::min(1.0, width / 20)) < 0.01 && share_on_outline(model, width) > 0.6;
}

double guess_scale(const Model& model, bool is_navmesh, const MeshOptions& agent) {
    if (model.triangles.size() <= too_few_to_tell) return 1;
    const double scale = is_in_centimetres(model.triangles, is_navmesh) ? 0.01 : 1;
    if (!is_navmesh) return scale_to_fit_people(model.triangles, scale, agent, 1.0 / 3);
    // A true navmesh is narrow because it is shrunk. Bare floors with textures were made to be seen, and if
    // they lack headroom too they are too small.
    if (agent.is_navmesh || !model.is_textured ||
        share_cramped(model.triangles, agent.agent_height / scale) < 0.01)
        return scale;
    MeshOptions climber = agent;
    climber.agent_slope = 65;
    return scale_to_fit_people(model.triangles, scale, climber, most_of_it);
}

}  // namespace townsfolk::mesh
