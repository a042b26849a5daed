#pragma once

#include <cstdint>

namespace townsfolk {

/// Names one thing in a world. After that thing is removed the handle is stale, and never names another.
template <class Thing>
struct Handle {
    static constexpr bool is_handle = true;

    /// Small, and unique among the things that exist, so it can index an array of your own.
    std::uint32_t index = 0;
    /// 0 names nothing.
    std::uint32_t generation = 0;

    friend constexpr bool operator==(Handle, Handle) = default;
};

using PersonId = Handle<struct Person>;
using PlaceId = Handle<struct Place>;

}  // namespace townsfolk
