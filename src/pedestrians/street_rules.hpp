#pragma once

#include <array>
#include <optional>

#include "quantities.hpp"
#include "townsfolk/content.hpp"
#include "trip.hpp"
#include "vocabulary.hpp"

namespace townsfolk {

inline constexpr std::array<std::string_view, 7> street_keys{
    "recovery", "alarmRadius", "reportRadius", "leastGap", "signalPeriod", "signalGreen", "lead"};
inline constexpr std::array<std::string_view, 6> crowd_keys{"out",  "weekend", "outing",
                                                            "near", "margin",  "districts"};

/// A value for each time of day, in straight lines between points.
struct DayCurve {
    /// Seconds since midnight and values, in order.
    std::vector<std::pair<double, double>> points;

    [[nodiscard]] double at(double town_time) const;
};

/// What a role is on the street. The needs system has the rest.
struct StreetRole {
    std::optional<Range> pace;
    /// The kinds of place that it can be played at; none if it needs no place.
    std::vector<std::string> places;
    /// A kind of place without which the crowd leaves it out, though it is played anywhere.
    std::string wants;
    bool is_one_per_place = false;
    KerbRule kerbs = KerbRule::looks;
    /// The role that it has on a lead.
    Index leads = no_index;
    bool is_fixed = false;
    bool reports = false;
    /// A visitor in it comes to work, or passes through.
    bool commutes = false;
    /// A visitor in it comes for pastimes, and not to follow the routine.
    bool runs_errands = false;
    /// Where there are residents, no visitor plays it.
    bool is_for_residents = false;
    DayCurve share;
    /// A factor on `share`.
    float at_weekends = 1;
    /// For the social system, unless a person has its own.
    std::string state = "idle";
    std::string faction;
    bool speaks = true;
    /// A resident who is out in this role may break off for a plan.
    bool makes_plans = false;
};

/// Factors on the schedule within one of the level's terrains.
struct District {
    std::string terrain;
    DayCurve out{{{0, 1}}};
    std::vector<std::pair<Index, DayCurve>> roles;
};

struct StreetRules {
    /// By the vocabulary's numbers.
    std::vector<StreetRole> roles;

    /// In metres and seconds. The values here are for a world with no pack.
    float alarm_radius = 30;
    float report_radius = 50;
    float lead = 2;
    double least_gap = 4;
    /// For how long people keep away from where there has been violence.
    double recovery = 150;
    double signal_period = 44;
    double signal_green = 16;

    /// The share of the busiest hour's crowd that is out.
    DayCurve out{{{0, 1}}}, weekend{{{0, 1}}};
    Range outing_seconds{720, 2400};
    /// People get a body this near to a player, and lose it `margin` farther out.
    float near = 100;
    float margin = 30;
    std::vector<District> districts;

    [[nodiscard]] double share_out(double town_time) const;
};

/// `vocabulary` must have been given the same content, and found no fault in it.
StreetRules read_street_rules(const Content& content, const Vocabulary& vocabulary,
                              std::vector<Error>& faults);

}  // namespace townsfolk
