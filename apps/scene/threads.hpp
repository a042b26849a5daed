#pragma once

#include "townsfolk/tasks.hpp"

namespace townsfolk {

/// Runs tasks on up to `count` threads. For 1 it is empty, and the world runs them itself.
ParallelFor make_thread_pool(int count);

}  // namespace townsfolk
