#pragma once

#include <map>

#include "lines.hpp"
#include "phrasebook.hpp"
#include "quantities.hpp"
#include "townsfolk/social.hpp"

namespace townsfolk {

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
    std::map<Label, LineSet> lines;
    /// Where the host's lines stand, for warnings.
    std::vector<Error> sources;
    Phrasebook phrasebook;
    /// Those that the host says it sets.
    std::vector<std::string> facts;

    /// For how long a line is not heard again near a player.
    double freshness = 660'000;
    /// Whether those who neither live in the town nor visit it also talk as those do.
    bool everybody_talks = false;
    /// The chance that a remark with no listener is muttered, and the time between a person's conversations.
    float muttering = 0.02F;
    double conversation_rest = 120'000;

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

SocialRules read_social_rules(const Content& content, double units_per_metre, Labels& labels,
                              std::vector<Error>& faults);

/// Appends a line whose id is made from its text, and notes a category of gossip. The category must then be
/// indexed.
Line& add_line(SocialRules& rules, Labels& labels, std::string_view category, std::string_view text);

}  // namespace townsfolk
