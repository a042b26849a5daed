// Included once for each of Highway's instruction sets, so it has their kind of guard.
#if defined(TOWNSFOLK_RECORDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOWNSFOLK_RECORDS_INL
#undef TOWNSFOLK_RECORDS_INL
#else
#define TOWNSFOLK_RECORDS_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstring>

#include "body_list.hpp"
#include "lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace townsfolk::HWY_NAMESPACE {

static_assert(std::endian::native == std::endian::little, "fields of one word are taken apart by shifts");

inline constexpr Index lane_count = hn::MaxLanes(FloatTag());

// A `Motion` is read four words at a time, from these offsets.
inline constexpr std::size_t course_at = 0;
static_assert(offsetof(Motion, position) == course_at && offsetof(Motion, velocity) == course_at + 8);
inline constexpr std::size_t bearing_at = offsetof(Motion, facing);
static_assert(offsetof(Motion, turn) == bearing_at + 8 && offsetof(Motion, slack) == bearing_at + 10 &&
              offsetof(Motion, rise) == bearing_at + 12 && offsetof(Motion, grade) == bearing_at + 14 &&
              offsetof(Motion, is_uneven) == bearing_at + 15);
inline constexpr std::size_t rails_at = offsetof(Motion, rails);
inline constexpr std::size_t floor_at = rails_at + 8;
static_assert(offsetof(Motion, layers) == floor_at && offsetof(Motion, layer) == floor_at + 4 &&
              offsetof(Motion, moved) == floor_at + 5 && offsetof(Motion, meets_stander) == floor_at + 6 &&
              offsetof(Motion, is_in_flight) == floor_at + 7 && offsetof(Motion, height) == floor_at + 8);

HWY_INLINE Floats as_floats(Ints bits) {
    return hn::BitCast(FloatTag(), bits);
}

HWY_INLINE Ints as_ints(Floats values) {
    return hn::BitCast(IntTag(), values);
}

HWY_INLINE Ints all_ints(std::int32_t value) {
    return hn::Set(IntTag(), value);
}

HWY_INLINE Ints choose(Mask first, Ints a, Ints b) {
    return hn::IfThenElse(hn::RebindMask(IntTag(), first), a, b);
}

/// The places in a list from `first` on. Lanes beyond its end repeat the last, and so store the same again.
HWY_INLINE Ints places_from(Index first, Index size) {
    return hn::Min(hn::Iota(IntTag(), static_cast<std::int32_t>(first)),
                   all_ints(static_cast<std::int32_t>(size - 1)));
}

/// What is at those places of an array, which has room for a whole vector.
template <class Word>
HWY_INLINE Ints words_from(const Word* words, Index first, Index size) {
    static_assert(sizeof(Word) == 4);
    const auto* const ints = reinterpret_cast<const std::int32_t*>(words);
    return hn::IfThenElse(hn::FirstN(IntTag(), std::min(lane_count, size - first)),
                          hn::LoadU(IntTag(), ints + first), all_ints(ints[size - 1]));
}

HWY_INLINE Ints rows_from(const BodyList& list, Index first) {
    return words_from(list.rows(), first, list.size());
}

/// Of a signed byte in each lane's word.
template <int Byte>
HWY_INLINE Ints byte_in(Ints words) {
    return hn::ShiftRight<24>(hn::ShiftLeft<24 - 8 * Byte>(words));
}

HWY_INLINE Ints low_half_in(Ints words) {
    return hn::ShiftRight<16>(hn::ShiftLeft<16>(words));
}

/// Sixteen bytes of each lane's record, a vector for each word.
struct Words {
    Ints a, b, c, d;

    [[nodiscard]] HWY_INLINE Vectors first_pair() const { return {as_floats(a), as_floats(b)}; }
    [[nodiscard]] HWY_INLINE Vectors second_pair() const { return {as_floats(c), as_floats(d)}; }
};

/// Where each lane's record is: anywhere in a table.
template <class Record>
class Scattered {
public:
    HWY_INLINE explicit Scattered(Ints rows) {
        static_assert(sizeof(Record) % step == 0);
        hn::StoreU(rows * all_ints(sizeof(Record) / step), IntTag(), steps_.data());
        // Otherwise the compiler takes them out of the vector one by one, which is slower.
        HWY_FENCE;
    }
    [[nodiscard]] HWY_INLINE std::size_t bytes_to(std::size_t lane) const {
        return step * static_cast<std::uint32_t>(steps_[lane]);
    }

private:
    static constexpr std::size_t step = sizeof(Record) % 8 == 0 ? 8 : 4;

