#pragma once

#include <array>
#include <span>
#include <vector>

#include "grid_cells.hpp"
#include "layers.hpp"
#include "open_ground.hpp"

namespace townsfolk {

/// One record for each square of 4 m that is near an edge of the ground, with all that finding a footing
/// there reads.
class EdgeCells {
public:
    enum class Kind : std::uint8_t { strip, rim, wall };

    struct Contents {
        /// Numbers of path edges, of rims and of buildings' sides.
        std::span<const Index> strips, rims, walls;
        /// Whether it is known which layers' areas hold the whole square, and no others any of it.
        bool knows_areas = false;
        LayerSet areas = 0;
    };

    /// In order of kind, and then of number. It will be found from anywhere within `reach` of `line`.
    void add(Kind kind, Index number, const Segment& line, double reach);
    /// Call once, after the last `add`.
    void finish(const OpenGround& open);

    [[nodiscard]] Contents at(Point point) const {
        const Record& record = records_[place_of(key_of(cells_.cell_at(point)))];
        const Index* const strips = items_.data() + record.first;
        const Index* const rims = strips + record.counts[0];
        const Index* const walls = rims + record.counts[1];
        return {
            {strips, rims}, {rims, walls}, {walls, record.counts[2]}, record.areas != unknown, record.areas};
    }
    /// Starts to fetch the record from memory.
    void prefetch_at(Point point) const { prefetch(&records_[home_of(key_of(cells_.cell_at(point)))]); }

private:
    static constexpr LayerSet unknown = ~LayerSet{0};

    struct Record {
        /// 0 if it is not in use.
        std::uint32_t key = 0;
        Index first = 0;
        std::array<Index, 3> counts{};
        LayerSet areas = unknown;
    };
    struct Pending {
        std::uint32_t key;
        Index number;
    };

    /// The world is less than 65,000 squares across.
    static std::uint32_t key_of(GridCells::Cell cell) {
        return (static_cast<std::uint32_t>(cell.y + 0x8000) << 16U) |
               static_cast<std::uint16_t>(cell.x + 0x8000);
    }
    [[nodiscard]] std::size_t home_of(std::uint32_t key) const {
        return static_cast<std::size_t>((std::uint64_t{key * 0x9e3779b1U} * records_.size()) >> 32U);
    }
    /// Its record, or the free one that it would take.
    [[nodiscard]] std::size_t place_of(std::uint32_t key) const {
        std::size_t place = home_of(key);
        while (records_[place].key != key && records_[place].key != 0)
            place = place + 1 == records_.size() ? 0 : place + 1;
        return place;
    }
    Record& record_for(std::uint32_t key);

    GridCells cells_{4};
    std::vector<Record> records_{1};
    std::size_t used_ = 0;
    std::vector<Index> items_;
    std::vector<Pending> pending_;
};

}  // namespace townsfolk
