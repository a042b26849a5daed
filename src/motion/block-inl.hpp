// Included once for each of Highway's instruction sets, so it has their kind of guard.
#if defined(TOWNSFOLK_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOWNSFOLK_BLOCK_INL
#undef TOWNSFOLK_BLOCK_INL
#else
#define TOWNSFOLK_BLOCK_INL
#endif

#include <hwy/highway.h>

#include <array>

#include "neighbours.hpp"

HWY_BEFORE_NAMESPACE();
namespace townsfolk::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, Neighbours::padding>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
using Mask = hn::Mask<FloatTag>;

HWY_INLINE Floats all(float value) {
    return hn::Set(FloatTag(), value);
}

HWY_INLINE Floats zero() {
    return hn::Zero(FloatTag());
}

/// One vector of the plane in each lane.
struct Vectors {
    Floats x;
    Floats y;
};

HWY_INLINE Vectors operator+(Vectors a, Vectors b) {
    return {a.x + b.x, a.y + b.y};
}

HWY_INLINE Vectors operator-(Vectors a, Vectors b) {
    return {a.x - b.x, a.y - b.y};
}

HWY_INLINE Vectors operator*(Vectors a, Floats factor) {
    return {a.x * factor, a.y * factor};
}

HWY_INLINE Floats dot(Vectors a, Vectors b) {
    return a.x * b.x + a.y * b.y;
}

HWY_INLINE Floats cross(Vectors a, Vectors b) {
    return a.x * b.y - a.y * b.x;
}

HWY_INLINE Vectors at_most(Vectors vector, Floats longest) {
    return vector * hn::Min(all(1), longest / hn::Sqrt(dot(vector, vector) + all(1e-12F)));
}

HWY_INLINE Vectors choose(Mask first, Vectors a, Vectors b) {
    return {hn::IfThenElse(first, a.x, b.x), hn::IfThenElse(first, a.y, b.y)};
}

HWY_INLINE Vectors loaded(const std::vector<float>& x, const std::vector<float>& y, Index first) {
    return {hn::LoadU(FloatTag(), &x[first]), hn::LoadU(FloatTag(), &y[first])};
}

HWY_INLINE Vectors unpacked(const std::vector<std::int32_t>& pairs, Index first) {
    const Ints both = hn::LoadU(IntTag(), &pairs[first]);
    return {hn::ConvertTo(FloatTag(), hn::ShiftRight<16>(both)),
            hn::ConvertTo(FloatTag(), hn::ShiftRight<16>(hn::ShiftLeft<16>(both)))};
}

HWY_INLINE float give_of(std::int32_t traits) {
    return static_cast<float>((traits >> Neighbours::give_shift) & 127);
}

HWY_INLINE Floats give_of(Ints traits) {
    return hn::ConvertTo(FloatTag(), hn::And(hn::ShiftRight<Neighbours::give_shift>(traits), hn::Set(IntTag(), 127)));
}

HWY_INLINE Mask stands(Ints traits) {
    return hn::RebindMask(FloatTag(), hn::Lt(traits, hn::Zero(IntTag())));
}

/// As many people as a vector has lanes, next to each other in one band. Each neighbour of any of them
/// is shown to all lanes at once, which needs no gathering and no sums across lanes.
struct Block {
    Ints x;
    Ints y;
    Ints traits;
    /// None in the lanes that are not in use.
    Ints layers;
    Index first = 0;
    Index count = 0;
    Index band = 0;
    /// Where to start looking in the band to the south, this one and the one to the north.
    std::array<Index, 3> cursors{};

    HWY_INLINE void load(const Neighbours& people, Index from, Index last) {
        first = from;
        if (const Index new_band = people.band_of(first); new_band != band) {
            band = new_band;
            for (Index row = 0; row < 3; ++row) {
                cursors[row] = people.first_from(band + row - 1, people.x[first] - people.disorder - (1 << Neighbours::band_shift));
            }
        }
        count = std::min({static_cast<Index>(hn::Lanes(FloatTag())), last - first, people.band_starts[band + 1] - first});
        x = hn::LoadU(IntTag(), &people.x[first]);
        y = hn::LoadU(IntTag(), &people.y[first]);
        traits = hn::LoadU(IntTag(), &people.traits[first]);
        layers = hn::IfThenElseZero(hn::FirstN(IntTag(), count), hn::And(traits, hn::Set(IntTag(), Neighbours::layer_bits)));
    }

