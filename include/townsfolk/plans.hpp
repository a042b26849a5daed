#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace townsfolk {

/// What a success does to the world. Each part may be empty.
struct PlanEffect {
    /// A game state to switch.
    std::string state{};
    bool state_value = true;
    /// A kind of place to put up there.
    std::string place{};
    /// An event for the host.
    std::string event{};
    /// The plan is to fetch an artefact out of a hazard.
    bool artefact = false;
};

struct Plan {
    std::string name{};
    /// From 0 to 1: how often someone of middling ability fails.
    float risk = 0;
    /// The attribute that it tests, if any.
    std::string attribute{};
    /// Kinds of place; `home` is the proposer's own. Anywhere, if there are none.
    std::vector<std::string> places{};
    /// From 1 to 8, counting the proposer.
    int least_party = 1;
    int most_party = 1;
    /// Of the town clock, from 0 to 1e8.
    double seconds = 300;
    /// The gain and the face of success, from 0 to 1,000, where 1 is a great thing. Failure costs as much.
    float reward = 0.2F;
    /// What success does to a target person, from -1,000 to 1,000. With either, the plan has one.
    float target_gain = 0;
    float target_face = 0;
    PlanEffect effect{};
    /// How readily people think of it, against other plans, up to 1e6. At 0 only the host proposes it.
    float weight = 1;
    /// For gossip, in the past tense: of success, of failure, and of what befell the target.
    std::string text{};
    std::string bad_text{};
    std::string other_text{};
};

/// Names one plan that has been proposed. 0 is none.
enum class PlanId : std::uint64_t {};

enum class Refusal : std::uint8_t {
    none,
    too_risky,
    /// It has seen the proposer fail too often.
    no_respect,
    /// The proposer has shamed it.
    dislike,
    low_mood,
    busy,
    /// A player's answer.
    declined
};

/// What has happened to `who`, or what it has done. `other` is the second person of each comment.
enum class StandingKind : std::uint8_t {
    /// Caused by the other, if anyone.
    gain,
    face,
    /// It has thought of a plan, which may have the other as its target.
    proposed,
    /// By the other. A player is then to answer.
    invited,
    joined,
    refused,
    /// The proposer's plan has ended.
    succeeded,
    failed,
    abandoned,
    /// It tells the other to carry out the plan that is named.
    ordered,
    /// It has passed a story on to the other.
    told,
    /// It has looked for the other's company, or kept out of the other's way.
    sought,
    avoided,
    /// A deed with a gravity, which is the amount, was done to it by the other. With no victim, `who` is the
    /// doer.
    wronged,
    /// It has shown what it thinks of the other.
    deferred,
    snubbed,
    taunted,
    comforted
};

}  // namespace townsfolk
