#pragma once

#include <span>
#include <vector>

#include "crowd_map.hpp"
#include "neighbours.hpp"
#include "random.hpp"
#include "signals.hpp"
#include "townsfolk/moving.hpp"
#include "walk.hpp"

namespace townsfolk {

/// Turns orders (go there, wander, walk with her) into intents. It moves nobody.
class Navigator {
public:
    /// It reads `motions` and `neighbours`, which must outlive it. `seconds` is a steering cycle.
    Navigator(const Ground& ground, const std::vector<Motion>& motions, const Neighbours& neighbours,
              std::uint64_t seed, float seconds);

    void reserve(Index people);
    /// Takes on a body that has been put in `motions`.
    void add(Index who, float pace, bool is_placed);
    /// Stops at once, even in flight. Off the ground, it stays there until its next order to go.
    void halt(Index who);

    void stand(Index who);
    /// Nobody can push someone who stands, until its next order.
    void pin(Index who) { intents_[who].give = give::none; }
    /// Turns someone who stands.
    void face(Index who, Vec2 direction) { intents_[who].direction = direction; }
    /// Coming within `tolerance` metres is arriving. Below 0.5 m the person slows down for the goal. From 1.5
    /// m, passing by on the goal's path is arriving too, and the person strolls on while the route is found.
    void go_to(Index who, const Spot& goal, float tolerance);
    /// Chance picks each turn. False, and the person stands, if there is no path underfoot.
    bool wander(Index who);
    void set_pace(Index who, float pace) { walks_[who].pace = walks_[who].speed = pace; }
    void set_kerbs(Index who, Kerbs kerbs) { trips_[who].kerbs = kerbs; }
    /// For this cycle, walks at a share of its pace.
    void hold_back(Index who, float share) {
        if (walks_[who].leg != Leg::dash && !trips_[who].is_routed_by_host)
            walks_[who].speed = walks_[who].pace * share;
    }
    void accompany(Index who, Index leader, std::uint8_t place_in_group);
    /// Runs straight, off the ground if need be, then returns to the ground and to the order.
    void dash(Index who, Vec2 velocity, float seconds);
    /// Lets others foresee a body that the host moves.
    void set_host_velocity(Index who, Vec2 velocity);
    void set_closed(std::span<const Index> edges, bool is_closed) {
        for (const Index edge : edges) traffic_.closures[edge] = is_closed ? 1 : 0;
    }
    /// For a body that has been put off the ground. It makes its own way back when it is next told to go.
    void set_off_ground(Index who) { intents_[who].may_leave_ground = true; }

    /// Takes up its order again from where the body now is.
    void start_afresh(Index who);
    /// Reports it as stuck.
    void give_up(Index who);

    /// From now on its orders go to the host, or no longer do.
    void set_routed_by_host(Index who, bool is_routed);
    /// Those whose destination has changed since the caller last cleared it.
    std::vector<Index>& to_tell() { return to_tell_; }
    [[nodiscard]] Destination destination_of(Index who, const Heights& heights) const;
    /// False if the host need not hear of it, since the person stood already.
    bool note_told(Index who, const Destination& destination);
    /// Whether the host has been asked to take it somewhere, and has yet to.
    [[nodiscard]] bool is_awaited(Index who) const { return errands_[who].is_pressing; }
    static bool is_own(Ticket ticket) { return (static_cast<std::uint64_t>(ticket) & ticket_mark) != 0; }
    void answer(Ticket ticket, Answer answer);

    /// In place of those that it kept out of before. With a new one, it thinks again about its way.
    void shun(Index who, const Dangers& dangers);
    [[nodiscard]] bool is_wary(Index who) const {
        return who < shunned_.size() && !shunned_[who].dangers.empty();
    }

    /// Searches for waiting routes in order of asking, looking at about `budget` links. Returns how many.
    int search_routes(int budget);
    void search_all_routes() {
        while (waiting_count_ > 0) search_routes(std::numeric_limits<int>::max());
    }
    /// Writes every intent. Once a steering cycle.
    void decide(const ParallelFor& parallel_for);

