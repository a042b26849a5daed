#pragma once

#include <deque>
#include <map>

#include "quality.hpp"

namespace townsfolk {

/// Keeps what the viewer shows of the past, since a world's events last one step.
class Observer {
public:
    struct Line {
        PersonId who;
        std::string text;
        double until = 0;
    };

    struct Entry {
        std::uint64_t number = 0;
        double town_time = 0;
        std::string json;
        /// What speech calls the person whom it is about.
        std::string called;
    };

    /// Call it after every step.
    void watch(const World& world);

    [[nodiscard]] const QualityMeter& meter() const { return meter_; }
    /// Those being spoken now.
    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    /// How often one of its slots has been taken.
    [[nodiscard]] int uses_of(PlaceId place) const;
    /// Seconds a tick in each of the world's phases, over the last second or so.
    [[nodiscard]] const std::vector<double>& phases() const { return phases_; }
    /// The newest entries, oldest first. Each has all of `words` and, unless that is empty, one of `types`.
    [[nodiscard]] std::vector<const Entry*> entries(std::span<const std::string> types,
                                                    std::span<const std::string> words,
                                                    std::size_t most) const;

private:
    void log(const World& world);

    QualityMeter meter_;
    std::vector<Line> lines_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> uses_;
    std::vector<double> phases_;
    /// By type, so that common events do not push out rare ones.
    std::map<std::string_view, std::deque<Entry>> entries_;
    std::uint64_t entry_count_ = 0;
};

}  // namespace townsfolk
