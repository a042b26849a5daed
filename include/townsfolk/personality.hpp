#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace townsfolk {

/// A bully picks plans that push someone's face down, and a carer plans that raise someone's confidence.
enum class Temper : std::uint8_t { neither, bully, carer };

enum class Measure : std::uint8_t { gain, face };

struct Attribute {
    /// Any name.
    std::string name{};
    /// From 0 to 1. One that is not given is 0.5.
    float value = 0.5F;
};

/// On first meeting someone, their attribute counts as gain or face that was seen.
struct Impression {
    std::string attribute{};
    Measure counts_as = Measure::face;
};

struct Personality {
    /// From 0 to 1. Drawn at random, from 0.15 to 0.85, if absent.
    std::optional<float> confidence{};
    Temper temper = Temper::neither;
    std::vector<Attribute> attributes{};
    std::vector<Impression> impressed_by{};
    /// Whether it thinks up plans and joins strangers'. Otherwise it has only those that the host gives it.
    bool makes_plans = false;
};

}  // namespace townsfolk
