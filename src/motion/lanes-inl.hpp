// Included once for each of Highway's instruction sets, so it has their kind of guard.
#if defined(TOWNSFOLK_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOWNSFOLK_LANES_INL
#undef TOWNSFOLK_LANES_INL
#else
#define TOWNSFOLK_LANES_INL
#endif

#include <hwy/highway.h>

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

/// 1 or 0, to count by without a branch.
HWY_INLINE Index any_of(Mask mask) {
    return static_cast<Index>(!hn::AllFalse(FloatTag(), mask));
}

/// For arrays that start unset. GCC for ARM cannot make the default constructor of anything that holds
/// `Floats`.
struct alignas(sizeof(Floats)) StoredFloats {
    std::array<float, sizeof(Floats) / sizeof(float)> lanes;

    HWY_INLINE void set(Floats values) { hn::Store(values, FloatTag(), lanes.data()); }
    [[nodiscard]] HWY_INLINE Floats get() const { return hn::Load(FloatTag(), lanes.data()); }
};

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

HWY_INLINE Vectors left_of(Vectors direction) {
    return {hn::Neg(direction.y), direction.x};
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

/// One item's vector in every lane.
HWY_INLINE Vectors repeated(const std::vector<float>& x, const std::vector<float>& y, Index item) {
    return {all(x[item]), all(y[item])};
}

HWY_INLINE Vectors unpacked(const std::vector<std::int32_t>& pairs, Index first) {
    const Ints both = hn::LoadU(IntTag(), &pairs[first]);
    return {hn::ConvertTo(FloatTag(), hn::ShiftRight<16>(both)),
            hn::ConvertTo(FloatTag(), hn::ShiftRight<16>(hn::ShiftLeft<16>(both)))};
}

}  // namespace townsfolk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
