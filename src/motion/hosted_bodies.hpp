#pragma once

#include "mover.hpp"
#include "validation.hpp"
#include "walk_orders.hpp"

namespace townsfolk {

/// Keeps up with the bodies that the host moves, and notices when one is held or carried off.
///
/// A controller's body starts each cycle from where it was reported, and the mover then takes it on like any
/// other. That step is what the host is asked for, so it keeps to the ground as the library's own would.
class HostedBodies {
public:
    HostedBodies(const Ground& ground, const Mover& mover, float seconds)
        : ground_(ground), mover_(mover), seconds_(seconds) {}

    /// What passes between the host and a body in every frame.
    struct Exchange {
        Fixed at;
        /// For a controller, what is wanted; otherwise what has been seen.
        Vec2 velocity;
        float height = 0;
        std::int8_t layer = 0;
        MovedBy moved_by = MovedBy::library;
        bool has_layer = false;
        std::uint8_t cycles_unreported = 0;

        [[nodiscard]] Site site() const { return {at, layer, Height(height)}; }

        template <class A>
        void archive(A& a) {
            a(at, velocity, height, layer, moved_by, has_layer, cycles_unreported);
            a.require(is_velocity(velocity) && is_height(height) && is_layer(layer) &&
                      moved_by <= MovedBy::host_navigation);
        }
    };

    [[nodiscard]] std::span<const Exchange> exchanges() const { return exchanges_; }
    [[nodiscard]] MovedBy moved_by(BodyIndex who) const {
        return who < exchanges_.size() ? exchanges_[who].moved_by : MovedBy::library;
    }
    /// `room` is how many people there can be.
    void set(BodyIndex who, MovedBy moved_by, Site site, std::size_t room);
    void report(const BodyReport& report) {
        Exchange& host = exchanges_[report.who.index];
        host.at = to_fixed(report.position);
        host.height = report.height;
        host.layer = static_cast<std::int8_t>(report.layer.value_or(host.layer));
        host.has_layer = report.layer.has_value();
        host.cycles_unreported = 0;
    }

    /// These go round `Mover::move`, for the same range.
    void before_move(std::span<Motion> motions, const Walkers& walkers, const HostRouting& routing,
                     BodyIndex first, BodyIndex last);
    void after_move(std::span<Motion> motions, std::span<const Intent> intents, BodyIndex first,
                    BodyIndex last);
    /// Acts on what they found.
    void pass_news(const Walkers& walkers, WalkOrders& orders);

    [[nodiscard]] std::size_t bytes() const {
        return bodies_.capacity() * (sizeof(Exchange) + sizeof(Body) + sizeof(News));
    }

    template <class A>
    void archive(A& a) {
        a(exchanges_, bodies_);
        a.require(exchanges_.size() == bodies_.size());
        news_.resize(bodies_.size());
    }

private:
    enum class News : std::uint8_t { none, stuck, displaced, elsewhere };

    struct Body {
        /// Where it was at the last cycle, and when it last made headway.
        Fixed before;
        float height_before = 0;
        Fixed anchor;
        float anchor_height = 0;
        /// The metres asked of a controller since then.
        Vec2 owed;
        std::int8_t anchor_layer = 0;
        /// Of wanting to move since then.
        std::uint8_t cycles_held = 0;
        bool is_held = false;
        bool is_off_ground = false;

        template <class A>
        void archive(A& a) {
            a(before, height_before, anchor, anchor_height, owed, anchor_layer, cycles_held, is_held,
              is_off_ground);
        }
    };

    [[nodiscard]] News follow_controller(const Exchange& host, Body& body, Motion& motion) const;
    void follow_navigation(Exchange& host, Body& body, Motion& motion) const;
    [[nodiscard]] News watch_headway(const Exchange& host, Body& body, bool wants_to_move) const;
    [[nodiscard]] News lead_back(Exchange& host, Body& body, Motion& motion, const Intent& intent) const;

    const Ground& ground_;
    const Mover& mover_;
    float seconds_;
    /// Empty until the host moves somebody.
    std::vector<Exchange> exchanges_;
    std::vector<Body> bodies_;
    std::vector<News> news_;
};

}  // namespace townsfolk
