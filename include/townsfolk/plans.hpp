#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace townsfolk {

/// What a success does to the world. Each part may be empty.
struct PlanEffect {
    /// A game state to switch to `state_value`; empty for none.
    std::string state{};
    /// Whether `state` is switched on, and not off. Default: true.
    bool state_value = true;
    /// A kind of place to put up where the plan is carried out; empty for none.
    std::string place{};
    /// An event to raise for the host; empty for none.
    std::string event{};
    /// Whether the plan is to fetch an artefact out of a hazard.
    bool artefact = false;
};

/// Something that people try, alone or together, and that can fail.
struct Plan {
    /// Its name, by which it is proposed.
    std::string name{};
    /// How often someone of middling ability fails, from 0 to 1.
    float risk = 0;
    /// The attribute that it tests, if any.
    std::string attribute{};
    /// The kinds of place where it is carried out; `home` is the proposer's own. With none, anywhere.
    std::vector<std::string> places{};
    /// The fewest who carry it out, from 1 to 8, counting the proposer. Default: 1.
    int least_party = 1;
    /// The most who carry it out, from `least_party` to 8, counting the proposer. Default: 1.
    int most_party = 1;
    /// How long it takes, from 0 to 1e8 seconds of the town clock. Default: 300.
    double seconds = 300;
    /// The gain and the face of success, from 0 to 1,000, where 1 is a great thing. Failure costs as much.
    /// Default: 0.2.
    float reward = 0.2F;
    /// The gain that success brings a target person, from -1,000 to 1,000. Unless this and `target_face` are
    /// 0, the plan has a target.
    float target_gain = 0;
    /// The face that success brings a target person, from -1,000 to 1,000. Unless this and `target_gain` are
    /// 0, the plan has a target.
    float target_face = 0;
    /// What success does to the world. Nothing by default.
    PlanEffect effect{};
    /// How readily people think of it, against other plans, from 0 to 1e6. At 0 only the host proposes it.
    /// Default: 1.
    float weight = 1;
    /// Its success, for gossip, in the past tense, such as `opened the fair`.
    std::string text{};
    /// Its failure, for gossip, in the past tense.
    std::string bad_text{};
    /// What befell the target, for gossip, in the past tense.
    std::string other_text{};
};

/// Names one plan that has been proposed. 0 is none.
enum class PlanId : std::uint64_t {};

/// Why someone would not join a plan.
enum class Refusal : std::uint8_t {
    /// It has not refused.
    none,
    /// The risk is more than its confidence allows.
    too_risky,
    /// It has seen the proposer fail too often.
    no_respect,
    /// The proposer has shamed it, or it blames or dreads the proposer.
    dislike,
    /// It is too glum for company.
    low_mood,
    /// It has something else to do.
    busy,
    /// It is a player, for whom the host has said no.
    declined
};

/// What has happened to an event's `who`, or what it has done. "The other" is the event's `other`.
enum class StandingKind : std::uint8_t {
    /// It has had a success or a loss, caused by the other if by anyone.
    gain,
    /// It has looked good or bad, because of the other if of anyone.
    face,
    /// It has thought of a plan, which may have the other as its target.
    proposed,
    /// The other has invited it to a plan. A player is then to answer.
    invited,
    /// It has joined the other's plan.
    joined,
    /// It will not do as the other asks; `refusal` says why.
    refused,
    /// The plan that it proposed has succeeded.
    succeeded,
    /// The plan that it proposed has failed.
    failed,
    /// The plan that it proposed has been called off.
    abandoned,
    /// It tells the other to carry out the plan that is named.
    ordered,
    /// It has passed a story on to the other.
    told,
    /// It has looked for the other's company.
    sought,
    /// It has kept out of the other's way.
    avoided,
    /// A deed with a gravity, which is the amount, was done to it by the other. With no victim, `who` is the
    /// doer.
    wronged,
    /// It has shown its regard for the other.
    deferred,
    /// It has shown its disregard for the other.
    snubbed,
    /// It has jeered at the other.
    taunted,
    /// It has consoled the other.
    comforted
};

}  // namespace townsfolk
