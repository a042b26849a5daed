#pragma once

#include <unordered_map>

#include "event_log.hpp"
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

    /// People are named by their ids.
    struct Remark {
        double town_time = 0;
        std::string by, to, text;
    };

    struct PlanHistory {
        struct Answer {
            std::string who;
            StandingKind kind = StandingKind::invited;
            Refusal refusal = Refusal::none;
        };

        std::string name, proposer, target;
        double town_time = 0;
        /// The last of each who was asked.
        std::vector<Answer> answers;
        std::optional<StandingKind> outcome;
    };

    /// Call it after every step.
    void watch(const World& world);

    [[nodiscard]] const QualityMeter& meter() const { return meter_; }
    [[nodiscard]] const EventLog& log() const { return log_; }
    /// Those being spoken now.
    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    /// The last few by and to someone, oldest first.
    [[nodiscard]] std::span<const Remark> talk_of(const std::string& who) const;
    [[nodiscard]] const std::map<PlanId, PlanHistory>& plans() const { return plans_; }
    /// The id of the place of the last activity that it began at one.
    [[nodiscard]] std::string place_sought_by(PersonId who) const;
    /// How often one of its slots has been taken, in each hour of the day.
    [[nodiscard]] std::array<int, 24> uses_by_hour(const std::string& place) const;
    [[nodiscard]] bool has_been_used(const std::string& place) const { return uses_.contains(place); }
    /// Seconds a tick in each of the world's phases, over the last second or so.
    [[nodiscard]] const std::vector<double>& phases() const { return phases_; }

private:
    void hear(const World& world);
    void follow_plan(const World& world, const StandingEvent& event);

    QualityMeter meter_;
    EventLog log_;
    std::vector<Line> lines_;
    std::unordered_map<std::string, std::vector<Remark>> talk_;
    std::map<PlanId, PlanHistory> plans_;
    /// By the index of a handle.
    std::unordered_map<std::uint32_t, std::string> sought_;
    std::unordered_map<std::string, std::array<int, 24>> uses_;
    std::vector<double> phases_;
};

}  // namespace townsfolk
