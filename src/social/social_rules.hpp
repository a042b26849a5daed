#pragma once

#include <map>

#include "names.hpp"
#include "quantities.hpp"
#include "townsfolk/social.hpp"

namespace townsfolk {

/// All text is held as labels.
struct Line {
    enum class Opinion : std::uint8_t { any, good, bad };

    Label id{};
    Label text{};
    /// Conditions, where not none.
    Label role{};
    Label faction{};
    Label state{};
    /// Seconds since midnight; always, if they are equal.
    double from = 0;
    double to = 0;
    Opinion opinion = Opinion::any;
    Opinion mood = Opinion::any;
    /// It has a slot for who did what, or where.
    bool tells_story = false;
};

/// A phase of a gathering, as a table has it.
struct PhaseRule {
    Label name{};
    Range milliseconds{};
    Label tells{};
    Label reacts{};
    double chance = 1;
    bool includes_director = false;
    std::vector<std::pair<Label, double>> next{};
};

struct GatheringRule {
    Label name{};
    /// The states of those who gather, and the terrains that it is for, if not all.
    std::vector<Label> states;
    std::vector<Label> terrains;
    /// It starts with the first.
    std::vector<PhaseRule> phases;
};

/// Times are in milliseconds and lengths in metres.
struct SocialRules {
    std::map<Label, std::vector<Line>> lines;
    /// By faction, the category of its gossip.
    std::map<Label, Label> gossip;
    std::map<std::pair<Label, Label>, Relation> relations;

    double greeting_distance = 3;
    double greeting_cooldown = 60'000;
    double greeting_period = 500;
    std::map<Label, Label> greeting_of_state;

    double remark_chance = 0.3;
    double remark_period = 5000;
    Range remark_cooldown{30'000, 60'000};
    double terrain_quiet = 10'000;
    double zone_weight = 0.4;
    double weather_cumulative = 0.7;
    std::vector<Label> remarking_states;

    double gathering_period = 3000;
    double stagger = 500;
    double least_members = 2;
    /// The campfire is the first; a later one that fits takes its place.
    std::vector<GatheringRule> gatherings;
};

class Labels : public NameTable {
public:
    Labels() { intern(""); }
    Label of(std::string_view text) { return static_cast<Label>(intern(text)); }
    [[nodiscard]] std::string_view text_of(Label label) const { return (*this)[static_cast<Index>(label)]; }
};

SocialRules read_social_rules(const Content& content, double units_per_metre, Labels& labels,
                              std::vector<Error>& faults);

/// Appends a line whose id is made from its text. Notes a category of gossip.
Line& add_line(SocialRules& rules, Labels& labels, std::string_view category, std::string_view text);

}  // namespace townsfolk
