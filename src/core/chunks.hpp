#pragma once

#include "maths.hpp"
#include "townsfolk/tasks.hpp"

namespace townsfolk {

/// Items in one task: enough to be worth waking a thread for, and a multiple of every vector width.
inline constexpr Index chunk_size = 256;

constexpr Index chunks_in(Index count) {
    return (count + chunk_size - 1) / chunk_size;
}

/// Calls `run(task)` for 0 to `count - 1`, on the host's threads if it lent any.
template <class Run>
void for_each_task(const ParallelFor& parallel_for, Index count, const Run& run) {
    if (!parallel_for || count < 2) {
        for (Index task = 0; task < count; ++task) run(task);
        return;
    }
    parallel_for(
        {.count = count,
         .function = [](const void* context, Index task) { (*static_cast<const Run*>(context))(task); },
         .context = &run});
}

/// Calls `work(first, last)` for ranges that cover 0 to `count`.
template <class Work>
void for_each_chunk(const ParallelFor& parallel_for, Index count, const Work& work) {
    for_each_task(parallel_for, chunks_in(count),
                  [&](Index chunk) { work(chunk * chunk_size, std::min(count, (chunk + 1) * chunk_size)); });
}

/// The same, with `other(task)` for so many more tasks, which come first.
template <class Other, class Work>
void for_each_chunk_beside(const ParallelFor& parallel_for, Index count, Index others, const Other& other,
                           const Work& work) {
    for_each_task(parallel_for, others + chunks_in(count), [&](Index task) {
        task < others ? other(task)
                      : work((task - others) * chunk_size, std::min(count, (task - others + 1) * chunk_size));
    });
}

}  // namespace townsfolk
