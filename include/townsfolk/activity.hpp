#pragma once

#include <cstdint>
#include <string_view>

namespace townsfolk {

/// A role, an activity, an animation or any other word of the content. `text_of` gives its text; 0 is none.
enum class Name : std::uint16_t {};

/// Why an activity ended.
enum class Ending : std::uint8_t {
    /// Its last step is over.
    done,
    /// Something that matters more took its place, or the host said so.
    interrupted,
    /// The place or object that it was done with is gone.
    object_removed,
    /// The person, or the one that it was acting with, is gone.
    person_removed,
    /// There is no way to where it had to go.
    no_route,
    /// It was held up on the way, and got nowhere.
    stuck,
    /// The way took too long, or a `host` step got no answer.
    timed_out,
    /// Every slot was taken, and it would not queue or tired of queueing.
    no_room,
    /// A game state or an item that it depends on changed.
    switched_off,
    /// Fear silenced the need.
    frightened,
    /// Its steps were edited or its place was moved: by a reload, by another level, or between a save and its
    /// load.
    content_changed,
    /// The host answered a step with `failed`.
    failed,
    /// It came to a `host` step whose name the host has not registered.
    unregistered_step
};

/// The name of an `Ending` as it is spelt in code, such as `no_route`.
std::string_view text_of(Ending ending);

/// Names one request to the host, for its answer. An answer that comes too late is ignored.
enum class Ticket : std::uint64_t {};

/// How a request to the host came out.
enum class Answer : std::uint8_t {
    /// It has arrived, or the step is finished.
    done,
    /// It could not get there, or the step went wrong.
    failed,
    /// The host has broken it off.
    interrupted
};

}  // namespace townsfolk
