#include "patches.hpp"

#include <map>

namespace townsfolk {

namespace {

/// Of the nodes in a spot's region, a near one with a clear way to it, or `no_index`.
Index node_in_sight(const Spot& spot, const Graph& graph, const Surface& surface) {
    float tried = -1;
    for (const float reach : {15.0F, 60.0F, 1e6F}) {
        for (const Index node : graph.nodes_in_region[spot.region]) {
            const float away = length(offset(spot.at, graph.nodes[node].at));
            if (away > tried && away <= reach &&
                surface.is_clear({to_point(spot.at), to_point(graph.nodes[node].at)}, spot.layer))
                return node;
        }
        tried = reach;
    }
    return no_index;
}

}  // namespace

Islands::Islands(const Graph& graph, const Surface& surface) {
    Groups groups(count_of(graph.nodes));
    for (Index link = 0; link < count_of(graph.links); link += 2)
        groups.merge(graph.links[link].to, graph.links[link + 1].to);
    for (Index node = 0; node < count_of(graph.nodes); ++node) of_node_.push_back(groups.of(node));
    for (Index region = 0; region < surface.open().areas().count(); ++region) {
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
    const Polygons& areas = surface.open().areas();
    if (areas.count() == 0) return;
    for (const Polygons::Side& side : surface.buildings().sides()) {
        const Point out = left_of(side.line.direction()) * -off_the_wall;
        const Segment beside{side.line.from + out, side.line.to + out};
        for (const Interval part : areas.parts_inside(beside, side.layer)) {
            const auto spot = surface.spot_at(beside.at((part.from + part.to) / 2), side.layer);
            if (!spot || spot->region == no_index || of_region_[spot->region] == no_index) continue;
            if (!graph.nodes_in_region[spot->region].empty() &&
                node_in_sight(*spot, graph, surface) == no_index)
                of_region_[spot->region] = no_index;
        }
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
    weight_before_.push_back(0);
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
            patches_.push_back({{moved(link.start, middle), no_index, strip, link.layer},
                                link.direction * (piece / 2),
                                left * (0.49F * (link.left + link.right)),
                                islands.of_node(link.to),
                                piece * link.width * appeal});
        }
        area_ += link.length * link.width;
    }
}

void Patches::add_areas(const Graph& graph, const Surface& surface, const Islands& islands) {
    constexpr double most_patches = 20'000;
    // A square metre of park or square draws fewer people than one of pavement.
    constexpr double appeal = 0.3;
    const Polygons& areas = surface.open().areas();
    double covered = 0;
    for (Index area = 0; area < areas.count(); ++area)
        covered += areas.box(area).size().x * areas.box(area).size().y;
    const double size = std::max(0.4, std::sqrt(covered / most_patches));
    const auto half = static_cast<float>(size / 2);
    for (Index area = 0; area < areas.count(); ++area) {
        const Box& box = areas.box(area);
        const auto cell_of = [&](double coordinate) {
            return static_cast<int>(std::floor(coordinate / size));
        };
        for (int row = cell_of(box.low.y); row <= cell_of(box.high.y); ++row) {
            for (int column = cell_of(box.low.x); column <= cell_of(box.high.x); ++column) {
                const Point centre{(column + 0.5) * size, (row + 0.5) * size};
                if (areas.find(centre, areas.layer(area)) != area) continue;
                if (!surface.buildings().contains(centre, areas.layer(area))) area_ += size * size;
                const auto spot = surface.spot_at(centre, areas.layer(area));
                if (!spot) continue;
                // Whoever stops by a wall may be stopping in a doorway.
                const bool is_by_wall = surface.footing_by_walls(centre, spot->layer).depth < 0.6;
                patches_.push_back({*spot,
                                    {half, 0},
                                    {0, half},
                                    islands.of(*spot, graph, surface),
                                    static_cast<float>(size * size * appeal * (is_by_wall ? 0.05 : 1))});
            }
        }
    }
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
    auto spot = surface.spot_at(point, patch.centre.layer);
    if (!spot) return patch.centre;
    spot->height = patch.centre.height;
    const bool is_cut_off =
        patch.centre.region != no_index && !surface.is_clear({to_point(patch.centre.at), point}, spot->layer);
    return is_cut_off ? patch.centre : *spot;
}

double Patches::size_of(Index island) const {
    const auto own = std::ranges::equal_range(patches_, island, {}, &Patch::island);
    return patches_.empty() ? 0
                            : weight_before_[own.end() - patches_.begin()] -
                                  weight_before_[own.begin() - patches_.begin()];
}

Spot Patches::nearest_on(Index island, const Surface& surface, Point point) const {
    const auto nearest_in = [&](const Patch& patch) {
        const Point centre = to_point(patch.centre.at);
        return Segment{centre - to_point(patch.along), centre + to_point(patch.along)}.nearest(point);
    };
    const Patch& patch =
        *std::ranges::min_element(std::ranges::equal_range(patches_, island, {}, &Patch::island), {},
                                  [&](const Patch& each) { return distance(nearest_in(each), point); });
    if (patch.centre.strip == no_index) return patch.centre;
    return surface.spot_at(nearest_in(patch), patch.centre.layer).value_or(patch.centre);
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
