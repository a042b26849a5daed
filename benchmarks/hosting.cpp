#include "hosting.hpp"

#include <fmt/format.h>

#include "cases.hpp"
#include "maths.hpp"

namespace townsfolk {
namespace {

/// Moves bodies at the velocity wanted, or straight for their destinations. Only its calls to the world are
/// timed.
class TimedHost {
public:
    TimedHost(const Level& level, MovedBy moved_by)
        : moved_by_(moved_by),
          world_(value_of(World::create({.level = level, .people = 10'000, .moved_by = moved_by}))) {}

    void step() {
        constexpr float tick = 1.0F / 30;
        reports_.clear();
        arrived_.clear();
        for (const DestinationEvent& order : world_.events().destinations) order_of(order.who) = order;
        for (const Body& body : world_.bodies()) {
            Vec2 velocity = body.velocity;
            if (moved_by_ == MovedBy::host_navigation) {
                const Destination& order = order_of(body.id);
                const Vec2 way =
                    order.kind == Destination::Kind::stop ? Vec2{} : to_vec(order.to.at - body.position);
                velocity = at_most(way * (1 / tick), order.speed);
                if (order.kind == Destination::Kind::go && length(way) <= order.tolerance)
                    arrived_.push_back(order.ticket);
            }
            reports_.push_back({body.id, body.position + to_point(velocity * tick)});
        }
        seconds_ += seconds_taken([&] {
            // Made in any case, since a host that only draws goes through the bodies too.
            if (moved_by_ != MovedBy::library) world_.report_bodies(reports_);
            for (const Ticket ticket : arrived_) world_.answer(ticket, Answer::done);
            world_.step();
        });
        body_ticks_ += static_cast<double>(world_.bodies().size());
    }

    [[nodiscard]] double nanoseconds_each() const { return 1e9 * seconds_ / body_ticks_; }

private:
    Destination& order_of(PersonId who) {
        if (who.index >= orders_.size()) orders_.resize(who.index + 1);
        return orders_[who.index];
    }

    MovedBy moved_by_;
    World world_;
    std::vector<Destination> orders_;
    std::vector<BodyReport> reports_;
    std::vector<Ticket> arrived_;
    double seconds_ = 0;
    double body_ticks_ = 0;
};

}  // namespace

void compare_movers(double seconds) {
    const Level level = generate_town({.columns = 12, .rows = 12});
    std::array hosts{TimedHost(level, MovedBy::library), TimedHost(level, MovedBy::host_controller),
                     TimedHost(level, MovedBy::host_navigation)};
    // By turns, so that all three meet the machine in the same mood.
    for (int second = 0; second < seconds; ++second) {
        for (TimedHost& host : hosts) {
            for (int tick = 0; tick < 30; ++tick) host.step();
        }
    }
    fmt::print("Who moves the bodies: 10,000 people with all systems, reports and answers included\n");
    constexpr std::array names{"the library", "the host's controller", "the host's navigation"};
    for (std::size_t index = 0; index < hosts.size(); ++index) {
        fmt::print("  {:<22}{:>8.1f} ns  {:.2f} times the library's (target: at most 1)\n", names[index],
                   hosts[index].nanoseconds_each(),
                   hosts[index].nanoseconds_each() / hosts[0].nanoseconds_each());
    }
    fmt::print("\n");
}

}  // namespace townsfolk
