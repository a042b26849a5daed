#pragma once

#include <cstdint>
#include <functional>

namespace townsfolk {

/// Independent pieces of work, numbered from 0 to `count - 1`.
struct Tasks {
    /// How many pieces there are.
    std::uint32_t count = 0;
    /// Does one piece. `run` calls it.
    void (*function)(const void* context, std::uint32_t index) = nullptr;
    /// What `function` is given, which is the library's own.
    const void* context = nullptr;

    /// Does the piece numbered `index`, from 0 to `count - 1`, on the calling thread.
    void run(std::uint32_t index) const { function(context, index); }
};

/// Lends the host's threads: run every task once, in any order, and return when all are done.
/// The world comes out the same however they are spread.
using ParallelFor = std::function<void(const Tasks&)>;

}  // namespace townsfolk
