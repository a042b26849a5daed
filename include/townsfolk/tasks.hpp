#pragma once

#include <cstdint>
#include <functional>

namespace townsfolk {

/// Independent pieces of work, numbered from 0 to `count - 1`.
struct Tasks {
    std::uint32_t count = 0;
    void (*function)(const void* context, std::uint32_t index) = nullptr;
    const void* context = nullptr;

    void run(std::uint32_t index) const { function(context, index); }
};

/// Lends the host's threads: run every task once, in any order, and return when all are done.
/// The world comes out the same however they are spread.
using ParallelFor = std::function<void(const Tasks&)>;

}  // namespace townsfolk
