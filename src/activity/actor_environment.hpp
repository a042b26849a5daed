#pragma once

#include <array>
#include <optional>
#include <span>

#include "chain.hpp"
#include "indexes.hpp"
#include "place_layouts.hpp"
#include "random.hpp"
#include "site.hpp"

namespace townsfolk {

/// `indoors` is for a thing in a place that the person is not in.
enum class Access : std::uint8_t { open, locked, blocked, indoors, unsafe, unattended, refused };

/// The questions that activities put to whoever owns the bodies.
class ActorEnvironment {
public:
    [[nodiscard]] virtual Site where(BodyIndex who) const = 0;
    /// No player or camera is near it, so it can look round less often.
    [[nodiscard]] virtual bool is_far(BodyIndex /*who*/) const { return false; }
    /// A point that can be walked to, about so many metres away.
    [[nodiscard]] virtual std::optional<Site> somewhere(BodyIndex who, Range metres, Dice& dice) const = 0;
    /// The same in a straight line, roughly that way.
    [[nodiscard]] virtual std::optional<Site> straight_on(BodyIndex who, Vec2 heading,
                                                          float metres) const = 0;
    using Corners = std::array<std::optional<Site>, most_marks>;
    /// The corners of a round that ends at `start`, the same each time for one person.
    [[nodiscard]] virtual Corners round_from(BodyIndex who, Site start, Range metres,
                                             std::uint64_t seed) const {
        Dice dice(seed, Purpose::route, who);
        return {somewhere(who, metres, dice), somewhere(who, metres, dice), start};
    }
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

    /// False if it knows of a danger there.
    [[nodiscard]] virtual bool is_safe(BodyIndex /*who*/, Site /*site*/) const { return true; }
    /// Whether no hazard that it minds is where it stands, or at the door that it is behind.
    [[nodiscard]] virtual bool is_safe(BodyIndex /*who*/) const { return true; }
    /// Whether there is violence outside the door that it is behind.
    [[nodiscard]] virtual bool is_under_fire(BodyIndex /*who*/) const { return false; }
    /// In metres; very large if there is no way. For one thread at a time.
    [[nodiscard]] virtual float walking_distance(BodyIndex who, Site site) const {
        return distance(where(who), site);
    }
    /// Fills in where the first of a place's queue stand, and returns for how many there is room.
    virtual Index lay_queue(const PlaceLayout& layout, std::span<Site> sites) const {
        for (Index ahead = 0; ahead < count_of(sites); ++ahead) sites[ahead] = layout.queue_site(ahead);
        return count_of(sites);
    }
    /// Where someone waits who has so many ahead that it is not yet in line.
    [[nodiscard]] virtual Site waiting_spot(BodyIndex /*who*/, const PlaceLayout& layout, Index ahead) const {
        return layout.queue_site(ahead);
    }
    /// Whether it has come up to somebody who stands and waits for the place.
    [[nodiscard]] virtual bool meets_queue(BodyIndex /*who*/, PlaceIndex /*place*/) const { return false; }

protected:
    ~ActorEnvironment() = default;
};

}  // namespace townsfolk
