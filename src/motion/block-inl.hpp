// Included once for each of Highway's instruction sets, so it has their kind of guard.
#if defined(TOWNSFOLK_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOWNSFOLK_BLOCK_INL
#undef TOWNSFOLK_BLOCK_INL
#else
#define TOWNSFOLK_BLOCK_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <utility>

#include "lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace townsfolk::HWY_NAMESPACE {

/// Whether a masked load or store leaves the other lanes' memory alone, and is quick.
inline constexpr bool has_masked_memory = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3;

HWY_INLINE float give_of(std::int32_t traits) {
    return static_cast<float>((traits >> Neighbours::give_shift) & 127);
}

HWY_INLINE Floats give_of(Ints traits) {
    return hn::ConvertTo(FloatTag(),
                         hn::And(hn::ShiftRight<Neighbours::give_shift>(traits), hn::Set(IntTag(), 127)));
}

HWY_INLINE Mask stands(Ints traits) {
    return hn::RebindMask(FloatTag(), hn::Lt(traits, hn::Zero(IntTag())));
}

/// The arrays that a search reads, held where no store can seem to change them.
struct Columns {
    explicit Columns(const Neighbours& people)
        : x(people.x.data()), y(people.y.data()), traits(people.traits.data()), z(people.z.data()) {}

    const std::int32_t* x;
    const std::int32_t* y;
    const std::int32_t* traits;
    const float* z;
};

/// Some neighbours of a block, in the order of the arrays, with the way to each from every lane in metres.
/// In a lane that it is out of reach of, a neighbour is so far away that it adds nothing to any sum.
struct Sightings {  // NOLINT(*-member-init): the arrays are written before they are read
    static constexpr Index capacity = 64;
    static constexpr float far = 1e4F;

    std::array<StoredFloats, capacity> x;
    std::array<StoredFloats, capacity> y;
    std::array<Index, capacity> item;
    Index count = 0;

    [[nodiscard]] HWY_INLINE Vectors way(Index i) const { return {x[i].get(), y[i].get()}; }
};

/// As many people as a vector has lanes, next to each other in one band. Each neighbour of any of them
/// is shown to all lanes at once, which needs no gathering and no sums across lanes.
template <bool HasStoreys>
struct Block {
    Ints x;
    Ints y;
    Ints traits;
    /// None in the lanes that are not in use.
    Ints layers;
    Floats z;
    Index first = 0;
    Index count = 0;
    Index band = 0;
    /// Where to start looking in the band to the south, this one and the one to the north, of `cursor_band`.
    std::array<Index, 3> cursors{};
    Index cursor_band = 0;
    /// The block that the cursors were left for, and how far they look back.
    Index cursor_first = 0;
    std::int32_t cursor_span = 0;

    HWY_INLINE void load(const Neighbours& people, Index from, Index last) {
        first = from;
        band = people.band_of(first);
        count = std::min(
            {static_cast<Index>(hn::Lanes(FloatTag())), last - first, people.band_starts[band + 1] - first});
        x = hn::LoadU(IntTag(), &people.x[first]);
        y = hn::LoadU(IntTag(), &people.y[first]);
        traits = hn::LoadU(IntTag(), &people.traits[first]);
        z = HasStoreys ? hn::LoadU(FloatTag(), &people.z[first]) : zero();
        layers = hn::IfThenElseZero(hn::FirstN(IntTag(), count),
                                    hn::And(traits, hn::Set(IntTag(), Neighbours::layer_bits)));
    }

    /// For work that looks at no neighbour.
    HWY_INLINE void load_across_bands(const Neighbours& people, Index from, Index last) {
        first = from;
        count = std::min(static_cast<Index>(hn::Lanes(FloatTag())), last - first);
        traits = hn::LoadU(IntTag(), &people.traits[first]);
    }

