#pragma once

#include <span>
#include <vector>

#include "route_search.hpp"

namespace townsfolk {

/// Counts who is on each path and in each junction, and shares a path's width between its two streams.
class FootTraffic {
public:
    explicit FootTraffic(const Ground& ground);

    void enter(Index link) { ++counts_.walkers[link]; }
    void leave(Index link) { --counts_.walkers[link]; }
    void set_closed(Index edge, bool is_closed) { counts_.closures[edge] = is_closed ? 1 : 0; }

    /// Junctions are counted afresh in each cycle. The old count holds until the new one is complete.
    void begin_junction_count() { junction_tally_.assign(counts_.in_junction.size(), 0); }
    void count_in_junction(Index node) { ++junction_tally_[node]; }
    void end_junction_count() { counts_.in_junction.swap(junction_tally_); }

    [[nodiscard]] const Traffic& counts() const { return counts_; }
    /// How many are walking a path edge, either way.
    [[nodiscard]] Index walkers_on(Index strip) const {
        return counts_.walkers[Graph::link_along(strip)] +
               counts_.walkers[Graph::reverse(Graph::link_along(strip))];
    }
    /// For a link of a path.
    [[nodiscard]] bool is_closed(Index link) const { return counts_.closures[Graph::strip_of(link)] != 0; }
    /// With a stream that comes the other way, here or at a junction ahead.
    [[nodiscard]] bool is_shared(Index link) const;
    /// People a square metre.
    [[nodiscard]] float density_on(Index link) const { return counts_.density(graph_.links[link], link); }
    /// The same for one of them, who is not in its own way.
    [[nodiscard]] float density_of_others_on(Index link) const {
        const auto walkers = static_cast<float>(walkers_on(Graph::strip_of(link)));
        return walkers > 1 ? density_on(link) * (walkers - 1) / walkers : 0;
    }
    void prefetch_for(Index link) const {
        if (link < counts_.walkers.size()) prefetch(&counts_.walkers[link]);
    }

    /// Metres to the left of the link's centre line, for a `Trip::lane_taste`.
    [[nodiscard]] float lane_on(Index link, std::uint8_t taste) const;
    /// As `Intent::own_side`.
    [[nodiscard]] std::uint8_t own_side_of(Index link) const;

    /// People hold back from a full junction, or it would lock. The longer their own queue, the sooner they
    /// go.
    [[nodiscard]] float share_of_speed_before_junction(Index link) const {
        constexpr float full = 1.45F;
        const Graph::Link& way = graph_.links[link];
        const float queue = 2 * static_cast<float>(counts_.walkers[link]) / ((way.length + 2) * way.width);
        const float density =
            static_cast<float>(counts_.in_junction[way.to]) / square(2 * way.junction_ahead + 0.5F);
        return std::clamp(1 - 2.1F * (density - 0.45F * std::min(2.0F, queue) - full), 0.02F, 1.0F);
    }

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(counts_);
    }

private:
    [[nodiscard]] float share_of_width(Index link) const;

    const Ground& ground_;
    const Graph& graph_;
    Traffic counts_;
    decltype(Traffic::in_junction) junction_tally_;
};

}  // namespace townsfolk
