#include "neighbours.hpp"

#include <numeric>

#include "memory.hpp"

namespace townsfolk {
namespace {

Index columns_for(Index people) {
    return std::clamp(people, 256U, 4096U);
}

/// Bodies are nudged by up to 2 mm in the copy, so that two on one point have a way to part.
constexpr std::int32_t nudge_range = 32;

}  // namespace

void Neighbours::reserve(Index people) {
    const std::size_t size = std::size_t{people} + padding;
    for (auto* array : {&x, &y, &traits, &rail_normal, &rail_room}) array->reserve(size);
    for (auto* array : {&now_x, &now_y, &next_x, &next_y}) array->reserve(size);
    meets_stander.reserve(size);
    if (has_storeys) z.reserve(size);
    who.reserve(size);
    close.reserve(size * close_slots);
    rank.reserve(people);
    column_starts_.reserve(columns_for(people) + 1);
}

void Neighbours::sort(std::span<const Motion> motions) {
    Fixed low{std::numeric_limits<std::int32_t>::max(), std::numeric_limits<std::int32_t>::max()};
    Fixed high = -low;
    count = 0;
    for (const Motion& motion : motions) {
        if (motion.moved == Moved::absent) continue;
        low = {std::min(low.x, motion.position.x), std::min(low.y, motion.position.y)};
        high = {std::max(high.x, motion.position.x), std::max(high.y, motion.position.y)};
        ++count;
    }
    if (count == 0) low = high = {};
    const std::size_t size = motions.size() + padding;
    for (auto* array : {&x, &y, &traits, &rail_normal, &rail_room}) array->resize(size);
    for (auto* array : {&now_x, &now_y, &next_x, &next_y}) array->resize(size);
    meets_stander.resize(size);
    if (has_storeys) z.resize(size);
    who.resize(size);
    close.resize(size * close_slots);
    rank.resize(motions.size());

    // Two counting sorts, by column and then by band. Columns widen so that there are never far more than
    // people.
    const Index most_columns = columns_for(count_of(motions));
    int column_shift = 11;
    while (static_cast<Index>((high.x - low.x) >> column_shift) >= most_columns) ++column_shift;
    disorder = (1 << column_shift) + nudge_range;
    south = low.y;
    const auto column_of = [&](const Motion& motion) {
        return static_cast<Index>((motion.position.x - low.x) >> column_shift);
    };
    const auto row_of = [&](const Motion& motion) {
        return 1 + static_cast<Index>((motion.position.y - south) >> band_shift);
    };
    column_starts_.assign(most_columns + 1, 0);
    const Index bands = static_cast<Index>((high.y - south) >> band_shift) + 3;
    if (band_starts.capacity() < bands + 2) band_starts.reserve(2 * bands + 64);
    band_starts.assign(bands + 2, 0);
    for (const Motion& motion : motions) {
        if (motion.moved == Moved::absent) continue;
        ++column_starts_[column_of(motion) + 1];
        ++band_starts[row_of(motion) + 2];
    }
    std::partial_sum(column_starts_.begin(), column_starts_.end(), column_starts_.begin());
    std::partial_sum(band_starts.begin(), band_starts.end(), band_starts.begin());

    // `rank` and `y` are written afresh by `fill`, so they can hold the order between the two sorts.
    for (BodyIndex body{0}; body < count_of(motions); ++body) {
        if (motions[body].moved == Moved::absent) continue;
        const Index place = column_starts_[column_of(motions[body])]++;
        rank[place] = body;
        y[place] = static_cast<std::int32_t>(row_of(motions[body]));
    }
    for (Index place = 0; place < count; ++place)
        who[band_starts[static_cast<Index>(y[place]) + 1]++] = BodyIndex{rank[place]};
    band_starts.pop_back();
    std::ranges::fill(rank, no_index);
}

void Neighbours::fill(std::span<const Motion> motions, std::span<const Intent> intents, float foresight,
                      std::uint32_t cycle, const ParallelFor& parallel_for) {
    for_each_chunk(parallel_for, count, [&](Index first, Index last) {
        for (Index item = first; item < last; ++item) {
            const BodyIndex body = who[item];
            const Motion& motion = motions[body];
            const Intent& intent = intents[body];
            rank[body] = item;
            const std::uint32_t noise = (body ^ cycle) * 0x9e3779b1U;
            x[item] = motion.position.x + static_cast<std::int32_t>(noise >> 27U) - nudge_range / 2;
            // Changing only the low bits of the height above `south` keeps the body in its band.
            y[item] = south +
                      ((motion.position.y - south) ^ static_cast<std::int32_t>((noise >> 22U) % nudge_range));
            traits[item] = static_cast<std::int32_t>((intent.give == give::underfoot ? 0 : motion.layers) |
                                                     (LayerSet{intent.give} << unsigned{give_shift}) |
                                                     (intent.speed == 0 ? 1U << 31U : 0));
            rail_normal[item] = motion.rails.normal;
            rail_room[item] = motion.rails.room;
            if (has_storeys) z[item] = motion.height;
            const Vec2 wanted = intent.direction * intent.speed;
            now_x[item] = motion.velocity.x + (wanted.x - motion.velocity.x) * foresight;
            now_y[item] = motion.velocity.y + (wanted.y - motion.velocity.y) * foresight;
            next_x[item] = wanted.x;
            next_y[item] = wanted.y;
        }
    });
}

std::size_t Neighbours::bytes() const {
    return bytes_of(band_starts, column_starts_, who, x, y, traits, rail_normal, rail_room, now_x, now_y,
                    next_x, next_y, meets_stander, z, rank, close);
}

}  // namespace townsfolk
