#pragma once

#include <span>
#include <string>

namespace townsfolk {

struct SizeCost {
    double bodies = 0;
    double nanoseconds_each = 0;
};

/// A tick's time against the bodies, both on logarithmic scales, as SVG.
void write_size_plot(std::span<const SizeCost> points, const std::string& file);

}  // namespace townsfolk
