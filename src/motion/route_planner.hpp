#pragma once

#include <optional>
#include <vector>

#include "barred_requests.hpp"
#include "route_queue.hpp"
#include "walkable.hpp"
#include "walkers.hpp"

namespace townsfolk {

/// The queue of those who want a route, and the few searches that serve them in order of asking. How many
/// there are does not depend on the threads.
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
          barred_(clock),
          searchers_{{Searcher(walkable), Searcher(walkable), Searcher(walkable), Searcher(walkable)}} {}

    void reserve(Index people) {
        near_.reserve(people);
        far_.reserve(people);
    }
    void add(BodyIndex who);

    /// To its trip's goal. It keeps the route that it has until the new one is found.
    void request(BodyIndex who);
    /// Drops the route that it has, and any that it has asked for. It changes only that person's row.
    void cancel(BodyIndex who);

    [[nodiscard]] bool has_long_queue() const { return near_.size() + far_.size() > 24; }

    /// In links. Threads wait for the longest search of a round.
    static constexpr int longest_round = 1000;
    /// A round is these three in turn. This gives requests to the searches that are free, and returns how
    /// many have work. With a small `budget` for a tick, one serves all, or the first to ask would wait long.
    Index begin_round(int budget);
    /// Goes on with one of those, for about `budget` links. They can run at the same time.
    void search(Index task, int budget);
    struct Reply {
        BodyIndex who;
        /// Null if there is none.
        const FoundRoute* route = nullptr;
        /// There is none for dangers.
        bool is_barred = false;
    };
    struct Spent {
        int links = 0;
        double seconds = 0;
    };
    Spent end_round(const auto& take_reply) {
        Spent spent;
        for (Searcher* const searcher : std::span(busy_).first(busy_count_)) {
            spent = {spent.links + searcher->spent.links, spent.seconds + searcher->spent.seconds};
            if (const std::optional<Reply> reply = reply_of(*searcher)) take_reply(*reply);
        }
        return spent;
    }

    [[nodiscard]] bool is_valid() const;
    [[nodiscard]] std::size_t bytes() const;
    template <class A>
    void archive(A& a) {
        a(near_, far_, barred_);
        for (Searcher& searcher : searchers_) a(searcher.who, searcher.search);
    }

private:
    struct alignas(64) Searcher {
        explicit Searcher(const Walkable& walkable) : search(walkable) {}

        /// `no_body` if it is free.
        BodyIndex who;
        RouteSearch search;
        /// Only within a round.
        bool is_new = false;
        bool is_known_barred = false;
        std::optional<Site> moved_goal;
        Spent spent;
    };
    static constexpr std::size_t searcher_count = 4;

    BodyIndex next_in_queue();
    /// It leaves the search idle if there is surely no route.
    void start_search(Searcher& searcher, int& budget) const;
    std::optional<Reply> reply_of(Searcher& searcher);
    [[nodiscard]] std::optional<Spot> spot_of(BodyIndex who) const;

    const Walkable& walkable_;
    const Ground& ground_;
    const std::vector<Motion>& motions_;
    const CycleClock& clock_;
    Walkers& walkers_;
    const Traffic& traffic_;
    const DangerAvoidance& dangers_;
    std::uint64_t seed_;
    BarredRequests barred_;
    /// Whoever may be seen standing about goes before those who are far from every focus.
    RouteQueue near_;
    RouteQueue far_;
    std::array<Searcher, searcher_count> searchers_;
    std::array<Searcher*, searcher_count> busy_{};
    Index busy_count_ = 0;
};

}  // namespace townsfolk
