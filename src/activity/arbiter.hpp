#pragma once

#include <span>

#include "run.hpp"

// Whether a proposal wins against what someone is doing, and which track it would run on.

namespace townsfolk {

/// Why a proposal would not be taken up, if it would not.
enum class Verdict : std::uint8_t { accepted, outranked, too_soon, too_weak };

inline Channels channels_of(const Proposal& proposal, std::span<const Chain> chains) {
    const Channels implied = chains[proposal.chain].channels;
    return proposal.channels == 0 ? implied : proposal.channels | (implied & channel::legs);
}

/// `no_index` if all are busy with other channels.
Index track_for(Channels channels, const Actor& actor, std::span<const Chain> chains);

Verdict verdict_on(const Proposal& proposal, const Actor& actor, std::span<const Chain> chains, Millis now);

}  // namespace townsfolk
