#pragma once

#include <span>
#include <vector>

#include "chunks.hpp"

namespace townsfolk {

/// For work that rows take turns at, and that comes to nothing for most. Threads find those with something to
/// do, and the caller then sees to them in order, so the result does not depend on the threads.
template <class Row>
class RowSieve {
public:
    void reserve(Index rows) { rows_.reserve(rows); }

    /// Starts with the rows `first`, `first + step` and so on below `end`, of which `is_due` holds.
    void choose(Index first, Index step, Index end, const auto& is_due) {
        if (rows_.capacity() <= end / step) rows_.reserve(2 * (end / step + 1));
        rows_.resize(end / step + 1);
        std::size_t count = 0;
        for (Index row = first; row < end; row += step) {
            rows_[count] = Row{row};
            count += static_cast<std::size_t>(is_due(Row{row}));
        }
        rows_.resize(count);
    }

    void choose(Index first, Index step, Index end) {
        choose(first, step, end, [](Row) { return true; });
    }

    /// Keeps those of which `test` holds. It may change only what is that row's own. Each of `stages` is
    /// first called for a few rows on end, to ask for memory that the next will read.
    std::span<const Row> sift(const ParallelFor& parallel_for, const auto& test, const auto&... stages) {
        constexpr Index each_task = 32;
        constexpr Index at_once = 16;
        constexpr Row dropped{no_index};
        for_each_task(parallel_for, (count_of(rows_) + each_task - 1) / each_task, [&](Index task) {
            const Index last = std::min((task + 1) * each_task, count_of(rows_));
            for (Index first = task * each_task; first < last; first += at_once) {
                const auto few = std::span(rows_).subspan(first, std::min(at_once, last - first));
                (std::ranges::for_each(few, stages), ...);
                for (Row& row : few) row = test(row) ? row : dropped;
            }
        });
        std::erase(rows_, dropped);
        return rows_;
    }

private:
    std::vector<Row> rows_;
};

}  // namespace townsfolk
