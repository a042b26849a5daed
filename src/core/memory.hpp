#pragma once

#include <cstddef>

namespace townsfolk {

/// The memory that some vectors hold.
template <class... Vectors>
std::size_t bytes_of(const Vectors&... vectors) {
    return ((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...);
}

}  // namespace townsfolk
