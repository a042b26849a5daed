#pragma once

#include <optional>
#include <vector>

#include "walkable.hpp"
#include "walkers.hpp"

namespace townsfolk {

/// The queue of those who want a route, and the one search that serves them in order of asking.
class RoutePlanner {
public:
    RoutePlanner(const Walkable& walkable, const std::vector<Motion>& motions, const CycleClock& clock,
                 Walkers& walkers, const Traffic& traffic, const DangerAvoidance& dangers, std::uint64_t seed)
        : walkable_(walkable),
          ground_(walkable.ground),
          motions_(motions),
          clock_(clock),
          walkers_(walkers),
          traffic_(traffic),
          dangers_(dangers),
          seed_(seed),
          search_(walkable) {}

    void reserve(Index people) { queue_.reserve(people); }
    void add(BodyIndex who);

    /// To its trip's goal. It keeps the route that it has until the new one is found.
    void request(BodyIndex who);
    /// Drops the route that it has, and any that it has asked for.
    void cancel(BodyIndex who);
    [[nodiscard]] bool has_queue() const { return queued_ > 0; }

    struct Reply {
        BodyIndex who;
        /// Null if there is none. It holds until the next search.
        const FoundRoute* route = nullptr;
        /// There is none for dangers.
        bool is_barred = false;
    };
    /// Searches until there is a reply for somebody, or `budget` is spent. That counts links looked at.
    std::optional<Reply> search(int& budget);

    [[nodiscard]] bool is_valid() const;
    [[nodiscard]] std::size_t bytes() const;
    template <class A>
    void archive(A& a) {
        a(queue_, front_, queued_, searching_for_, search_);
    }

private:
    /// False if there is surely no route.
    bool start_search(BodyIndex who, int& budget);
    [[nodiscard]] std::optional<Spot> spot_of(BodyIndex who) const;

    const Walkable& walkable_;
    const Ground& ground_;
    const std::vector<Motion>& motions_;
    const CycleClock& clock_;
    Walkers& walkers_;
    const Traffic& traffic_;
    const DangerAvoidance& dangers_;
    std::uint64_t seed_;
    /// A ring with a place for everybody.
    std::vector<BodyIndex> queue_;
    Index front_ = 0;
    Index queued_ = 0;
    BodyIndex searching_for_ = no_body;
    RouteSearch search_;
};

}  // namespace townsfolk