    std::array<std::int32_t, lane_count> steps_;  // NOLINT(*-member-init): the constructor stores to it
};

/// Or one after another from the first lane's, which is quicker still.
template <class Record>
class InARow {
public:
    HWY_INLINE explicit InARow(Ints rows) : first_(static_cast<std::uint32_t>(hn::GetLane(rows))) {}
    [[nodiscard]] HWY_INLINE std::size_t bytes_to(std::size_t lane) const {
        return sizeof(Record) * (first_ + lane);
    }

private:
    std::size_t first_;
};

/// A record for each lane. They are moved sixteen bytes at a time and transposed, which is several times as
/// quick as a gather.
template <class Record, template <class> class Layout = Scattered>
class Records {
public:
    using Byte = std::conditional_t<std::is_const_v<Record>, const std::uint8_t, std::uint8_t>;

    HWY_INLINE Records(std::span<Record> table, Ints rows)
        : table_(reinterpret_cast<Byte*>(table.data())), layout_(rows) {}

#if HWY_TARGET == HWY_SCALAR
    [[nodiscard]] HWY_INLINE Words load(std::size_t offset) const {
        std::array<std::int32_t, 4> words{};
        std::memcpy(words.data(), at(0, offset), sizeof(words));
        return {all_ints(words[0]), all_ints(words[1]), all_ints(words[2]), all_ints(words[3])};
    }
    HWY_INLINE void store(std::size_t offset, Words words) const {
        const std::array plain{hn::GetLane(words.a), hn::GetLane(words.b), hn::GetLane(words.c),
                               hn::GetLane(words.d)};
        std::memcpy(at(0, offset), plain.data(), sizeof(plain));
    }
#else
    [[nodiscard]] HWY_INLINE Words load(std::size_t offset) const {
        const IntTag tag;
        return transposed(
            {rows(tag, offset, 0), rows(tag, offset, 1), rows(tag, offset, 2), rows(tag, offset, 3)});
    }
    HWY_INLINE void store(std::size_t offset, Words words) const {
        const auto [a, b, c, d] = transposed(words);
        store_rows(IntTag(), a, offset, 0);
        store_rows(IntTag(), b, offset, 1);
        store_rows(IntTag(), c, offset, 2);
        store_rows(IntTag(), d, offset, 3);
    }

private:
    /// Those of lanes `lane`, `lane + 4` and so on.
    template <class Tag>
    HWY_INLINE hn::Vec<Tag> rows(Tag tag, std::size_t offset, std::size_t lane) const {
        if constexpr (hn::MaxLanes(Tag()) == 4) {
            return hn::BitCast(tag, hn::LoadU(hn::Repartition<std::uint8_t, Tag>(), at(lane, offset)));
        } else {
            const hn::Half<Tag> half;
            return hn::Combine(tag, rows(half, offset, lane + hn::MaxLanes(half)), rows(half, offset, lane));
        }
    }
    template <class Tag>
    HWY_INLINE void store_rows(Tag /*tag*/, hn::Vec<Tag> values, std::size_t offset, std::size_t lane) const {
        if constexpr (hn::MaxLanes(Tag()) == 4) {
            const hn::Repartition<std::uint8_t, Tag> bytes;
            hn::StoreU(hn::BitCast(bytes, values), bytes, at(lane, offset));
        } else {
            const hn::Half<Tag> half;
            store_rows(half, hn::LowerHalf(half, values), offset, lane);
            store_rows(half, hn::UpperHalf(half, values), offset, lane + hn::MaxLanes(half));
        }
    }
    /// Within each sixteen bytes of the vectors.
    static HWY_INLINE Words transposed(Words rows) {
        const IntTag tag;
        const Ints low_ac = hn::InterleaveLower(tag, rows.a, rows.c);
        const Ints low_bd = hn::InterleaveLower(tag, rows.b, rows.d);
        const Ints high_ac = hn::InterleaveUpper(tag, rows.a, rows.c);
        const Ints high_bd = hn::InterleaveUpper(tag, rows.b, rows.d);
        return {hn::InterleaveLower(tag, low_ac, low_bd), hn::InterleaveUpper(tag, low_ac, low_bd),
                hn::InterleaveLower(tag, high_ac, high_bd), hn::InterleaveUpper(tag, high_ac, high_bd)};
    }
#endif

    [[nodiscard]] HWY_INLINE Byte* at(std::size_t lane, std::size_t offset) const {
        return table_ + offset + layout_.bytes_to(lane);
    }

    Byte* table_;
    Layout<Record> layout_;
};

}  // namespace townsfolk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
