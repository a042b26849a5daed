#pragma once

#include <vector>

#include "dangers.hpp"
#include "indexes.hpp"
#include "motion.hpp"

namespace townsfolk {

/// The dangers that each person knows of, and how it keeps out of them. Routes leave out the ways that they
/// block; this is the rest.
class DangerAvoidance {
public:
    DangerAvoidance(const Walkable& walkable, const std::vector<Motion>& motions)
        : walkable_(walkable), motions_(motions) {}

    /// In place of those that it knew. Returns those that are new to it.
    Dangers set(BodyIndex who, const Dangers& dangers);
    void forget(BodyIndex who) {
        if (who < known_.size()) known_[who] = {};
        if (who < known_.size()) outlooks_[who] = {};
    }
    /// Notes whether it could get to one before this is next called, which is about once a second.
    void review(BodyIndex who);
    [[nodiscard]] bool is_near_any(BodyIndex who) const {
        return who < outlooks_.size() && outlooks_[who].is_near;
    }
    void prefetch_for(BodyIndex who) const {
        if (knows_any(who)) prefetch(&known_[who]);
    }
    /// Where a step to `to` ends. However it is pushed, a body stays out of those that it knows.
    [[nodiscard]] Fixed keep_out(BodyIndex who, Fixed to) const;
    [[nodiscard]] bool is_safe(BodyIndex who, Site site) const {
        return !knows_any(who) || !known_[who].hold(site.at, site.layer);
    }
    [[nodiscard]] bool knows_any(BodyIndex who) const {
        return who < outlooks_.size() && outlooks_[who].knows_any;
    }
    [[nodiscard]] std::span<const Dangers::Circle> known_to(BodyIndex who) const {
        return knows_any(who) ? known_[who].all() : std::span<const Dangers::Circle>();
    }
    /// Those that it can keep out of from a point.
    [[nodiscard]] Dangers seen_from(BodyIndex who, Fixed point, int layer) const {
        return knows_any(who) ? known_[who].seen_from(point, layer) : Dangers{};
    }

    /// Whether they leave no lane of the link free, beyond `from` metres along it.
    [[nodiscard]] bool bars_link(BodyIndex who, const Graph::Link& way, float from) const;
    /// Whether they lie across the straight line to a point.
    [[nodiscard]] bool bars_line(BodyIndex who, Fixed to) const;
    /// The free lane that is nearest to `lane`. Only for someone who knows of any.
    [[nodiscard]] float safe_lane(BodyIndex who, const Graph::Link& way, float lane) const;

    /// `direction`, or the heading round what lies before `aim`. Only for someone who knows of any.
    Vec2 steer_round(BodyIndex who, Fixed aim, Vec2 direction);
    [[nodiscard]] bool is_on_detour(BodyIndex who) const {
        return knows_any(who) && outlooks_[who].side != 0;
    }
    void end_detour(BodyIndex who) {
        if (knows_any(who)) outlooks_[who].side = 0;
    }

    [[nodiscard]] bool is_valid() const {
        return known_.size() <= motions_.size() && outlooks_.size() == known_.size();
    }
    template <class A>
    void archive(A& a) {
        a(known_, outlooks_);
    }

private:
    /// What is read for everybody, and mostly spares a look at the dangers themselves.
    struct Outlook {
        /// None of them matters within `clear` metres of this point.
        Fixed from;
        float clear = 0;
        /// An aim to which none has been found in the way.
        Fixed free_to;
        /// While it goes round one on open ground: 1 to pass on the left, -1 on the right.
        std::int8_t side = 0;
        bool knows_any = false;
        bool is_near = false;

        template <class A>
        void archive(A& a) {
            a(from, clear, free_to, side, knows_any, is_near);
            a.require(std::abs(side) <= 1 && is_within(clear, -1e30, 2e30));
        }
    };

    /// False if none matters within so many metres of a point.
    [[nodiscard]] bool may_be_within(BodyIndex who, Fixed point, float metres) const {
        const Outlook& outlook = outlooks_[who];
        const Vec2 way = offset(outlook.from, point);
        return outlook.clear <= metres || dot(way, way) >= square(std::min(outlook.clear, 1e6F) - metres);
    }

    const Walkable& walkable_;
    const std::vector<Motion>& motions_;
    /// Empty until somebody knows of a danger.
    std::vector<Dangers> known_;
    std::vector<Outlook> outlooks_;
};

}  // namespace townsfolk
