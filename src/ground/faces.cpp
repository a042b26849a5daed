#include "faces.hpp"
#include <algorithm>
#include <map>
#include <set>

namespace townsfolk {
namespace {

/// Delaunay's triangles within an area's rings, which are the least thin, and so have the gentlest slopes.
/// Each open side takes the corner in view that sees it at the widest angle.
class Triangulator {
public:
    explicit Triangulator(const Area& area) : area_(area) {
        add_ring(area.outline, false);
        for (const Ring& hole : area.holes) add_ring(hole, true);
    }

    void add_to(std::vector<Face>& faces) && {
        // Rounding could otherwise keep it going.
        for (std::size_t left = 3 * corners_.size(); !open_.empty() && left > 0; --left) {
            const auto [from, to] = *open_.begin();
            open_.erase(open_.begin());
            const Index apex = apex_for(from, to);
            if (apex == no_index) continue;
            faces.push_back({{corners_[from], corners_[to], corners_[apex]},
                             area_.layer,
                             static_cast<float>(edge_margin)});
            open_side(from, apex);
            open_side(apex, to);
        }
    }

private:
    void open_side(Index from, Index to) {
        if (from != to && open_.erase({to, from}) == 0) open_.emplace(from, to);
    }

    void add_ring(const Ring& ring, bool is_hole) {
        std::vector<Index> numbers;
        for (const Point point : ring) {
            const auto [known, is_new] = number_at_.try_emplace({point.x, point.y}, count_of(corners_));
            if (is_new) corners_.push_back({point, area_.heights.empty() ? 0 : area_.heights[points_taken_]});
            numbers.push_back(known->second);
            ++points_taken_;
        }
        if ((signed_area(ring) < 0) != is_hole) std::ranges::reverse(numbers);
        for (std::size_t i = 0; i < numbers.size(); ++i)
            open_side(numbers[i], numbers[(i + 1) % numbers.size()]);
    }

    [[nodiscard]] bool is_in_view(Index corner, Point from) const {
        return std::ranges::none_of(open_, [&](const auto& side) {
            return side.first != corner && side.second != corner &&
                   come_within({from, corners_[corner].at},
                               {corners_[side.first].at, corners_[side.second].at}, 0);
        });
    }

    [[nodiscard]] Index apex_for(Index from, Index to) const {
        const Segment side{corners_[from].at, corners_[to].at};
        // By the cotangent of the angle.
        std::vector<std::pair<double, Index>> candidates;
        for (const auto& [corner, next] : open_) {
            const Point one = side.from - corners_[corner].at;
            const Point other = side.to - corners_[corner].at;
            if (cross(one, other) > 1e-9)
                candidates.emplace_back(dot(one, other) / cross(one, other), corner);
        }
        while (!candidates.empty()) {
            const auto widest = std::ranges::min_element(candidates);
            if (is_in_view(widest->second, side.at(0.5))) return widest->second;
            candidates.erase(widest);
        }
        return no_index;
    }

    const Area& area_;
    std::vector<MeshVertex> corners_;
    std::map<std::pair<double, double>, Index> number_at_;
    std::size_t points_taken_ = 0;
    /// The sides that still lack a triangle on their left.
    std::set<std::pair<Index, Index>> open_;
};

}  // namespace

TriangleGround triangles_of(const LevelMesh& mesh, std::span<const Area> areas) {
    constexpr double least_margin = 0.03;
    const auto margin = static_cast<float>(std::max(least_margin, edge_margin - mesh.shrunk_by));
    std::vector<Face> faces;
    for (std::size_t i = 0; i < mesh.triangles.size(); i += 3)
        faces.push_back({{mesh.vertices[mesh.triangles[i]], mesh.vertices[mesh.triangles[i + 1]],
                          mesh.vertices[mesh.triangles[i + 2]]},
                         0,
                         margin});
    for (const Area& area : areas) Triangulator(area).add_to(faces);
    // A wall leaves a gap of twice the radius in a shrunk mesh, so what is far narrower is a crack.
    return {std::move(faces), mesh.triangles.empty() ? 0.02 : std::clamp(mesh.shrunk_by / 2, 0.06, 0.25)};
}

}  // namespace townsfolk