    /// Writes the way to `other` at `place`. Returns 1 if it is within reach of any lane, or else 0.
    HWY_INLINE Index sight(Sightings& seen, Index place, const Columns& others, Index other,
                           float reach) const {
        const Vectors way = Vectors{hn::ConvertTo(FloatTag(), hn::Set(IntTag(), others.x[other]) - x),
                                    hn::ConvertTo(FloatTag(), hn::Set(IntTag(), others.y[other]) - y)} *
                            all(metres_per_fixed);
        const Floats squared = dot(way, way);
        const Ints shared = hn::And(layers, hn::Set(IntTag(), others.traits[other]));
        // A lane's own person is at distance 0, and so is left out.
        Mask is_near = hn::And(hn::And(hn::Lt(squared, all(square(reach))), hn::Gt(squared, zero())),
                               hn::RebindMask(FloatTag(), hn::Gt(shared, hn::Zero(IntTag()))));
        if constexpr (HasStoreys)
            is_near = hn::And(is_near, hn::Lt(hn::Abs(z - all(others.z[other])), all(body_height)));
        seen.x[place].set(hn::IfThenElse(is_near, way.x, all(Sightings::far)));
        seen.y[place].set(way.y);
        seen.item[place] = other;
        return hn::AllFalse(FloatTag(), is_near) ? 0 : 1;
    }

    /// Calls `visit(sightings)` as often as it takes to show everybody within `reach` metres.
    template <class Visit>
    HWY_INLINE void search(const Neighbours& people, float reach, const Visit& visit) {
        const std::int32_t span = static_cast<std::int32_t>(reach * fixed_per_metre) + 2 * people.disorder;
        const Columns others(people);
        if (cursor_band != band || cursor_first != first || cursor_span < span) {
            for (Index row = 0; row < 3; ++row)
                cursors[row] = people.first_from(band + row - 1, others.x[first] - span + people.disorder);
        }
        cursor_band = band;
        cursor_span = span;
        cursor_first = first + count;
        const std::int32_t east = others.x[first + count - 1] + span;
        // Listing first keeps the test of reach free of a branch that could not be predicted.
        Sightings seen;
        Index size = 0;
        for (Index row = 0; row < 3;) {
            const Index end = people.band_starts[band + row];
            Index other = cursors[row];
            for (; other < end && others.x[other] <= east && size < Sightings::capacity; ++other) {
                size += sight(seen, size, others, other, reach);
            }
            const bool is_full = size == Sightings::capacity;
            if (!is_full) {
                // The next block starts where this one ends, so it need only look back a little.
                const Index start = people.band_starts[band + row - 1];
                while (other > start && others.x[other - 1] >= east - 2 * span) --other;
            }
            cursors[row] = other;
            row += is_full ? 0 : 1;
            if (is_full || row == 3) {
                seen.count = std::exchange(size, 0);
                visit(seen);
            }
        }
    }

    /// Reads no item beyond the block's, which another thread may be writing.
    [[nodiscard]] HWY_INLINE Vectors own(const std::vector<float>& from_x,
                                         const std::vector<float>& from_y) const {
        if constexpr (has_masked_memory) {
            const Mask used = hn::FirstN(FloatTag(), count);
            return {hn::MaskedLoad(used, FloatTag(), &from_x[first]),
                    hn::MaskedLoad(used, FloatTag(), &from_y[first])};
        }
        if (count == hn::Lanes(FloatTag())) return loaded(from_x, from_y, first);
        std::array<std::array<float, Neighbours::padding>, 2> lanes{};
        std::copy_n(&from_x[first], count, lanes[0].begin());
        std::copy_n(&from_y[first], count, lanes[1].begin());
        return {hn::LoadU(FloatTag(), lanes[0].data()), hn::LoadU(FloatTag(), lanes[1].data())};
    }

    HWY_INLINE void store(Floats values, std::vector<float>& into) const {
        // Adding zero clears the sign of a zero, on which Min and Max differ between instruction sets.
        if constexpr (has_masked_memory)
            return hn::BlendedStore(values + zero(), hn::FirstN(FloatTag(), count), FloatTag(), &into[first]);
        if (count == hn::Lanes(FloatTag())) return hn::StoreU(values + zero(), FloatTag(), &into[first]);
        std::array<float, Neighbours::padding> lanes{};
        hn::StoreU(values + zero(), FloatTag(), lanes.data());
        std::copy_n(lanes.begin(), count, &into[first]);
    }

