#pragma once

#include <map>

#include "quantities.hpp"
#include "schedule.hpp"
#include "tie.hpp"
#include "townsfolk/content.hpp"

namespace townsfolk {

inline constexpr std::array<std::string_view, 7> lives_keys{"householdSizes", "inWork",  "commute", "dogs",
                                                            "mindedUntil",    "friends", "rivals"};
inline constexpr std::array<std::string_view, 2> household_keys{"weight", "schedule"};
inline constexpr std::array<std::string_view, 5> tie_keys{"inverse", "respect", "leadership", "mentor",
                                                          "lackey"};
inline constexpr std::array<std::string_view, 12> job_keys{"areaEach", "at",      "ages",     "weight",
                                                           "perPlace", "nearest", "role",     "outdoors",
                                                           "shifts",   "spread",  "schedule", "text"};
inline constexpr std::array<std::string_view, 4> shift_keys{"hours", "weight", "follows", "forParents"};
inline constexpr std::array<std::string_view, 22> pastime_keys{
    "at",       "loop",   "hours",    "for",      "chance",   "weekend", "ages",     "with",
    "together", "habit",  "distance", "fromWork", "dog",      "role",    "onTheWay", "do",
    "when",     "unless", "if",       "text",     "visitors", "few"};

inline constexpr Index largest_household = 8;

struct Shift {
    /// The end of its place's opening hours that it keeps to, if the place has any. `within` is cut to them.
    enum class Follows : std::uint8_t { nothing, opening, closing, within };

    OpeningHours hours;
    float weight = 1;
    Follows follows = Follows::nothing;
    /// Someone who minds a young child takes no other.
    bool is_for_parents = false;
};

struct Job {
    std::string name;
    std::vector<std::string> kinds;
    Range ages{18, 64};
    /// How many it takes for a given floor area, against other jobs.
    float weight = 0;
    /// Posts at each of its places, which are filled before any other.
    int per_place = 0;
    /// The least floor area for each who is drawn for it, in square metres.
    float area_each = 0;
    bool is_at_nearest = false;
    /// Played out of doors, for this share of a shift.
    std::string role;
    float outdoors = 0;
    std::vector<Shift> shifts;
    /// Each household's shifts are up to this much earlier or later.
    Seconds spread = 0;
    Schedule schedule;
    /// What going there is called, such as `school`.
    std::string text = "work";
    Error source;

    [[nodiscard]] bool suits(int age) const { return age >= ages.low && age <= ages.high; }
};

/// Something that people do in their free time.
struct Pastime {
    enum class With : std::uint8_t { nobody, partner, household, a_friend, colleague };

    std::string name;
    /// `home` is a friend's, and `work` one's own.
    std::vector<std::string> kinds;
    /// In place of those: the metres of a round from home.
    Range loop;
    /// When it may start.
    OpeningHours hours;
    Range seconds{1200, 2400};
    /// On a weekday, and at the weekend.
    std::array<float, 2> chances{};
    Range ages{10, 120};
    With with = With::nobody;
    float together = 1;
    /// The share of times that it is at the usual place and the usual hour.
    float habit = 0.6F;
    /// The share of people who ever do it.
    float few = 1;
    /// In metres, by a real clock.
    float distance = 300;
    bool is_from_work = false;
    bool is_with_dog = false;
    /// Played there, and on the way.
    std::string role, role_on_the_way;
    Doing doing;
    Circumstances circumstances;
    /// Its reason, such as `for lunch`.
    std::string text;
    /// Its weight among what visitors come for.
    float visitors = 0;

    [[nodiscard]] bool suits(int age) const { return age >= ages.low && age <= ages.high; }
    [[nodiscard]] bool is_for_pairs() const { return with >= With::a_friend; }
};

struct TieKind {
    std::string inverse;
    TieOpinion opinion;
};

struct HouseholdKind {
    float weight = 0;
    Schedule schedule;
};

template <class Rule>
using ByName = std::map<std::string, Rule, std::less<>>;

/// For what is looked up often and never listed: most words are told apart by their lengths.
struct ShorterFirst {
    using is_transparent = void;
    bool operator()(std::string_view a, std::string_view b) const {
        return a.size() != b.size() ? a.size() < b.size() : a < b;
    }
};
template <class Rule>
using ByWord = std::map<std::string, Rule, ShorterFirst>;

struct LivesRules {
    /// The weights of households of one, two and so on.
    std::vector<double> household_sizes{1};
    /// The share of adults who look for a job, and of households with a dog.
    float in_work = 0;
    float dogs = 0;
    /// The usual metres to work, by a real clock.
    float commute = 450;
    /// Up to this age a child is taken to school, and is not left alone.
    float minded_until = 0;
    /// How many each has, on average.
    float friends = 0;
    float rivals = 0;

    std::vector<Job> jobs;
    std::vector<Pastime> pastimes;
    ByName<TieKind> ties;
    ByName<HouseholdKind> households;
    /// Every role, with its schedule.
    ByName<Schedule> roles;
    /// Every kind of place, and whether it is gone into.
    ByWord<bool> is_door;
    std::vector<std::string> female_names, male_names, surnames;
    /// Of all that days depend on, to tell whether a reload has changed them.
    std::uint64_t fingerprint = 0;

    /// Each of the content's.
    void for_each_schedule(const auto& visit) const {
        for (const Job& job : jobs) visit(job.schedule);
        for (const auto& kind : households) visit(kind.second.schedule);
        for (const auto& role : roles) visit(role.second);
    }
};

/// With any fault, the rules are not to be used.
LivesRules read_lives_rules(const Content& content, const ScheduleChecks& checks, std::vector<Error>& faults);

template <class Rule, class Order>
std::vector<std::string_view> names_in(const std::map<std::string, Rule, Order>& rules) {
    std::vector<std::string_view> names;
    names.reserve(rules.size());
    for (const auto& rule : rules) names.emplace_back(rule.first);
    return names;
}

}  // namespace townsfolk
