#pragma once

#include "townsfolk/world.hpp"

namespace townsfolk {

/// Names one client of a `SnapshotServer`. The default names none.
using ClientId = Handle<struct Client>;

/// What one client is to be told of.
struct Interest {
    /// The middle of what it sees, in metres.
    Point centre{};
    /// How far it sees, from 0 to 100,000 m, on every layer. Default: 70.
    float range = 70;
    /// The most bytes of a snapshot, from 128 to 65,535. Those who do not fit are left out, the farthest
    /// first. Default: 1,200.
    std::size_t budget = 1200;
};

/// Writes snapshots of a world for clients' `Twins`. It deals only in bytes, and takes no reliable channel.
class SnapshotServer {
public:
    /// Makes a server, with no clients.
    SnapshotServer();
    SnapshotServer(SnapshotServer&&) noexcept;
    SnapshotServer& operator=(SnapshotServer&&) noexcept;
    SnapshotServer(const SnapshotServer&) = delete;
    SnapshotServer& operator=(const SnapshotServer&) = delete;
    ~SnapshotServer();

    /// Adds a client who knows nothing yet, and returns its handle.
    ClientId add_client();
    /// Forgets a client. Its handle is then stale.
    Status remove_client(ClientId client);

    /// Notes what is said in a world. Call it after every `advance` or `step`, or lines are missed.
    void watch(const World& world);
    /// Makes a snapshot to send to a client. Call it about ten times a second for each. The bytes last until
    /// the next call.
    Result<std::span<const std::uint8_t>> write(ClientId client, const World& world,
                                                const Interest& interest);
    /// Takes the `Twins::acknowledgement` that a client has sent back, so that later snapshots can be
    /// smaller.
    Status acknowledge(ClientId client, std::span<const std::uint8_t> acknowledgement);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace townsfolk
