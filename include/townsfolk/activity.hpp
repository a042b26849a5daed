#pragma once

#include <cstdint>
#include <string_view>

namespace townsfolk {

/// A role, an activity, an animation or any other word of the content. `text_of` gives its text; 0 is none.
enum class Name : std::uint16_t {};

/// Why an activity ended.
enum class Ending : std::uint8_t {
    done,
    /// Something that matters more took its place, or the host said so.
    interrupted,
    object_removed,
    /// The person, or the one it was acting with.
    person_removed,
    no_route,
    stuck,
    timed_out,
    /// Every slot was taken, and it would not queue or tired of queueing.
    no_room,
    /// A game state or an item that it depends on changed.
    switched_off,
    frightened,
    /// Its steps were edited or its place was moved: by a reload, by another level, or between a save and its
    /// load.
    content_changed,
    /// The host answered a step with `failed`.
    failed,
    /// It came to a `host` step whose name the host has not registered.
    unregistered_step
};

/// As spelt above.
std::string_view text_of(Ending ending);

/// Names one request to the host, for its answer. An answer that comes too late is ignored.
enum class Ticket : std::uint64_t {};

enum class Answer : std::uint8_t {
    /// It has arrived, or the step is finished.
    done,
    failed,
    interrupted
};

}  // namespace townsfolk
