#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

#include "townsfolk/world.hpp"

namespace townsfolk {

/// What a host that watches every event and body can tell of people's days.
struct DayFigures {
    /// Means over one hour of the town clock. Dogs are left out.
    struct Hour {
        double outdoors = 0, residents = 0, in_company = 0;
        int samples = 0;
    };

    /// By the hour since the first Monday began.
    std::map<int, Hour> hours;
    int exits = 0, exits_of_residents = 0, wrong_doors = 0, entries = 0, vanishings = 0;
    /// Arrivals that were planned at work or by a schedule, and those made within ten minutes.
    int appointments = 0, on_time = 0;
    /// Sightings of shopkeepers in their role, and those away from their own shop.
    int keepers = 0, stray_keepers = 0;
    /// A few, for whoever has to find out why.
    std::vector<std::string> oddities;

    /// Pearson's, with the counts of people on foot that the built-in curves are from.
    [[nodiscard]] double correlation_on(int day) const;
};

/// It uses the public API alone, on a world with no player.
class DayWatch {
public:
    explicit DayWatch(const World& world);

    /// After each step.
    void watch(const World& world);
    [[nodiscard]] DayFigures figures() const;

private:
    void note(const World& world, const WalkEvent& event);
    void sample(const World& world);
    void check_appointments(const World& world);
    void note_oddity(const World& world, const std::string& text);

    DayFigures figures_;
    std::set<std::string> residents_;
    std::map<std::string, PlaceId> inside_;
    /// Who is to be where, by ten minutes after it is due.
    std::multimap<double, std::pair<std::string, std::string>> appointments_;
    double next_sample_ = 0, planned_until_ = 0;
};

/// The shares of households of one, two, three, four, and five or more.
std::array<double, 5> household_shares(const World& world);
/// Of two worlds with the same residents: the share who are in the same place in both, or out of doors within
/// 100 m.
double share_in_same_place(const World& one, const World& other);

}  // namespace townsfolk
