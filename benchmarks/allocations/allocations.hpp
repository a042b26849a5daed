#pragma once

#include <cstddef>

namespace townsfolk {

/// By `new`, in a program that links this. Always 0 under the address sanitizer.
std::size_t allocations_so_far();

}  // namespace townsfolk
