#pragma once

#include <string>
#include <vector>

#include "townsfolk/vector.hpp"

namespace townsfolk {

/// One chart of measured against simulated values.
struct Chart {
    /// A measurement, and how far to each side of it a result is accepted.
    struct Measured {
        Point at;
        double tolerance = 0;
    };

    std::string title;
    std::string x_label;
    std::string y_label;
    /// Both axes start at 0.
    Point largest;
    Point tick;
    std::vector<Measured> measured;
    std::vector<Point> on_paths;
    std::vector<Point> on_open_ground;
};

/// The charts side by side, as SVG.
std::string plot(const std::vector<Chart>& charts);

}  // namespace townsfolk