    [[nodiscard]] HWY_INLINE Vectors way_to(const Neighbours& people, Index other) const {
        return {hn::ConvertTo(FloatTag(), hn::Set(IntTag(), people.x[other]) - x),
                hn::ConvertTo(FloatTag(), hn::Set(IntTag(), people.y[other]) - y)};
    }

    /// A lane's own person is at distance 0, and so is left out.
    [[nodiscard]] HWY_INLINE Mask is_near(const Neighbours& people, Index other, Vectors way, float reach) const {
        const Floats squared = dot(way, way);
        const Ints shared = hn::And(layers, hn::Set(IntTag(), people.traits[other]));
        return hn::And(hn::And(hn::Lt(squared, all(square(reach * fixed_per_metre))), hn::Gt(squared, zero())),
                       hn::RebindMask(FloatTag(), hn::Gt(shared, hn::Zero(IntTag()))));
    }

    /// Calls `visit(other, metres to it, lanes that it is within reach of)`, in the order of the arrays.
    template <class Visit>
    HWY_INLINE void for_each_neighbour(const Neighbours& people, float reach, Visit&& visit) {
        const std::int32_t span = static_cast<std::int32_t>(reach * fixed_per_metre) + 2 * people.disorder;
        const std::int32_t east = people.x[first + count - 1] + span;
        // Listing first keeps the test free of a branch that could not be predicted.
        std::array<Index, 128> listed;  // NOLINT(*-member-init): written before it is read
        Index size = 0;
        const auto flush = [&]() HWY_ATTR {
            for (Index i = 0; i < size; ++i) {
                const Vectors way = way_to(people, listed[i]);
                visit(listed[i], way * all(metres_per_fixed), is_near(people, listed[i], way, reach));
            }
            size = 0;
        };
        for (Index row = 0; row < 3;) {
            const Index end = people.band_starts[band + row];
            Index other = cursors[row];
            for (; other < end && people.x[other] <= east && size < listed.size(); ++other) {
                listed[size] = other;
                size += hn::AllFalse(FloatTag(), is_near(people, other, way_to(people, other), reach)) ? 0 : 1;
            }
            const bool is_full = size == listed.size();
            if (!is_full) {
                // The next block starts where this one ends, so it need only look back a little.
                const Index start = people.band_starts[band + row - 1];
                while (other > start && people.x[other - 1] >= east - 2 * span) --other;
            }
            cursors[row] = other;
            row += is_full ? 0 : 1;
            if (is_full || row == 3) flush();
        }
    }

    HWY_INLINE void store(Floats values, std::vector<float>& into) const {
        // Adding zero clears the sign of a zero, on which Min and Max differ between instruction sets.
        if (count == hn::Lanes(FloatTag())) return hn::StoreU(values + zero(), FloatTag(), &into[first]);
        std::array<float, Neighbours::padding> lanes{};
        hn::StoreU(values + zero(), FloatTag(), lanes.data());
        std::copy_n(lanes.begin(), count, &into[first]);
    }

    HWY_INLINE void store(Vectors values, std::vector<float>& into_x, std::vector<float>& into_y) const {
        store(values.x, into_x);
        store(values.y, into_y);
    }

    HWY_INLINE void store_flags(Floats flags, std::vector<std::uint8_t>& into) const {
        std::array<std::uint8_t, Neighbours::padding> lanes{};
        const hn::Rebind<std::uint8_t, FloatTag> bytes;
        hn::StoreU(hn::DemoteTo(bytes, hn::ConvertTo(IntTag(), flags)), bytes, lanes.data());
        std::copy_n(lanes.begin(), count, &into[first]);
    }
};

}  // namespace townsfolk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
