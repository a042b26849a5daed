#pragma once

#include <vector>

#include "quantities.hpp"
#include "small_set.hpp"
#include "townsfolk/activity.hpp"

namespace townsfolk {

/// The parts of a person that can be busy apart from each other.
using Channels = std::uint8_t;
namespace channel {
inline constexpr Channels legs = 1;
inline constexpr Channels hands = 2;
inline constexpr Channels voice = 4;
inline constexpr Channels gaze = 8;
inline constexpr Channels all = 15;
}  // namespace channel

/// Game states that must be on and off, and items that a person must have and lack.
struct Condition {
    SmallSet when, unless, has, lacks;

    [[nodiscard]] bool is_empty() const { return (when | unless | has | lacks).empty(); }
    [[nodiscard]] bool holds(SmallSet states, SmallSet items) const {
        return ((when - states) | (unless & states) | (has - items) | (lacks & items)).empty();
    }
};

enum class Act : std::uint8_t {
    go_to,
    wander,
    face,
    play,
    wait,
    say,
    go_inside,
    event,
    take,
    give,
    add_need,
    remove_need,
    add_offer,
    remove_offer,
    set_state,
    call,
    host,
    repeat,
    leave,
    mark,
    flee,
    /// Walks with a companion. Content cannot name it.
    follow
};

/// Where a `go_to` leads.
enum class Aim : std::uint8_t {
    /// A slot of the object that is being used, or the person who is being met.
    target,
    /// Where the person was placed, or last sent.
    post,
    somewhere,
    /// Where the person was placed.
    start,
    /// Next to the object's slots, or at the first of them, claiming none.
    beside,
    door,
    /// The nearest ground that is no crossing. It becomes the post.
    pavement,
    /// Straight off on a random heading, or towards the post if that is more than a radius away.
    heading,
    /// The point that came with the proposal. Content calls it `safety`, which it is for a reaction.
    goal,
    /// A point that a `mark` step drew.
    mark
};

/// How the object's opening hours must stand for a step to be taken, or to last.
enum class Hours : std::uint8_t { open, closed, any };

inline constexpr Index most_marks = 3;

struct Step {
    Act act = Act::wait;
    Aim aim = Aim::target;
    float chance = 1;
    Condition condition{};
    Hours hours = Hours::any;
    /// How long it lasts; for ever if `high` is 0 and the step is of a kind that lasts.
    Range seconds{};
    Range metres{};
    float radius = 0;
    /// An animation, an event, a host's step or a category of speech.
    Name name{};
    /// What a routine shows as its activity meanwhile.
    Name shown{};
    /// A need, an item, a state or a mark; for `repeat`, the step to go back to.
    Index subject = 0;
    /// A speed, an urgency or a count.
    float amount = 0;
    /// For `take`, that the item is kept; for `go_inside`, the slot; for `set_state`, its value; for `mark`,
    /// that all three are the corners of a round.
    bool flag = false;
    /// For `go_inside`: someone of the crowd is then back indoors for good.
    bool ends_outing = false;
    std::vector<Name> lines{};
    /// A category of the social system's, which is drawn on before `lines`.
    Name lines_of{};
};

struct Chain {
    std::vector<Step> steps;
    Channels channels = 0;
    /// Of the steps as written, to tell whether a reload changed them. 0 for a chain that is gone.
    std::uint64_t fingerprint = 0;
};

/// The chains that the library itself needs come first in every vocabulary.
namespace chains {
/// Go back to the post, and stand.
inline constexpr Index rest = 0;
inline constexpr Index errand = 1;
inline constexpr Index last_errand = 2;
inline constexpr Index follow = 3;
/// Stand until the host says otherwise.
inline constexpr Index held = 4;
inline constexpr Index occupy = 5;
/// Go to a door and stay inside.
inline constexpr Index go_in = 6;
inline constexpr Index board = 7;
inline constexpr Index dead = 8;
/// For a plan that content has no steps for. Every plan's chain starts by going to the goal and waiting
/// there.
inline constexpr Index plan = 9;
inline constexpr std::array<std::string_view, 10> names{"rest",   "errand", "last errand", "follow", "held",
                                                        "occupy", "go in",  "board",       "dead",   "plan"};
inline constexpr Index count = names.size();
}  // namespace chains

}  // namespace townsfolk
