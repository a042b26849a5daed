#pragma once

#include "body_list.hpp"
#include "graph.hpp"
#include "intent.hpp"
#include "motion.hpp"
#include "walk.hpp"

// Most people are on a link, so what they do in every cycle is vector code. The results are the same for any
// vector width.

namespace townsfolk {

template <class T>
using ByListed = std::array<T, BodyList::capacity>;

/// Steps that are to be taken along the links of intents.
struct LinkSteps {  // NOLINT(*-member-init): only what is written is read
    BodyList who;
    ByListed<Index> link;
    ByListed<std::int32_t> to_x, to_y;
    /// As `Intent::own_side`.
    ByListed<std::int32_t> own_side;
};

/// Takes the steps that end on their links, and adds the other bodies to `strays`. `seconds` is a cycle.
void step_along_links(const LinkSteps& steps, std::span<Motion> motions, std::span<const Graph::Link> links,
                      Side keep, bool has_heights, float seconds, BodyList& strays);

/// `sharpest` is the most that a body turns in a cycle, as a unit vector.
void turn_bodies(const BodyList& bodies, std::span<Motion> motions, std::span<const Intent> intents,
                 Vec2 sharpest);

/// What was found in aiming people along their links.
struct LinkAims {  // NOLINT(*-member-init): only what is written is read
    /// A `Progress` is in the lowest two bits.
    static constexpr std::int32_t progress_bits = 3;
    static constexpr std::int32_t is_held_up = 4;
    /// It is beside the path, at a corner or a narrowing.
    static constexpr std::int32_t is_beside = 8;
    static constexpr std::int32_t nears_junction = 16;
    static constexpr std::int32_t meets_stander = 32;
    /// The link's layer is in the highest byte.
    static constexpr int layer_shift = 24;

    /// Within this many metres, the link's end is made for directly.
    static constexpr float final_stretch = 5;

    ByListed<std::int32_t> findings;
};

/// Writes the direction, speed and link of their intents.
void aim_along_links(const BodyList& bodies, std::span<const Motion> motions, std::span<const Walk> walks,
                     std::span<const Graph::Link> links, std::span<Intent> intents, LinkAims& aims);

}  // namespace townsfolk
