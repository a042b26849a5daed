#pragma once

#include <cstdint>

namespace townsfolk {

/// Names one thing in a world. After that thing is removed the handle is stale, and never names another.
template <class Thing>
struct Handle {
    /// Lets a `Result` of a handle be passed as the handle.
    static constexpr bool is_handle = true;

    /// A small number, unique among the things that exist, so it can index an array of your own.
    std::uint32_t index = 0;
    /// Tells apart the things that have had one `index`. 0 names nothing.
    std::uint32_t generation = 0;

    friend constexpr bool operator==(Handle, Handle) = default;
};

/// Names one person in a world. The default names nobody.
using PersonId = Handle<struct Person>;
/// Names one place in a world. The default names nothing.
using PlaceId = Handle<struct Place>;

}  // namespace townsfolk
