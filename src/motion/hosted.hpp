#pragma once

#include "mover.hpp"
#include "navigator.hpp"

namespace townsfolk {

/// Keeps up with the bodies that the host moves, and notices when one is held or carried off.
///
/// A controller's body starts each cycle from where it was reported, and the mover then takes it on like any
/// other. That step is what the host is asked for, so it keeps to the ground as the library's own would.
class Hosted {
public:
    Hosted(const Ground& ground, const Mover& mover, float seconds)
        : ground_(ground), mover_(mover), seconds_(seconds) {}

    [[nodiscard]] MovedBy moved_by(Index who) const {
        return who < bodies_.size() ? bodies_[who].moved_by : MovedBy::library;
    }
    /// `room` is how many people there can be.
    void set(Index who, MovedBy moved_by, Site site, std::size_t room);
    void report(Index who, Fixed at, Height height, std::optional<int> layer) {
        Body& body = bodies_[who];
        body.reported = {at, layer ? static_cast<std::int8_t>(*layer) : body.reported.layer, height};
        body.has_layer = layer.has_value();
        body.cycles_unreported = 0;
    }
    [[nodiscard]] Site reported(Index who) const { return bodies_[who].reported; }
    /// For a controller, what is wanted; otherwise what has been seen.
    [[nodiscard]] Vec2 velocity(Index who) const { return bodies_[who].velocity; }

    /// These go round `Mover::move`, for the same range.
    void before_move(std::span<Motion> motions, const Navigator& navigator, Index first, Index last);
    void after_move(std::span<Motion> motions, std::span<const Intent> intents, Index first, Index last);
    /// Tells the navigator what they found.
    void pass_news(Navigator& navigator);

    [[nodiscard]] std::size_t bytes() const { return bodies_.capacity() * (sizeof(Body) + sizeof(News)); }

    template <class A>
    void archive(A& a) {
        a(bodies_);
        news_.resize(bodies_.size());
    }

private:
    enum class News : std::uint8_t { none, stuck, displaced, elsewhere };

    struct Body {
        Site reported;
        MovedBy moved_by = MovedBy::library;
        bool has_layer = false;
        std::uint8_t cycles_unreported = 0;
        /// Of wanting to move since it was last clear of `anchor`.
        std::uint8_t cycles_held = 0;
        Vec2 velocity;
        /// Where it was at the last cycle, and when it last made headway.
        Fixed before;
        Site anchor;
        /// The metres asked of a controller since then.
        Vec2 owed;
        bool is_held = false;
        bool is_off_ground = false;

        template <class A>
        void archive(A& a) {
            a(reported, moved_by, has_layer, cycles_unreported, cycles_held, velocity, before, anchor, owed,
              is_held, is_off_ground);
        }
    };

    [[nodiscard]] News follow_controller(Body& body, Motion& motion) const;
    void follow_navigation(Body& body, Motion& motion) const;
    [[nodiscard]] News watch_headway(Body& body, bool wants_to_move) const;
    [[nodiscard]] News lead_back(Body& body, Motion& motion, const Intent& intent) const;

    const Ground& ground_;
    const Mover& mover_;
    float seconds_;
    /// Empty until the host moves somebody.
    std::vector<Body> bodies_;
    std::vector<News> news_;
};

}  // namespace townsfolk
