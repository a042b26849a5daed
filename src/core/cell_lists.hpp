#pragma once

#include <array>
#include <span>
#include <vector>

#include "id_index.hpp"

namespace townsfolk {

/// Things that seldom move, listed by square cell and by a topic of the user's. Each list is in order of
/// number, so it does not depend on the order in which things were added.
class CellLists {
public:
    /// All that a search needs in order to pass a thing over without looking it up.
    struct Listing {
        Index item = 0;
        Fixed at;
        /// It is listed in every cell within this many metres.
        float reach = 0;
        /// The user's own.
        std::uint32_t marks = 0;
    };

    /// A cell's side is 2 to the `shift` in fixed-point units; at least 2 m.
    explicit CellLists(int shift) : shift_(shift) {}

    void add(Index topic, const Listing& listing) {
        for_each_cell(topic, listing.at, listing.reach, [&](std::uint64_t key, Index cell) {
            if (tile_index_.find(key) == no_index) {
                if (tiles_used_ == tiles_.size()) tiles_.emplace_back();
                tile_index_.set(key, tiles_used_++);
            }
            Tile& tile = tiles_[tile_index_.find(key)];
            const std::span<const Listing> list = tile.list(cell);
            const auto place =
                std::ranges::upper_bound(list, listing.item, {}, &Listing::item) - list.begin();
            tile.listings.insert(tile.listings.begin() + tile.starts[cell] + place, listing);
            for (Index& start : std::span(tile.starts).subspan(cell + 1)) ++start;
        });
    }

    void remove(Index topic, const Listing& listing) {
        for_each_cell(topic, listing.at, listing.reach, [&](std::uint64_t key, Index cell) {
            const std::span<const Listing> list = list_of(key, cell);
            const auto found = std::ranges::find(list, listing.item, &Listing::item);
            if (found == list.end()) return;
            Tile& tile = tiles_[tile_index_.find(key)];
            tile.listings.erase(tile.listings.begin() + tile.starts[cell] + (found - list.begin()));
            for (Index& start : std::span(tile.starts).subspan(cell + 1)) --start;
        });
    }

    /// Visits what is listed in the cells within `reach` metres, once for each such cell that it is in.
    template <class Visit>
    void for_each(Index topic, Fixed centre, float reach, const Visit& visit) const {
        for_each_cell(topic, centre, reach, [&](std::uint64_t key, Index cell) {
            for (const Listing& listing : list_of(key, cell)) visit(listing);
        });
    }

    /// What is listed in the cell of a point.
    [[nodiscard]] std::span<const Listing> at(Index topic, Fixed point) const {
        std::span<const Listing> list;
        for_each_cell(topic, point, 0, [&](std::uint64_t key, Index cell) { list = list_of(key, cell); });
        return list;
    }

    /// So that so many more listings in each tile, and so many more tiles, take no new memory.
    void leave_room(std::size_t listings, Index tiles) {
        tiles_.resize(tiles_used_ + tiles);
        tile_index_.reserve(tiles_.size());
        for (Tile& tile : tiles_) tile.listings.reserve(tile.listings.size() + listings);
    }

    void clear() { *this = CellLists(shift_); }

private:
    /// Eight cells by eight, kept together, so that a search's memory does not depend on what lies far off.
    struct Tile {
        std::vector<Listing> listings;
        std::array<Index, 65> starts{};

        [[nodiscard]] std::span<const Listing> list(Index cell) const {
            return {listings.data() + starts[cell], listings.data() + starts[cell + 1]};
        }
    };

    [[nodiscard]] std::span<const Listing> list_of(std::uint64_t key, Index cell) const {
        const Index tile = tile_index_.find(key);
        return tile == no_index ? std::span<const Listing>{} : tiles_[tile].list(cell);
    }

    /// Visits each cell as its tile's key and its number in the tile.
    template <class Visit>
    void for_each_cell(Index topic, Fixed centre, float reach, const Visit& visit) const {
        const auto span = static_cast<std::int32_t>(reach * fixed_per_metre);
        const auto tile_of = [](int cell) { return static_cast<std::uint64_t>(cell >> 3) & 0x3ffffU; };
        for (int row = (centre.y - span) >> shift_; row <= (centre.y + span) >> shift_; ++row) {
            for (int column = (centre.x - span) >> shift_; column <= (centre.x + span) >> shift_; ++column) {
                visit((std::uint64_t{topic} << 36U) | (tile_of(row) << 18U) | tile_of(column),
                      static_cast<Index>(8 * (row & 7) + (column & 7)));
            }
        }
    }

    int shift_;
    std::vector<Tile> tiles_;
    Index tiles_used_ = 0;
    IdIndex tile_index_;
};

}  // namespace townsfolk
