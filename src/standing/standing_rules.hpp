#pragma once

#include <array>

#include "names.hpp"
#include "quantities.hpp"
#include "townsfolk/content.hpp"
#include "townsfolk/plans.hpp"

namespace townsfolk {

inline constexpr std::array<std::string_view, 24> standing_keys{
    "bound",         "blameHalfLife", "dreadHalfLife", "reportedFrom", "attributes",  "witnessRange",
    "audienceBonus", "halfAudience",  "sensitivity",   "moodHalfLife", "repeatPays",  "hearsay",
    "newsHalfLife",  "newsworthy",    "forgetting",    "impression",   "strong",      "bold",
    "plansADay",     "bullies",       "carers",        "crowdFrom",    "friendsFrom", "spell"};
inline constexpr std::array<std::string_view, 14> deed_keys{
    "gravity",  "noticed", "violent", "condonedBy", "mends",    "gain",  "face",
    "doerFace", "text",    "badText", "otherText",  "activity", "event", "line"};
/// `animation` and `steps` are read with the needs' chains.
inline constexpr std::array<std::string_view, 14> plan_keys{
    "risk",   "tests", "place",   "party",     "for",       "reward", "target",
    "effect", "text",  "badText", "otherText", "animation", "steps",  "weight"};

inline constexpr Index most_members = 8;
/// Names of deeds, plans and attributes are stored in 16 bits.
inline constexpr Index most_topics = 20'000;

/// How something is told of. Any may be empty, and may hold `{by}`.
struct Wording {
    std::string good, bad, other;
};

/// A kind of event that content has named.
struct Deed {
    std::string name;
    Index topic = 0;
    float gain = 0;
    float face = 0;
    /// For whoever did it.
    float doer_face = 0;
    /// In a world: the activity, the event or the category of speech that brings it about.
    std::string activity, event, line;
    /// Above 0 it is a wrong, for which the doer is blamed.
    float gravity = 0;
    bool is_seen = true, is_heard = false, is_found = false;
    /// Those who see it flee, and dread the doer.
    bool is_violent = false;
    /// Factions, roles and people's ids.
    std::vector<std::string> condoned_by;
    /// The share of the blame on its doer that it takes away.
    float mends = 0;
};

struct PlanRule : Plan {
    Index topic = 0;
    Index skill = no_index;

    [[nodiscard]] bool has_target() const { return target_gain != 0 || target_face != 0; }
};

/// Times are seconds of the town clock. The manual gives the formulas that these go into.
struct StandingRules {
    // For a world with no pack. They are the same as the core's.
    float witness_range = 20, audience_bonus = 1, half_audience = 5, sensitivity = 0.5F, repeat_pays = 0.6F,
          hearsay = 0.7F, newsworthy = 0.6F, forgetting = 0.02F, impression = 0.6F, strong = 0.25F,
          bold = 0.9F, plans_a_day = 0.7F, bullies = 0.05F, carers = 0.07F, bound = 3, reported_from = 0.5F;
    double mood_half_life = 2 * 3600, news_half_life = 8 * 3600, blame_half_life = 7 * 86'400,
           dread_half_life = 86'400;
    /// In hours.
    Range crowd_from{8, 13.5}, friends_from{17.5, 19.5}, spell{3, 4};

    /// The content's come first, and then those that only some people have.
    std::vector<Index> attributes;
    Index common_attributes = 0;
    std::vector<std::string> place_kinds, states;
    std::vector<Deed> deeds;
    std::vector<PlanRule> plans;
    /// By topic.
    std::vector<Wording> wordings;
    std::vector<std::string> given_names, family_names;
    /// By a kind of place, what gossip calls it. The empty kind is anywhere else.
    std::map<std::string, std::string, std::less<>> place_words;

    /// Both give null if there is no such deed.
    [[nodiscard]] const Deed* deed_of(Index topic) const {
        const auto found = std::ranges::find(deeds, topic, &Deed::topic);
        return found == deeds.end() ? nullptr : &*found;
    }
    [[nodiscard]] const Deed* deed_named(std::string_view name) const {
        const auto found = std::ranges::find(deeds, name, &Deed::name);
        return found == deeds.end() ? nullptr : &*found;
    }

    /// Checks it against the names here, and replaces one of the same name.
    Status add_plan(const Plan& plan, NameTable& topics);
    void know_attribute(Index topic) {
        if (std::ranges::find(attributes, topic) == attributes.end()) attributes.push_back(topic);
    }
    void set_wording(Index topic, Wording wording);
};

StandingRules read_standing_rules(const Content& content, NameTable& topics, std::vector<Error>& faults);

}  // namespace townsfolk
