#pragma once

#include "maths.hpp"
#include "townsfolk/tasks.hpp"

namespace townsfolk {

/// Items in one task: enough to be worth waking a thread for, and a multiple of every vector width.
inline constexpr Index chunk_size = 1024;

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
    for_each_task(parallel_for, (count + chunk_size - 1) / chunk_size,
                  [&](Index chunk) { work(chunk * chunk_size, std::min(count, (chunk + 1) * chunk_size)); });
}

/// The same, with `other()` as one more task.
template <class Other, class Work>
void for_each_chunk_beside(const ParallelFor& parallel_for, Index count, const Other& other,
                           const Work& work) {
    if (count <= chunk_size) {
        other();
        return for_each_chunk(parallel_for, count, work);
    }
    for_each_task(parallel_for, 1 + (count + chunk_size - 1) / chunk_size, [&](Index task) {
        task == 0 ? other() : work((task - 1) * chunk_size, std::min(count, task * chunk_size));
    });
}

}  // namespace townsfolk
