#pragma once

#include <string>

namespace townsfolk {

struct Urgency {
    std::string need{};
    /// From 0 to 1. From 0.7 the need is sought out; at 1, within 300 m and whatever the queue.
    float urgency = 0;
};

}  // namespace townsfolk
