#include "patches.hpp"

#include <map>

namespace townsfolk {

namespace {

/// Of the nodes in a spot's region, a near one with a clear way to it, or `no_index`.
Index node_in_sight(const Spot& spot, const Graph& graph, const Surface& surface) {
    float tried = -1;
    Index found = no_index;
    for (const float reach : {5.0F, 15.0F, 60.0F, 1e6F}) {
        const auto is_seen = [&](Index node) {
            const float away = length(offset(spot.at, graph.nodes[node].at));
            found = node;
            return away > tried && away <= reach && surface.is_clear(spot.site(), graph.nodes[node].site());
        };
        if (graph.any_node_for(spot, is_seen)) return found;
        tried = reach;
    }
    return no_index;
}

constexpr double most_patches = 20'000;

}  // namespace

Islands::Islands(const Graph& graph, const Surface& surface, Index links) {
    Groups groups(count_of(graph.nodes));
    for (Index link = 0; link < links; link += 2)
        groups.merge(graph.links[link].to, graph.links[link + 1].to);
    for (Index node = 0; node < count_of(graph.nodes); ++node) of_node_.push_back(groups.of(node));
    for (Index region = 0; region < surface.open().region_count(); ++region) {
        const auto nodes = graph.nodes_in_region[region];
        const Index first = nodes.empty() ? count_of(of_node_) + region : of_node_[nodes.front()];
        const bool is_whole = std::ranges::all_of(nodes, [&](Index node) { return of_node_[node] == first; });
        of_region_.push_back(is_whole ? first : no_index);
    }
    find_pockets(graph, surface);
}

/// A courtyard, or a corner behind a building, may have no node of its own. But it has a wall.
void Islands::find_pockets(const Graph& graph, const Surface& surface) {
    constexpr double off_the_wall = 0.6;
    if (surface.open().empty()) return;
    for (const Polygons::Side& side : surface.buildings().sides()) {
        const Point out = left_of(side.line.direction()) * -off_the_wall;
        const Segment beside{side.line.from + out, side.line.to + out};
        const auto look_from = [&](Point point) {
            const auto spot = surface.spot_at(
                point, {side.layer, surface.height_at(point, {side.layer}, 2 * max_height).value_or(0)});
            if (!spot || spot->region == no_index || of_region_[spot->region] == no_index) return;
            if (!graph.nodes_in_region[spot->region].empty() &&
                node_in_sight(*spot, graph, surface) == no_index)
                of_region_[spot->region] = no_index;
        };
        if (graph.is_local) look_from(beside.at(0.5));
        for (const Interval part : surface.open().areas().parts_inside(beside, side.layer))
            look_from(beside.at((part.from + part.to) / 2));
    }
}

Index Islands::of(const Spot& spot, const Graph& graph, const Surface& surface) const {
    if (surface.is_hosts()) return 0;
    if (spot.region == no_index) return of_node_[graph.links[Graph::link_along(spot.strip)].to];
    if (of_region_[spot.region] != no_index) return of_region_[spot.region];
    const Index node = node_in_sight(spot, graph, surface);
    return node == no_index ? count_of(of_node_) + spot.region : of_node_[node];
}

Patches::Patches(const Graph& graph, const Surface& surface, const Islands& islands) {
    add_paths(graph, surface, islands);
    add_areas(graph, surface, islands);
    add_triangles(graph, surface, islands);
    sort();
}

Patches::Patches(std::span<const PlaceInfo> places) {
    constexpr float half_side = 0.8F;
    constexpr double area_each = 200;
    for (const PlaceInfo& place : places) {
        if (place.slots.empty()) continue;
        const Site front = moved(Site::of_slot(place.slots.front()), place.facing * (0.6F + half_side));
        patches_.push_back({{.at = front.at, .layer = front.layer, .height = front.height},
                            place.facing * half_side,
                            left_of(place.facing) * half_side,
                            0,
                            1});
        area_ += area_each;
    }
    sort();
}

void Patches::sort() {
    std::ranges::stable_sort(patches_, {},
                             [](const Patch& patch) { return std::pair(patch.island, patch.centre.at.x); });
    weight_before_ = {0};
    std::map<Index, double> weights;
    for (const Patch& patch : patches_) {
        weight_before_.push_back(weight_before_.back() + patch.weight);
        weights[patch.island] += patch.weight;
        if (weights[patch.island] > weights[mainland_]) mainland_ = patch.island;
    }
}

void Patches::add_paths(const Graph& graph, const Surface& surface, const Islands& islands) {
    constexpr float longest = 20;
    for (Index strip = 0; strip < count_of(surface.strips()); ++strip) {
        const Graph::Link& link = graph.links[Graph::link_along(strip)];
        const int pieces = 1 + static_cast<int>(link.length / longest);
        const float piece = link.length / static_cast<float>(pieces);
        const Vec2 left = left_of(link.direction);
        // Nobody chooses to stand in the road, unless the level is nothing but crossings.
        const float appeal = link.kind == PathKind::crossing ? 1e-6F : 1;
        for (int i = 0; i < pieces; ++i) {
            const Vec2 middle = link.direction * ((static_cast<float>(i) + 0.5F) * piece) +
                                left * ((link.left - link.right) / 2);
            patches_.push_back({{moved(link.start, middle), no_index, strip, link.layer,
                                 Height(link.height_at((static_cast<float>(i) + 0.5F) * piece))},
                                link.direction * (piece / 2),
                                left * (0.49F * (link.left + link.right)),
                                islands.of_node(link.to),
                                piece * link.width * appeal});
        }
        area_ += link.length * link.width;
    }
}

void Patches::add_areas(const Graph& graph, const Surface& surface, const Islands& islands) {
    const Polygons& areas = surface.open().areas();
    double covered = 0;
    for (Index area = 0; area < areas.count(); ++area)
        covered += areas.box(area).size().x * areas.box(area).size().y;
    const double size = std::max(0.4, std::sqrt(covered / most_patches));

    for (Index area = 0; area < areas.count(); ++area) {
        const Box& box = areas.box(area);
        const auto cell_of = [&](double coordinate) {
            return static_cast<int>(std::floor(coordinate / size));
        };
        for (int row = cell_of(box.low.y); row <= cell_of(box.high.y); ++row) {
            for (int column = cell_of(box.low.x); column <= cell_of(box.high.x); ++column) {
                const Point centre{(column + 0.5) * size, (row + 0.5) * size};
                if (areas.find(centre, areas.layer(area)) != area) continue;
                add_square(centre, {areas.layer(area)}, size, graph, surface, islands);
            }
        }
    }
}

void Patches::add_triangles(const Graph& graph, const Surface& surface, const Islands& islands) {
    const TriangleGround& triangles = surface.open().triangles();
    double covered = 0;
    for (const TriangleGround::Triangle& triangle : triangles.all())
        covered += cross(triangle.second, triangle.third) / 2;
    const double size = std::max(0.4, std::sqrt(covered / most_patches));
    triangles.for_each_on_lattice(
        size, [&](Point centre, Floor floor) { add_square(centre, floor, size, graph, surface, islands); });
}

void Patches::add_square(Point centre, Floor floor, double size, const Graph& graph, const Surface& surface,
                         const Islands& islands) {
    // A square metre of park or square draws fewer people than one of pavement.
    constexpr double appeal = 0.3;
    const auto spot = surface.spot_at(centre, floor);
    // `reweigh` can take away only what has a patch.
    if (graph.is_local ? spot.has_value() : !surface.buildings().contains(centre, floor.layer))
        area_ += size * size;
    if (!spot) return;
    // Whoever stops by a wall may be stopping in a doorway.
    const bool is_by_wall = graph.is_local ? surface.footing(centre, floor).depth < 0.45
                                           : surface.footing_by_walls(centre, floor.layer).depth < 0.6;
    const auto half = static_cast<float>(size / 2);
    patches_.push_back({*spot,
                        {half, 0},
                        {0, half},
                        islands.of(*spot, graph, surface),
                        static_cast<float>(size * size * appeal * (is_by_wall ? 0.05 : 1))});
}

void Patches::reweigh(Index mainland, const std::function<float(const Patch&)>& share_of) {
    for (Patch& patch : patches_) {
        patch.weight *= share_of(patch);
        if (patch.weight == 0) area_ -= patch.area();
    }
    std::erase_if(patches_, [](const Patch& patch) { return patch.weight == 0; });
    sort();
    mainland_ = mainland;
}

const Patches::Patch& Patches::draw(std::size_t first, std::size_t last, Dice& dice) const {
    const double weight = dice.between(weight_before_[first], weight_before_[last]);
    const double* const ends = weight_before_.data() + 1;
    return patches_[static_cast<std::size_t>(std::upper_bound(ends + first, ends + last - 1, weight) - ends)];
}

Spot Patches::spot_in(const Patch& patch, const Surface& surface, Dice& dice) {
    const auto along = static_cast<float>(dice.between(-1, 1));
    const auto across = static_cast<float>(dice.between(-1, 1));
    const Point point = to_point(moved(patch.centre.at, patch.along * along + patch.across * across));
    const Segment line{to_point(patch.centre.at), point};
    const auto spot = surface.spot_at(point, surface.floor_after(line, patch.centre.floor()));
    if (!spot) return patch.centre;
    const bool is_cut_off = patch.centre.region != no_index && !surface.is_clear(line, patch.centre.floor());
    return is_cut_off ? patch.centre : *spot;
}

double Patches::size_of(Index island) const {
    const auto own = std::ranges::equal_range(patches_, island, {}, &Patch::island);
    return patches_.empty() ? 0
                            : weight_before_[own.end() - patches_.begin()] -
                                  weight_before_[own.begin() - patches_.begin()];
}

Spot Patches::nearest_on(Index island, const Surface& surface, Site site) const {
    const Point point = to_point(site.at);
    const auto nearest_in = [&](const Patch& patch) {
        const Point centre = to_point(patch.centre.at);
        return Segment{centre - to_point(patch.along), centre + to_point(patch.along)}.nearest(point);
    };
    const Patch& patch = *std::ranges::min_element(
        std::ranges::equal_range(patches_, island, {}, &Patch::island), {}, [&](const Patch& each) {
            const float rise = surface.has_heights() ? each.centre.height.metres() - site.height.metres() : 0;
            return distance(nearest_in(each), point) + std::abs(rise);
        });
    Spot spot = patch.centre;
    if (spot.strip != no_index)
        spot = surface
                   .spot_at(nearest_in(patch),
                            {spot.layer, surface.strips()[spot.strip].height_near(nearest_in(patch))})
                   .value_or(spot);
    if (!surface.has_heights()) spot.height = site.height;
    return spot;
}

Spot Patches::anywhere(const Surface& surface, Dice& dice) const {
    return spot_in(draw(0, patches_.size(), dice), surface, dice);
}

std::optional<Spot> Patches::around(const Surface& surface, Dice& dice, Index island, Point centre,
                                    double nearest, double farthest) const {
    const auto first_from = [&](double x) {
        const auto found = std::ranges::lower_bound(
            patches_, std::pair(island, x), {},
            [](const Patch& patch) { return std::pair(patch.island, to_point(patch.centre.at).x); });
        return static_cast<std::size_t>(found - patches_.begin());
    };
    const std::size_t first = first_from(centre.x - farthest);
    const std::size_t last = first_from(centre.x + farthest);
    if (first == last) return std::nullopt;

    constexpr int most_tries = 100;
    // On a level too small for `nearest`, the best of many tries would always be its far corner.
    constexpr int tries_for_second_best = 3;
    std::optional<Spot> best;
    double best_distance = -1;
    int too_near = 0;
    for (int tries = 0; tries < most_tries; ++tries) {
        const Patch& patch = draw(first, last, dice);
        const double to_patch = distance(to_point(patch.centre.at), centre);
        if (to_patch > farthest || (to_patch < nearest && ++too_near > tries_for_second_best)) continue;
        const Spot spot = spot_in(patch, surface, dice);
        const double away = distance(to_point(spot.at), centre);
        if (away >= nearest && away <= farthest) return spot;
        if (away < nearest && away > best_distance) {
            best = spot;
            best_distance = away;
        }
    }
    return best;
}

}  // namespace townsfolk
