#include "enclosures.hpp"

namespace townsfolk::tiled {
namespace {

std::size_t corners_of(const Building& piece) {
    std::size_t count = piece.outline.size();
    for (const Ring& hole : piece.holes) count += hole.size();
    return count;
}

/// The share of its outline that is the edge of the map.
double openness_of(const Building& piece, const Polygons& floor) {
    double open = 0;
    double whole = 0;
    for (std::size_t index = 0; index < piece.outline.size(); ++index) {
        const Segment side = side_of(piece.outline, index);
        whole += side.length();
        if (floor.has_side_near({side.at(0.5), side.at(0.5)}, 0, 0.2)) open += side.length();
    }
    return open / whole;
}

}  // namespace

double area_of(const Building& piece) {
    double area = std::abs(signed_area(piece.outline));
    for (const Ring& hole : piece.holes) area -= std::abs(signed_area(hole));
    return area;
}

std::size_t main_enclosure(const std::vector<Building>& pieces, const Polygons& floor,
                           std::span<const Point> paint, std::span<const Point> markers) {
    const Polygons enclosures(pieces);
    const auto counts_of = [&](std::span<const Point> points) {
        std::vector<int> counts(pieces.size());
        for (const Point point : points) {
            if (const Index enclosure = enclosures.find(point, 0); enclosure != no_index) ++counts[enclosure];
        }
        return counts;
    };
    const std::vector<int> tiles = counts_of(paint);
    const std::vector<int> objects = counts_of(markers);
    const int most_painted = std::ranges::max(tiles);
    std::vector<std::tuple<int, int, double>> worths;
    for (std::size_t index = 0; index < pieces.size(); ++index)
        worths.emplace_back(10 * tiles[index] >= most_painted ? objects[index] : -1, tiles[index],
                            area_of(pieces[index]));
    const auto first = static_cast<std::size_t>(std::ranges::max_element(worths) - worths.begin());

    // Bare land that runs out to the edge gives way to a walled part in which more is built.
    std::size_t best = first;
    if (openness_of(pieces[first], floor) < 0.3) return best;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const bool is_rival = std::get<0>(worths[index]) == std::get<0>(worths[first]) &&
                              10 * std::get<2>(worths[index]) >= std::get<2>(worths[first]);
        if (is_rival && corners_of(pieces[index]) > corners_of(pieces[best]) &&
            openness_of(pieces[index], floor) < 0.1)
            best = index;
    }
    return best;
}

}  // namespace townsfolk::tiled
