#include "arbiter.hpp"

namespace townsfolk {
namespace {

/// A rival in the same tier must score this much more.
constexpr float margin = 0.2F;

}  // namespace

Index track_for(Channels channels, const Actor& actor, std::span<const Chain> chains) {
    if ((channels & channel::legs) != 0) return 0;
    for (Index track = 1; track < track_count; ++track) {
        const Run& run = actor.runs[track];
        if (!run.is_on() || (channels_of(run, chains) & channels) != 0) return track;
    }
    return no_index;
}

Verdict verdict_on(const Proposal& proposal, const Actor& actor, std::span<const Chain> chains, Millis now) {
    const Channels channels = channels_of(proposal, chains);
    if ((actor.is_held && proposal.tier < Tier::host) || track_for(channels, actor, chains) == no_index)
        return Verdict::outranked;
    for (const Run& run : actor.runs) {
        if (!run.is_on() || run.tier < proposal.tier || (channels_of(run, chains) & channels) == 0) continue;
        if (run.tier > proposal.tier) return Verdict::outranked;
        // The host's latest word counts.
        if (run.tier == Tier::host) continue;
        if (proposal.score < run.score + margin) return Verdict::too_weak;
        if (now < run.began + run.least) return Verdict::too_soon;
    }
    return Verdict::accepted;
}

}  // namespace townsfolk
