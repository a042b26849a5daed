#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "townsfolk/handle.hpp"
#include "townsfolk/result.hpp"
#include "townsfolk/vector.hpp"

namespace townsfolk {

/// What a client draws for one of the server's people. The fields are those of a `Body`.
struct Twin {
    PersonId id{};
    Point position{};
    float height = 0;
    int layer = 0;
    Vec2 velocity{};
    Vec2 facing{};
    std::string_view role{}, activity{}, animation{}, gesture{}, carried{};
    /// 0 to 1, in sevenths.
    float fear = 0;
    /// The line that it has up, if any; and whether that has begun since the last `advance`.
    std::string_view speech{};
    bool starts_speaking = false;
};

/// The client's side of a `SnapshotServer`. It decides nothing. Make a new one for each connection.
/// What it returns by view lasts until the next call that is not const.
class Twins {
public:
    Twins();
    Twins(Twins&&) noexcept;
    Twins& operator=(Twins&&) noexcept;
    Twins(const Twins&) = delete;
    Twins& operator=(const Twins&) = delete;
    ~Twins();

    /// One that is late or repeated is passed over. One that is faulty is refused, and changes nothing.
    Status receive(std::span<const std::uint8_t> snapshot);
    /// To send back after each `receive`, as unreliably as the snapshots come.
    [[nodiscard]] std::span<const std::uint8_t> acknowledgement() const;

    /// Call it every frame, after the frame's snapshots. It returns the twins in order of their ids' indices.
    std::span<const Twin> advance(double seconds);
    /// The server's `World::time` that they show.
    [[nodiscard]] double time() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace townsfolk
