#include "triangle_grid.hpp"

namespace townsfolk::mesh {

TriangleGrid::TriangleGrid(std::span<const Triangle> triangles, const Box& box) : low_(box.low) {
    const Point size{std::max(box.size().x, 1e-9), std::max(box.size().y, 1e-9)};
    const auto count = static_cast<double>(triangles.size());
    for (cell_size_ = std::max(size.x, size.y) / std::min(2 * std::sqrt(count + 1), 2000.0);;
         cell_size_ *= 2) {
        columns_ = static_cast<Index>(size.x / cell_size_) + 1;
        rows_ = static_cast<Index>(size.y / cell_size_) + 1;
        double entries = 0;
        for (const Triangle& triangle : triangles) {
            const Box part = triangle.bounds().plan();
            entries += (column_of(part.high.x) - column_of(part.low.x) + 1.0) *
                       (row_of(part.high.y) - row_of(part.low.y) + 1.0);
        }
        if (entries <= 6 * count + 100'000) break;
    }
    std::vector<Lists<Index>::Entry> entries;
    for (Index index = 0; index < triangles.size(); ++index) {
        any_cell(triangles[index].bounds().plan(), [&](Index cell) {
            entries.emplace_back(cell, index);
            return false;
        });
    }
    cells_ = Lists<Index>(columns_ * rows_, entries);
}

std::vector<Index> TriangleGrid::in(const Box& box) const {
    std::vector<Index> found;
    any_in(box, [&](Index index) {
        found.push_back(index);
        return false;
    });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

}  // namespace townsfolk::mesh
