#pragma once

#include <optional>

#include "run.hpp"
#include "townsfolk/content.hpp"
#include "vocabulary.hpp"

namespace townsfolk {

/// How a need is met by one kind of offer.
struct Pairing {
    Index need = no_index;
    /// The chains of the one with the need, and of the one with the offer.
    Index steps = no_index;
    Index answer = no_index;
    Channels channels = 0;
    float chance = 1;
    /// In metres.
    float range = 6;
    Millis cooldown = 60'000;
    Millis least = 5000;
    Millis patience = 0;
    Index longest_queue = 4;
    /// A slot is claimed on setting out.
    bool reserves = false;
    Condition condition;
};

/// What can set off a reaction. `companion`, `leader` and `foe` are someone coming near whom the person
/// seeks, follows or avoids. `trapped` is a hazard with no way out. `death` and `parting` are of someone that
/// it walked with. The rest are a world's, for wrongs and opinions; the manual has a line on each.
enum class Shock : std::uint8_t {
    alarm,
    hit,
    hazard,
    companion,
    leader,
    foe,
    trapped,
    death,
    parting,
    trouble,
    refuge,
    commotion,
    child,
    weapon,
    aimed_at,
    wrongdoer,
    body,
    bereavement,
    witness,
    officer,
    better,
    lesser,
    butt,
    sorrow
};
inline constexpr std::array<std::string_view, 24> shock_names{
    "alarm",   "hit",         "hazard",  "friend",    "leader", "foe",    "trapped",  "death",
    "parting", "trouble",     "refuge",  "commotion", "child",  "weapon", "aimed_at", "wrongdoer",
    "body",    "bereavement", "witness", "authority", "better", "lesser", "butt",     "sorrow"};

struct Need {
    Name name{};
    /// False for one that content has switched off, or no longer has.
    bool exists = false;
    /// It takes no offer.
    bool is_alone = false;
    bool is_despite_fear = false;
    /// Nobody who is on the way somewhere takes it up.
    bool is_idle_only = false;
    /// Going in at any door meets it.
    bool is_met_indoors = false;
    /// For a reaction, what sets it off; and the reaction to have if it fails.
    std::optional<Shock> shock;
    Index otherwise = no_index;
    /// What the social system takes someone to be doing meanwhile, if not as before.
    std::string state;
    /// What it is for, in explanations, such as `to draw cash`.
    std::string purpose;
    Tier tier = Tier::wish;
    /// Urgency gained in a second of the town clock, and the least and most that it has by itself.
    float growth = 0;
    float lowest = 0;
    float highest = 0.6F;
    float least_bravery = 0;
    Condition condition;
    /// For offers that say nothing of their own.
    Index pairing = no_index;
};

/// What a role, a kind of object or an item brings.
struct Traits {
    SmallSet needs;
    SmallSet offers;
    /// For the offers that differ from the usual.
    std::vector<Index> pairings;
};

struct RoleRule : Traits {
    Name name{};
    bool exists = false;
    Index routine = chains::rest;
    /// Once it has been sent somewhere, it stays there.
    bool rests_at_goal = false;
    bool has_place = false;
    std::optional<float> bravery;
};

struct KindRule : Traits {
    bool exists = false;
    std::optional<int> slots;
};

struct ItemRule : Traits {
    Name name{};
    bool exists = false;
    bool is_left_at_home = false;
};

/// A game state that the town clock switches. Times are seconds since midnight.
struct TimedState {
    Index state = 0;
    double from = 0;
    double to = 0;
};

/// The most that any role or item makes of each need, which bounds a search for people who offer it.
struct PeopleOffers {
    /// By need: in metres, and from 0 to 1.
    std::vector<float> ranges;
    std::vector<double> chances;
    /// Those that reach so far that they are looked for in a coarser grid.
    SmallSet far_needs;
};

/// Content with its names turned into a vocabulary's numbers, by which all but `timed_states` are indexed.
/// A pairing has the number of its place in the content, like a chain.
struct Rules {
    std::vector<Chain> chains;
    std::vector<Pairing> pairings;
    std::vector<Need> needs;
    std::vector<RoleRule> roles;
    std::vector<KindRule> kinds;
    std::vector<ItemRule> items;
    std::vector<TimedState> timed_states;
    /// The needs that are met by offers or on occasion, and those that a shock sets off.
    SmallSet existing_needs;
    SmallSet reactions;
    /// Those that content names, as against those that only the host does.
    SmallSet declared_states;
    PeopleOffers people_offers;

    [[nodiscard]] Index pairing_for(const Traits& offerer, Index need) const {
        const auto own =
            std::ranges::find(offerer.pairings, need, [&](Index pairing) { return pairings[pairing].need; });
        return own == offerer.pairings.end() ? needs[need].pairing : *own;
    }
};

struct Findings {
    std::vector<Error> faults;
    /// What is legal but suspect.
    std::vector<Error> warnings;
};

/// Adds to `vocabulary`. With any fault, the rules are not to be used.
Rules read_rules(const Content& content, Vocabulary& vocabulary, Findings& findings);

}  // namespace townsfolk
