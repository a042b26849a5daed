#pragma once

#include <vector>
#include "neighbours.hpp"
#include "route_planner.hpp"
#include "townsfolk/activity.hpp"
#include "walkers.hpp"

namespace townsfolk {

/// Takes people over off-mesh links, in the order in which they came.
class OffMeshTravel {
public:
    /// Someone has got on a link or off it.
    struct News {
        BodyIndex who;
        /// Of the graph.
        Index link = 0;
        bool has_entered = false;
        Ticket ticket{};

        template <class A>
        void archive(A& a) {
            a(who, link, has_entered, ticket);
        }
    };
    enum class Outcome : std::uint8_t { under_way, over, refused };

    OffMeshTravel(const Walkable& walkable, const std::vector<Motion>& motions, const Neighbours& neighbours,
                  const CycleClock& clock, Walkers& walkers, RoutePlanner& planner)
        : walkable_(walkable),
          graph_(walkable.ground.graph),
          motions_(motions),
          neighbours_(neighbours),
          clock_(clock),
          walkers_(walkers),
          planner_(planner),
          users_(walkable.ground.links.size()) {}

    /// So far from its end people wait, in metres, which leaves room for those who come the other way.
    static constexpr float waiting_distance = 1.6F;

    void reserve(Index people);
    void join_queue(BodyIndex who, Index link);
    /// For someone who has stepped up to it.
    void get_on(BodyIndex who);
    /// Carries the riders on. Once a steering cycle, after the mover. `landed` is told of each that has got
    /// over.
    void move(std::span<Motion> motions, const std::function<void(BodyIndex)>& landed);
    /// Lets those on whose turn it is, and tells `ended` of those whose ride is over or who may not go.
    void update(const std::function<void(BodyIndex, Outcome)>& ended);

    static bool is_own(Ticket ticket) { return (static_cast<std::uint64_t>(ticket) & ticket_mark) != 0; }
    void answer(Ticket ticket, Answer answer);
    /// Where it got on, for someone who is riding.
    [[nodiscard]] Site start_of(BodyIndex who) const {
        return std::ranges::find(riders_, who, &Rider::who)->from;
    }

    /// Those who wait too.
    void for_each_rider(const auto& visit) const {
        for (const Rider& rider : riders_) visit(rider.who);
    }

    /// What has happened since the caller last cleared it.
    std::vector<News>& news() { return news_; }

    [[nodiscard]] bool is_valid() const;

    template <class A>
    void archive(A& a) {
        a(riders_, news_, serial_);
    }

private:
    /// Tells a link's ticket from the others.
    static constexpr std::uint64_t ticket_mark = std::uint64_t{1} << 63U;

    struct Rider {
        BodyIndex who;
        Index link = 0;
        Site from{};
        /// Of the time that it takes.
        float share_done = 0;
        bool is_on = false;
        Outcome outcome = Outcome::under_way;
        /// While the host's answer is awaited.
        Ticket ticket{};

        template <class A>
        void archive(A& a) {
            a(who, link, from, share_done, is_on, outcome, ticket);
            a.require(is_within(share_done, 0, 1) && outcome <= Outcome::refused);
        }
    };

    [[nodiscard]] const OffMeshLink& rule_of(Index link) const {
        return walkable_.ground.links[graph_.off_mesh_of(link)];
    }
    [[nodiscard]] bool is_current(const Rider& rider) const;
    [[nodiscard]] Site end_for(const Rider& rider) const;
    [[nodiscard]] Site landing_for(const Rider& rider) const;
    void drop(const Rider& rider);

    const Walkable& walkable_;
    const Graph& graph_;
    const std::vector<Motion>& motions_;
    const Neighbours& neighbours_;
    const CycleClock& clock_;
    Walkers& walkers_;
    RoutePlanner& planner_;
    /// Those who wait too.
    std::vector<Rider> riders_;
    std::vector<News> news_;
    std::uint32_t serial_ = 0;
    /// By the level's link; counted afresh in each cycle.
    std::vector<int> users_;
};

}  // namespace townsfolk
