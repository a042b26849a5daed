#pragma once

#include "crossing_signals.hpp"
#include "neighbours.hpp"
#include "walkers.hpp"

namespace townsfolk {

/// Stops people at kerbs until they may cross. The first link of a crossing is walked in two parts: up to the
/// kerb, and on from it.
class RoadCrossing {
public:
    RoadCrossing(const Ground& ground, const std::vector<Motion>& motions, const Neighbours& neighbours,
                 const CycleClock& clock, Walkers& walkers)
        : ground_(ground),
          motions_(motions),
          neighbours_(neighbours),
          clock_(clock),
          walkers_(walkers),
          signals_(ground) {}

    CrossingSignals& signals() { return signals_; }
    [[nodiscard]] const CrossingSignals& signals() const { return signals_; }

    [[nodiscard]] bool has_kerb_ahead(BodyIndex who, Index link) const;
    /// For the first link of a crossing.
    [[nodiscard]] bool may_cross(Index link) const {
        return signals_.may_cross(ground_.crossing_of_strip[Graph::strip_of(link)]);
    }
    void aim_at_kerb(BodyIndex who);
    /// True if it is back on its link, and needs an aim beyond the kerb. Otherwise it waits.
    bool try_to_cross(BodyIndex who);
    /// For someone who waits.
    void write_intent(BodyIndex who);

    template <class A>
    void archive(A& a) {
        a(signals_);
    }

private:
    [[nodiscard]] Fixed waiting_spot(BodyIndex who) const;

    const Ground& ground_;
    const std::vector<Motion>& motions_;
    const Neighbours& neighbours_;
    const CycleClock& clock_;
    Walkers& walkers_;
    CrossingSignals signals_;
};

}  // namespace townsfolk
