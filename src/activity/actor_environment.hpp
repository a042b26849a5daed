#pragma once

#include <optional>

#include "chain.hpp"
#include "indexes.hpp"
#include "random.hpp"
#include "site.hpp"

namespace townsfolk {

/// `indoors` is for a thing in a place that the person is not in.
enum class Access : std::uint8_t { open, locked, blocked, indoors };

/// The questions that activities put to whoever owns the bodies.
class ActorEnvironment {
public:
    [[nodiscard]] virtual Site where(BodyIndex who) const = 0;
    /// A point that can be walked to, about so many metres away.
    [[nodiscard]] virtual std::optional<Site> somewhere(BodyIndex who, Range metres, Dice& dice) const = 0;
    /// The same in a straight line, roughly that way.
    [[nodiscard]] virtual std::optional<Site> straight_on(BodyIndex who, Vec2 heading,
                                                          float metres) const = 0;
    [[nodiscard]] virtual Site pavement_near(BodyIndex who) const { return where(who); }
    [[nodiscard]] virtual bool is_open(PlaceIndex place) const = 0;
    [[nodiscard]] virtual Access access_of(BodyIndex /*who*/, PlaceIndex /*place*/) const {
        return Access::open;
    }
    /// On one floor, and at most `metres` apart.
    [[nodiscard]] virtual bool is_within(BodyIndex who, Site site, float metres) const {
        return are_within(where(who), site, metres);
    }
    /// It is held up for a good reason, as at a kerb.
    [[nodiscard]] virtual bool is_waiting(BodyIndex /*who*/) const { return false; }
    /// Starts the line of a `say` step. Returns for how long it is up, or 0 if it cannot be said now.
    virtual Millis speak(BodyIndex who, BodyIndex to, const Step& step, Name line) = 0;
    /// Whether stopping here would be in nobody's way.
    [[nodiscard]] virtual bool can_pause(BodyIndex /*who*/) const { return true; }
    /// Whether a body that was said to have arrived is within so many metres.
    [[nodiscard]] virtual bool is_at(BodyIndex /*who*/, Site /*site*/, float /*metres*/) const {
        return true;
    }
    [[nodiscard]] virtual bool are_together(BodyIndex /*who*/, BodyIndex /*other*/) const { return false; }
    [[nodiscard]] virtual bool has_sight(Site /*from*/, Site /*to*/) const { return true; }
    /// Of those at a place: 1 or more if it seeks one's company, -1 or less if it avoids one.
    [[nodiscard]] virtual float company_at(BodyIndex /*who*/, PlaceIndex /*place*/) const { return 0; }

protected:
    ~ActorEnvironment() = default;
};

}  // namespace townsfolk
