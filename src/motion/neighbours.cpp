#include "neighbours.hpp"

#include <numeric>

#include "memory.hpp"

namespace townsfolk {
namespace {

Index columns_for(Index people) {
    return std::clamp(people, 256U, 4096U);
}

Fixed lowest_of(Fixed one, Fixed other) {
    return {std::min(one.x, other.x), std::min(one.y, other.y)};
}

}  // namespace

void Neighbours::reserve(Index people) {
    const std::size_t size = std::size_t{people} + padding;
    for (auto* array : {&x, &y, &traits, &rail_normal, &rail_room}) array->reserve(size);
    for (auto* array : {&now_x, &now_y, &next_x, &next_y}) array->reserve(size);
    meets_stander.reserve(size);
    was_parted.reserve(size);
    if (has_storeys) z.reserve(size);
    who.reserve(size);
    close.reserve(size * close_slots);
    rank.reserve(people);
    parts_.reserve(chunks_in(people));
    column_starts_.reserve(columns_for(people) + 1);
}

void Neighbours::sort(std::span<const Motion> motions, std::span<const Coast> coasts,
                      const ParallelFor& parallel_for) {
    const std::size_t size = motions.size() + padding;
    for (auto* array : {&x, &y, &traits, &rail_normal, &rail_room}) array->resize(size);
    for (auto* array : {&now_x, &now_y, &next_x, &next_y}) array->resize(size);
    meets_stander.resize(size);
    was_parted.resize(size);
    if (has_storeys) z.resize(size);
    who.resize(size);
    close.resize(size * close_slots);
    rank.resize(motions.size());
    parts_.resize(chunks_in(count_of(motions)));

    // `fill` writes these afresh, so until then they can hold what is being sorted.
    std::vector<std::int32_t>& listed = traits;
    std::vector<std::int32_t>& listed_x = rail_normal;
    std::vector<std::int32_t>& listed_y = rail_room;
    constexpr std::int32_t farthest = std::numeric_limits<std::int32_t>::max();
    for_each_chunk(parallel_for, count_of(motions), [&](Index first, Index last) {
        Part part{0, {farthest, farthest}, {-farthest, -farthest}};
        std::fill(&rank[first], &rank[last - 1] + 1, no_index);
        for (Index body = first; body < last; ++body) {
            if (coasts[body].is_far || motions[body].moved == Moved::absent) continue;
            const Fixed at = motions[body].position;
            const Index place = first + part.count;
            listed[place] = static_cast<std::int32_t>(body);
            listed_x[place] = at.x;
            listed_y[place] = at.y;
            part = {part.count + 1, lowest_of(part.low, at), -lowest_of(-part.high, -at)};
        }
        parts_[first / chunk_size] = part;
    });
    Fixed low{farthest, farthest};
    Fixed high = -low;
    count = 0;
    for (const Part& part : parts_) {
        low = lowest_of(low, part.low);
        high = -lowest_of(-high, -part.high);
        count += part.count;
    }
    if (count == 0) low = high = {};
    const auto for_each_listed = [&](const auto& visit) {
        for (Index chunk = 0; chunk < count_of(parts_); ++chunk) {
            const Index end = chunk * chunk_size + parts_[chunk].count;
            for (Index place = chunk * chunk_size; place < end; ++place) visit(place);
        }
    };

    // Two counting sorts, by column and then by band. Columns widen so that there are never far more than
    // people.
    const Index most_columns = columns_for(count_of(motions));
    int column_shift = 11;
    while (static_cast<Index>((high.x - low.x) >> column_shift) >= most_columns) ++column_shift;
    disorder = (1 << column_shift) + nudge_range;
    south = low.y;
    const auto column_of = [&, xs = listed_x.data(), column_shift](Index place) {
        return static_cast<Index>((xs[place] - low.x) >> column_shift);
    };
    const auto row_of = [&, ys = listed_y.data()](Index place) {
        return 1 + static_cast<Index>((ys[place] - low.y) >> band_shift);
    };
    column_starts_.assign(most_columns + 1, 0);
    const Index bands = static_cast<Index>((high.y - south) >> band_shift) + 3;
    if (band_starts.capacity() < bands + 2) band_starts.reserve(2 * bands + 64);
    band_starts.assign(bands + 2, 0);
    for_each_listed([&](Index place) {
        ++column_starts_[column_of(place) + 1];
        ++band_starts[row_of(place) + 2];
    });
    std::partial_sum(column_starts_.begin(), column_starts_.end(), column_starts_.begin());
    std::partial_sum(band_starts.begin(), band_starts.end(), band_starts.begin());

    for_each_listed([&](Index place) {
        const Index by_column = column_starts_[column_of(place)]++;
        x[by_column] = listed[place];
        y[by_column] = static_cast<std::int32_t>(row_of(place));
    });
    for (Index place = 0, end = count; place < end; ++place)
        who[band_starts[static_cast<Index>(y[place]) + 1]++] = BodyIndex{static_cast<Index>(x[place])};
    band_starts.pop_back();
}

std::size_t Neighbours::bytes() const {
    return bytes_of(band_starts, column_starts_, who, x, y, traits, rail_normal, rail_room, now_x, now_y,
                    next_x, next_y, meets_stander, z, rank, close, was_parted);
}

}  // namespace townsfolk