    HWY_INLINE void store(Vectors values, std::vector<float>& into_x, std::vector<float>& into_y) const {
        store(values.x, into_x);
        store(values.y, into_y);
    }

    [[nodiscard]] HWY_INLINE bool has_any(const std::vector<std::uint8_t>& flags) const {
        const auto own_flags =
            hn::PromoteTo(IntTag(), hn::LoadU(hn::Rebind<std::uint8_t, IntTag>(), &flags[first]));
        return !hn::AllFalse(IntTag(),
                             hn::And(hn::FirstN(IntTag(), count), hn::Gt(own_flags, hn::Zero(IntTag()))));
    }

    HWY_INLINE void store_flags(Floats flags, std::vector<std::uint8_t>& into) const {
        const hn::Rebind<std::uint8_t, FloatTag> bytes;
        const auto values = hn::DemoteTo(bytes, hn::ConvertTo(IntTag(), flags));
        if constexpr (has_masked_memory)
            return hn::BlendedStore(values, hn::FirstN(bytes, count), bytes, &into[first]);
        if (count == hn::Lanes(FloatTag())) return hn::StoreU(values, bytes, &into[first]);
        std::array<std::uint8_t, Neighbours::padding> lanes{};
        hn::StoreU(values, bytes, lanes.data());
        std::copy_n(lanes.begin(), count, &into[first]);
    }
};

/// A block's part of `Neighbours::close`: the number of entries plus one, then their distances from the
/// block's first item. A first value of 0 says that the list is not known, as when it did not fit.
class CloseList {
public:
    HWY_INLINE CloseList(Neighbours& people, const auto& block)
        : slots_(&people.close[std::size_t{block.first} * Neighbours::close_slots]),
          room_(block.count * Neighbours::close_slots),
          origin_(block.first) {}

    HWY_INLINE void add(const Sightings& seen, float reach) {
        if (seen.count == 0) return;
        const auto fits = [&](Index item) { return item - origin_ + 0x8000U <= 0xffffU; };
        if (!fits(seen.item[0]) || !fits(seen.item[seen.count - 1])) used_ = room_;
        for (Index i = 0; i < seen.count && used_ < room_; ++i) {
            slots_[used_] = static_cast<std::int16_t>(seen.item[i] - origin_);
            used_ +=
                hn::AllFalse(FloatTag(), hn::Lt(dot(seen.way(i), seen.way(i)), all(square(reach)))) ? 0 : 1;
        }
    }

    HWY_INLINE void finish() { slots_[0] = static_cast<std::int16_t>(used_ < room_ ? used_ : 0); }

    /// False if the list is known, and no flag is set for anybody on it.
    [[nodiscard]] HWY_INLINE bool may_have_any(const std::vector<std::uint8_t>& flags) const {
        unsigned any = slots_[0] == 0 ? 1 : 0;
        for (Index i = 1; i < static_cast<Index>(slots_[0]); ++i)
            any |= flags[origin_ + static_cast<Index>(slots_[i])];
        return any != 0;
    }

    /// Shows the same as a search would, if the list is known.
    template <class Block, class Visit>
    [[nodiscard]] HWY_INLINE bool recall(const Neighbours& people, const Block& block, float reach,
                                         const Visit& visit) const {
        static_assert(Neighbours::padding * Neighbours::close_slots <= Sightings::capacity);
        if (slots_[0] == 0) return false;
        const Columns others(people);
        Sightings seen;
        seen.count = static_cast<Index>(slots_[0]) - 1;
        for (Index i = 0; i < seen.count; ++i)
            block.sight(seen, i, others, origin_ + static_cast<Index>(slots_[i + 1]), reach);
        visit(seen);
        return true;
    }

private:
    std::int16_t* slots_;
    Index room_;
    Index origin_;
    Index used_ = 1;
};

}  // namespace townsfolk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
