#include "threads.hpp"

#ifdef __EMSCRIPTEN__

// A page has threads only if its server sends special headers.
townsfolk::ParallelFor townsfolk::make_thread_pool(int /*count*/) {
    return {};
}

#else

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <memory>

namespace townsfolk {

ParallelFor make_thread_pool(int count) {
    if (count <= 1) return {};
    // Without the control, oneTBB gives no more threads than there are cores.
    auto control = std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism, count);
    auto arena = std::make_shared<tbb::task_arena>(count);
    return [control, arena](const Tasks& tasks) {
        arena->execute(
            [&] { tbb::parallel_for(0U, tasks.count, [&](std::uint32_t task) { tasks.run(task); }); });
    };
}

}  // namespace townsfolk

#endif
