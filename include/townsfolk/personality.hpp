#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace townsfolk {

/// Which plans someone favours. A bully picks plans that push someone's face down, and a carer plans that
/// raise someone's confidence.
enum class Temper : std::uint8_t { neither, bully, carer };

/// The two things that an event can bring someone, or cost it.
enum class Measure : std::uint8_t {
    /// A success or a benefit, which moves confidence.
    gain,
    /// How someone appears to onlookers, which moves mood.
    face
};

/// Something that a person is good or bad at, which plans test and others may admire.
struct Attribute {
    /// Any name, such as `charisma`.
    std::string name{};
    /// How much of it the person has, from 0 to 1. An attribute that is not given at all is 0.5.
    /// Default: 0.5.
    float value = 0.5F;
};

/// On first meeting someone, their attribute counts as gain or face that was seen.
struct Impression {
    /// The name of the attribute that impresses.
    std::string attribute{};
    /// Whether it counts as gain, and so earns respect, or as face, and so leadership. Default: face.
    Measure counts_as = Measure::face;
};

/// What someone is like. The default is an ordinary person who makes no plans.
struct Personality {
    /// Its confidence at the start, from 0 to 1. Drawn at random, from 0.15 to 0.85, if absent.
    std::optional<float> confidence{};
    /// Whether it is a bully or a carer, which decides the plans that it favours. Default: neither.
    Temper temper = Temper::neither;
    /// What it is good or bad at. One that is not listed is 0.5.
    std::vector<Attribute> attributes{};
    /// The attributes of others that sway it on first meeting them. None by default.
    std::vector<Impression> impressed_by{};
    /// Whether it thinks up plans and joins strangers'. Otherwise it has only those that the host gives it.
    bool makes_plans = false;
};

}  // namespace townsfolk
