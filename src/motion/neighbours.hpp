#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "chunks.hpp"
#include "floors.hpp"
#include "indexes.hpp"
#include "intent.hpp"
#include "motion.hpp"
#include "walk.hpp"

namespace townsfolk {

/// A frozen copy of every body, in bands from south to north and from west to east in each, so that
/// people who are near each other are near in memory. It knows nothing of paths or areas.
struct Neighbours {
    static constexpr int band_shift = 15;
    /// The height of a band, in metres; nobody is looked for farther away.
    static constexpr float band_height = (1 << band_shift) * metres_per_fixed;
    /// Spare items at the end of each array, so that a whole vector can be loaded anywhere.
    static constexpr Index padding = 16;
    /// `traits` holds the layers, above them `Intent::give`, and in its sign whether the body stands.
    static constexpr int give_shift = 24;
    static constexpr std::int32_t layer_bits = (1 << give_shift) - 1;
    static constexpr Index close_slots = 3;
    /// Bodies are nudged by up to 2 mm in the copy, so that two on one point have a way to part.
    static constexpr std::int32_t nudge_range = 32;

    Index count = 0;
    std::int32_t south = 0;
    /// Within a band, x is in order only to within this much.
    std::int32_t disorder = 0;
    /// Has an empty band at each end, so every band in use has two neighbours.
    std::vector<Index> band_starts{0, 0, 0};

    std::vector<BodyIndex> who;
    std::vector<std::int32_t> x, y, traits, rail_normal, rail_room;
    /// The velocities now, and those wanted. Steering turns the second into those to take.
    std::vector<float> now_x, now_y, next_x, next_y;
    std::vector<std::uint8_t> meets_stander;
    /// Heights, where floors can lie over one another. Otherwise it is empty.
    std::vector<float> z;
    bool has_storeys = false;
    /// Each body's place in these arrays; `no_index` for one that came after the copy was made.
    std::vector<Index> rank;
    /// Who might touch whom, noted by the first pass to save the others a search. No result depends on it.
    std::vector<std::int16_t> close;
    /// Whose velocity the first round of keeping apart has changed, for the second in the same tick.
    std::vector<std::uint8_t> was_parted;

    void reserve(Index people);
    /// It leaves out those who are far from every focus.
    void sort(std::span<const Motion> motions, std::span<const Coast> coasts,
              const ParallelFor& parallel_for);
    /// `now` becomes a course: the velocity, bent towards the wanted one by the share `foresight`.
    void fill(std::span<const Motion> motions, std::span<const Intent> intents, float foresight,
              std::uint32_t cycle, const ParallelFor& parallel_for);

    [[nodiscard]] Index band_of(Index item) const {
        return 1 + static_cast<Index>((y[item] - south) >> band_shift);
    }

    /// The first item of the band that may be at or east of `west`.
    [[nodiscard]] Index first_from(Index band, std::int64_t west) const {
        Index first = band_starts[band];
        Index size = band_starts[band + 1] - first;
        if (size == 0) return first;
        // The number of steps does not depend on what they find.
        for (; size > 1; size -= size / 2)
            first += size / 2 * static_cast<Index>(x[first + size / 2] < west - disorder);
        return first + static_cast<Index>(x[first] < west - disorder);
    }

    /// Calls `visit(body, stands)` for those who were within `reach` metres of `centre` and on the floor of
    /// `beside`, and perhaps a few more.
    template <class Visit>
    void for_each_near(Fixed centre, const Motion& beside, float reach, Visit&& visit) const {
        for_each_item_near(centre, beside.layers, reach, [&](Index item) {
            if ((traits[item] & layer_bits) != 0 &&
                (!has_storeys || std::abs(z[item] - beside.height) < body_height))
                visit(who[item], traits[item] < 0);
        });
    }

    /// The same for those who stood.
    template <class Visit>
    void for_each_stander_near(Fixed centre, const Motion& beside, float reach, Visit&& visit) const {
        for_each_in_square(
            centre, reach,
            [&](std::int32_t own) {
                return (static_cast<LayerSet>(own) & beside.layers & static_cast<LayerSet>(own >> 31)) != 0;
            },
            [&](Index item) {
                if (!has_storeys || std::abs(z[item] - beside.height) < body_height) visit(who[item]);
            });
    }

    /// The same on every floor of some layers, with each one's place in these arrays.
    template <class Visit>
    void for_each_item_near(Fixed centre, LayerSet layers, float reach, Visit&& visit) const {
        // A body that is stepped over is on no layer.
        for_each_in_square(
            centre, reach,
            [&](std::int32_t own) {
                return (static_cast<LayerSet>(own) & layers) != 0 || (own & layer_bits) == 0;
            },
            visit);
    }

    [[nodiscard]] bool is_valid(Index people) const;
    [[nodiscard]] std::size_t bytes() const;

    template <class A>
    void archive(A& a) {
        a(count, south, disorder, band_starts, who, x, y, traits, rail_normal, rail_room, now_x, now_y,
          next_x, next_y, meets_stander, z, rank);
        close.resize(who.size() * close_slots);
        was_parted.resize(who.size());
    }

private:
    void for_each_in_square(Fixed centre, float reach, const auto& has_traits, auto&& visit) const {
        // In 64 bits, since a reach across the whole world does not fit in 32.
        const auto span = static_cast<std::int64_t>(reach * fixed_per_metre);
        const std::int64_t last = std::min<std::int64_t>(1 + ((centre.y + span - south) >> band_shift),
                                                         std::ssize(band_starts) - 2);
        // Listing first keeps the tests free of branches that could not be predicted.
        std::array<Index, 32> found;  // NOLINT(*-member-init): only what is written is read
        std::size_t size = 0;
        const auto show = [&] {
            for (const Index item : std::span(found).first(std::exchange(size, 0))) visit(item);
        };
        for (auto band = std::max<std::int64_t>(0, 1 + ((centre.y - span - south) >> band_shift));
             band <= last; ++band) {
            const Index end = band_starts[static_cast<Index>(band) + 1];
            for (Index item = first_from(static_cast<Index>(band), centre.x - span);
                 item < end && x[item] <= centre.x + span + disorder; ++item) {
                found[size] = item;
                size += static_cast<std::size_t>(has_traits(traits[item])) &
                        static_cast<std::size_t>(std::abs(y[item] - centre.y) <= span);
                if (size == found.size()) show();
            }
        }
        show();
    }

    /// What one chunk of bodies has to be sorted.
    struct Part {
        Index count = 0;
        Fixed low, high;
    };

    std::vector<Part> parts_;
    std::vector<Index> column_starts_;
};

}  // namespace townsfolk
