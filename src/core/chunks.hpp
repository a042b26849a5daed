#pragma once

#include "maths.hpp"
#include "townsfolk/tasks.hpp"

namespace townsfolk {

/// Items in one task: enough to be worth waking a thread for, and a multiple of every vector width.
inline constexpr Index chunk_size = 1024;

/// Calls `work(first, last)` for ranges that cover 0 to `count`, on the host's threads if it lent any.
template <class Work>
void for_each_chunk(const ParallelFor& parallel_for, Index count, const Work& work) {
    const auto run = [&](Index chunk) {
        work(chunk * chunk_size, std::min(count, (chunk + 1) * chunk_size));
    };
    const Index chunks = (count + chunk_size - 1) / chunk_size;
    if (!parallel_for || chunks < 2) {
        for (Index chunk = 0; chunk < chunks; ++chunk) run(chunk);
        return;
    }
    parallel_for(
        {.count = chunks,
         .function = [](const void* context, Index chunk) { (*static_cast<decltype(&run)>(context))(chunk); },
         .context = &run});
}

}  // namespace townsfolk
