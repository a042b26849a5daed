#pragma once

#include <string>

namespace townsfolk {

/// One of a person's needs, and how pressing it is.
struct Urgency {
    /// The name of one of the content's needs.
    std::string need{};
    /// How pressing it is, from 0 to 1. From 0.7 the need is sought out; at 1, within 300 m and whatever the
    /// queue.
    float urgency = 0;
};

}  // namespace townsfolk