    [[nodiscard]] std::span<const Intent> intents() const { return intents_; }
    [[nodiscard]] const Trip& trip(Index who) const { return trips_[who]; }
    [[nodiscard]] const Walk& walk_of(Index who) const { return walks_[who]; }
    [[nodiscard]] Site goal_of(Index who) const {
        return {trips_[who].goal, trips_[who].goal_layer, goal_heights_.of(who)};
    }
    /// The way that the route leads from here; zero for someone who does not want to move.
    [[nodiscard]] Vec2 route_direction(Index who) const;
    [[nodiscard]] std::vector<Point> corners_ahead(Index who) const;
    [[nodiscard]] bool is_waiting(Index who) const { return walks_[who].leg == Leg::at_kerb; }
    /// How many are walking a path edge, either way.
    [[nodiscard]] Index walkers_on(Index strip) const {
        return traffic_.walkers[Graph::link_along(strip)] +
               traffic_.walkers[Graph::reverse(Graph::link_along(strip))];
    }
    Signals& signals() { return signals_; }
    [[nodiscard]] const Signals& signals() const { return signals_; }
    /// Whether stopping here would be in nobody's way.
    [[nodiscard]] bool can_pause(Index who) const;
    [[nodiscard]] std::uint32_t cycle() const { return cycle_; }
    void set_cycle(std::uint32_t cycle) { cycle_ = cycle; }
    /// What has happened since the caller last cleared it.
    std::vector<WalkReport>& reports() { return reports_; }
    [[nodiscard]] bool is_valid() const;
    [[nodiscard]] std::size_t bytes() const;

    template <class A>
    void archive(A& a) {
        a(walks_, trips_, intents_, traffic_, signals_, waiting_, first_waiting_, waiting_count_,
          searching_for_, search_, cycle_, reports_, shunned_, goal_heights_, errands_, to_tell_);
    }

private:
    /// Each person's walk is reviewed once in this many cycles.
    static constexpr Index review_period = 10;
    /// In tenths of a metre, as `Trip::tolerance`.
    static constexpr std::uint8_t strolling_tolerance = 5;
    static constexpr std::uint8_t passing_tolerance = 15;
    static constexpr float queueing_speed = 0.15F;

    /// Tells a destination's ticket from a step's.
    static constexpr std::uint32_t ticket_mark = 1U << 31U;

    /// What the host's navigation has been told.
    struct Errand {
        std::uint32_t serial = 0;
        bool is_untold = false;
        bool was_going = false;
        bool is_pressing = false;

        template <class A>
        void archive(A& a) {
            a(serial, is_untold, was_going, is_pressing);
        }
    };

    struct Shunned {
        /// While it goes round one on open ground: 1 to pass on the left, -1 on the right.
        float side = 0;
        Dangers dangers;

        template <class A>
        void archive(A& a) {
            a(dangers, side);
            a.require(std::abs(side) <= 1);
        }
    };

    // orders.cpp
    void give_order(Index who, Order order);
    void drop_route(Index who);
    void ask_for_route(Index who);
    void start_search(Index who, int& budget);
    void take_route(Index who, const FoundRoute& found);
    void finish(Index who, WalkOutcome outcome);
    void resume(Index who);
    [[nodiscard]] std::optional<Spot> spot_of(Index who) const;

    // legs.cpp
    void set_leg(Index who, Leg leg, Index link);
    void begin_link(Index who, Index link);
    void begin_straight(Index who, Index node, Index link);
    void begin_last(Index who, Index link);
    void end_leg(Index who);
    void aim_along_link(Index who);
    void aim_at_node(Index who);
    void cut_corners(Index who);
    bool join_path(Index who);
    [[nodiscard]] Index choose_next(Index who, Index node, Index arrival);
    [[nodiscard]] Index choose_by_chance(Index who, Index node, Index arrival) const;
    [[nodiscard]] bool is_shared(Index link) const;
    [[nodiscard]] float share_of_width(Index link) const;
    [[nodiscard]] std::uint8_t own_side_of(Index link) const;
    [[nodiscard]] float lane_on(Index who, Index link) const;
    [[nodiscard]] bool is_snagged(Index who) const;
    [[nodiscard]] bool ends_at_goal(Index who) const;

