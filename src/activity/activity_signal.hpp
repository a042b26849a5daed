#pragma once

#include <optional>
#include <vector>

#include "run.hpp"
#include "townsfolk/handle.hpp"
#include "townsfolk/needs.hpp"

namespace townsfolk {

/// What has happened, or is asked of the body or the host. `go` and `host_step` are to be answered.
using SignalKind = NeedsEvent::Kind;

/// One thing that an activity tells or asks.
struct Signal {
    SignalKind kind = SignalKind::started;
    BodyIndex who;
    Index track = 0;
    Name activity{};
    Target target{};
    /// Of the target's place, since that may be gone by the time this is read.
    PlaceId place_handle{};
    Tier tier = Tier::routine;
    Index tag = no_index;
    const Step* step = nullptr;
    /// A slot, an item or a line.
    Index number = 0;
    Site site{};
    Vec2 facing{};
    /// For `go`, how near is near enough, in metres.
    float tolerance = 0;
    float speed = 0;
    Millis duration = 0;
    Ticket ticket{};
    Ending ending = Ending::done;

    /// For `wander`: it goes wherever its companion does.
    [[nodiscard]] bool follows_leader() const { return step->act == Act::follow; }
    /// An `event` for the needs system and not for the host: its step changes needs, or calls for help.
    [[nodiscard]] bool is_for_needs() const { return kind == SignalKind::event && step->act != Act::event; }
};

/// Signals are read in order, before the next tick. Reading one may add more.
class SignalQueue {
public:
    void reserve(std::size_t count) { signals_.reserve(count); }
    Signal& push(const Signal& signal) { return signals_.emplace_back(signal); }
    [[nodiscard]] std::span<const Signal> unread() const { return std::span(signals_).subspan(read_); }
    std::optional<Signal> pop() {
        if (read_ < signals_.size()) return signals_[read_++];
        signals_.clear();
        read_ = 0;
        return std::nullopt;
    }

private:
    std::vector<Signal> signals_;
    std::size_t read_ = 0;
};

}  // namespace townsfolk
