#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "quality.hpp"
#include "tally.hpp"

namespace townsfolk {

/// Step times in a histogram, so that a month's run takes no more memory than a minute's.
class StepTimes {
public:
    void add(double milliseconds);
    [[nodiscard]] double mean() const { return count_ > 0 ? sum_ / count_ : 0; }
    [[nodiscard]] double max() const { return max_; }
    /// To within 1 %.
    [[nodiscard]] double p99() const;

private:
    std::vector<std::uint64_t> buckets_ = std::vector<std::uint64_t>(2400);
    double count_ = 0;
    double sum_ = 0;
    double max_ = 0;
};

struct RunFigures {
    StepTimes steps;
    Quality quality;
    double mean_bodies = 0;
    /// Seconds in each of the world's phases.
    std::vector<double> phases;
    Tally tally;
    std::map<std::string, std::string> explanations;
};

std::string describe_level(const Level& level, const World& world);
std::string describe_run(const World& world, const RunFigures& figures);
std::string run_as_json(const World& world, const RunFigures& figures);

}  // namespace townsfolk