    // intents.cpp
    void write_intent(Index who);
    [[nodiscard]] float share_of_speed_before_junction(Index link) const;
    void write_rare_intent(Index who);
    /// Whether the ground near someone holds a body's centre, with so many metres to spare.
    [[nodiscard]] bool has_footing(Index who, Fixed point, double least_depth) const;
    void step_round_standers(Index who, Vec2 route, float farthest);

    // review.cpp
    void review(Index who);
    void review_route(Index who);
    [[nodiscard]] bool can_settle(Index who) const;
    bool step_out_of_nook(Index who);
    bool give_way(Index who);
    [[nodiscard]] Index opponent_of(Index who, Vec2 direction) const;

    // kerbside.cpp
    [[nodiscard]] bool has_kerb_ahead(Index who, Index link) const;
    void aim_at_kerb(Index who);
    [[nodiscard]] bool may_cross(Index who) const;
    void reach_kerb(Index who);
    [[nodiscard]] Fixed waiting_spot(Index who) const;
    void intend_at_kerb(Index who);

    // skirting.cpp
    void map_crowds();
    void skirt_crowds(Index who);
    [[nodiscard]] float delay_on(const Motion& from, Vec2 line) const;

    // shunning.cpp
    [[nodiscard]] bool may_meet(Index who, const Dangers& dangers) const;
    [[nodiscard]] bool is_barred(Index who, Index link, float from) const;
    [[nodiscard]] float safe_lane(Index who, Index link, float lane) const;
    Vec2 round_dangers(Index who, Vec2 direction);

    // company.cpp
    void review_company(Index who);
    void intend_beside(Index who);
    [[nodiscard]] bool has_room_beside(Index who, float aside) const;

    // destinations.cpp
    void pass_on(Index who);
    void resume_with_host(Index who);
    void aim_at_companion(Index who);
    void review_with_host(Index who);
    void intend_as_moved(Index who);

    // validation.cpp
    [[nodiscard]] bool is_walk_valid(Index who) const;

    // off_ground.cpp
    void return_to_ground(Index who);

    /// For someone on a leg that leads to a node.
    void for_each_corner(Index who, const auto& visit) const {
        const Trip& trip = trips_[who];
        Route rest = trip.route;
        Index node = trip.node;
        for (Index link = trip.next; link != no_index;) {
            visit(graph_.nodes[node].at);
            node = graph_.links[link].to;
            link = rest.empty() ? no_index : rest.pop(graph_, node, link);
        }
        if (rest.ending() != Route::Ending::on_last_link) visit(graph_.nodes[node].at);
        if (rest.ending() != Route::Ending::short_of_goal) visit(trip.goal);
    }

    [[nodiscard]] Dice dice_for(Index who, Purpose purpose) const { return {seed_, purpose, who, cycle_}; }
    [[nodiscard]] std::uint8_t cycles_in(float seconds) const {
        return static_cast<std::uint8_t>(std::clamp(seconds / seconds_ + 0.5F, 1.0F, 255.0F));
    }

    const Ground& ground_;
    const Graph& graph_;
    const std::vector<Motion>& motions_;
    const Neighbours& neighbours_;
    std::uint64_t seed_;
    float seconds_;
    /// 1 to keep left, -1 to keep right.
    float kept_side_;

    std::vector<Walk> walks_;
    std::vector<Trip> trips_;
    std::vector<Intent> intents_;
    Traffic traffic_;
    Signals signals_;
    /// Takes the place of `Traffic::in_junction` when it is complete.
    decltype(Traffic::in_junction) junction_tally_;
    /// Of those on open ground; made afresh for each cycle.
    CrowdMap crowds_;
    /// A ring with a place for everybody.
    std::vector<Index> waiting_;
    Index first_waiting_ = 0;
    Index waiting_count_ = 0;
    Index searching_for_ = no_index;
    RouteSearch search_;
    std::uint32_t cycle_ = 0;
    std::vector<WalkReport> reports_;
    /// Empty until somebody knows of a danger.
    std::vector<Shunned> shunned_;
    Heights goal_heights_;
    /// Empty until the host finds somebody's way.
    std::vector<Errand> errands_;
    std::vector<Index> to_tell_;
};

}  // namespace townsfolk
