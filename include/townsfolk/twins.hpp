#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "townsfolk/handle.hpp"
#include "townsfolk/result.hpp"
#include "townsfolk/vector.hpp"

namespace townsfolk {

/// What a client draws for one of the server's people.
struct Twin {
    /// Its handle in the server's world.
    PersonId id{};
    /// Where it is, in metres.
    Point position{};
    /// Its height, in metres up.
    float height = 0;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int layer = 0;
    /// Its velocity, in metres a second.
    Vec2 velocity{};
    /// The way that it faces, as a unit vector.
    Vec2 facing{};
    /// The name of its role, such as `civilian`.
    std::string_view role{};
    /// The name of what it is doing.
    std::string_view activity{};
    /// What the whole body plays: `idle`, `walk`, `run` or an activity's animation.
    std::string_view animation{};
    /// An animation of the hands to play on top of `animation`; or empty.
    std::string_view gesture{};
    /// The item in its hands; or empty.
    std::string_view carried{};
    /// How frightened it is, from 0 to 1, in sevenths.
    float fear = 0;
    /// The line that it has up, cut to 1,000 bytes; or empty.
    std::string_view speech{};
    /// Whether `speech` has begun since the last `advance`.
    bool starts_speaking = false;
};

/// The client's side of a `SnapshotServer`. It decides nothing. Make a new one for each connection.
/// What it returns by view lasts until the next call that is not const.
class Twins {
public:
    /// Makes a client that knows of nobody.
    Twins();
    Twins(Twins&&) noexcept;
    Twins& operator=(Twins&&) noexcept;
    Twins(const Twins&) = delete;
    Twins& operator=(const Twins&) = delete;
    ~Twins();

    /// Takes a snapshot. One that is late or repeated is passed over. One that is faulty is refused, and
    /// changes nothing.
    Status receive(std::span<const std::uint8_t> snapshot);
    /// The bytes to send back after each `receive`, as unreliably as the snapshots come.
    [[nodiscard]] std::span<const std::uint8_t> acknowledgement() const;

    /// Lets `seconds` pass, 0 or more, and returns everybody to draw, in order of their ids' indices. Call it
    /// every frame, after the frame's snapshots.
    std::span<const Twin> advance(double seconds);
    /// The server's `World::time` that the twins show, in seconds.
    [[nodiscard]] double time() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace townsfolk
