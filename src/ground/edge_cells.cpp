#include "edge_cells.hpp"

#include <utility>

namespace townsfolk {

EdgeCells::Record& EdgeCells::record_for(std::uint32_t key) {
    if (3 * (used_ + 1) > 2 * records_.size()) {
        for (const Record& record : std::exchange(records_, std::vector<Record>(3 * used_ + 16))) {
            if (record.key != 0) records_[place_of(record.key)] = record;
        }
    }
    Record& record = records_[place_of(key)];
    if (std::exchange(record.key, key) == 0) ++used_;
    return record;
}

void EdgeCells::add(Kind kind, Index number, const Segment& line, double reach) {
    cells_.for_each_along(line, reach, [&](GridCells::Cell cell) {
        ++record_for(key_of(cell)).counts[static_cast<std::size_t>(kind)];
        pending_.push_back({key_of(cell), number});
    });
}

void EdgeCells::finish(const OpenGround& open) {
    std::vector<int> layers;
    for (Index area = 0; area < open.areas().count(); ++area) {
        if (std::ranges::count(layers, open.areas().layer(area)) == 0)
            layers.push_back(open.areas().layer(area));
    }
    Index end = 0;
    for (Record& record : records_) {
        end += record.counts[0] + record.counts[1] + record.counts[2];
        record.first = end;
        if (record.key == 0 || record.counts[1] > 0 || !open.triangles().empty()) continue;
        const Point centre = cells_.centre_of(
            {static_cast<int>(record.key & 0xffffU) - 0x8000, static_cast<int>(record.key >> 16U) - 0x8000});
        record.areas = 0;
        for (const int layer : layers) {
            // A round number may lie on the crack between two areas.
            if (open.at(centre + Point{0.37, 0.11}, {layer}) || open.at(centre - Point{0.13, 0.41}, {layer}))
                record.areas |= layer_bit(layer);
        }
    }
    items_.resize(end);
    for (; !pending_.empty(); pending_.pop_back())
        items_[--records_[place_of(pending_.back().key)].first] = pending_.back().number;
    pending_ = std::vector<Pending>();
}

}  // namespace townsfolk
