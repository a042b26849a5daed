#pragma once

#include <string>
#include <string_view>

#include "calendar.hpp"
#include "indexes.hpp"
#include "schedule.hpp"

namespace townsfolk {

/// What lives asks of its owner: a world, or the public `Lives`.
class LivesEnvironment {
public:
    [[nodiscard]] virtual Seconds now() const = 0;
    /// How many seconds of the town clock pass in one of walking.
    [[nodiscard]] virtual double clock_speed() const = 0;
    /// On foot, between two places with a way between them. Unless it is asked `exactly`, a quick guess.
    [[nodiscard]] virtual float metres_between(PlaceIndex from, PlaceIndex to, bool exactly) const = 0;
    [[nodiscard]] virtual bool is_on(std::string_view state) const = 0;
    /// The pace that a role walks at, or 0 for the person's own.
    [[nodiscard]] virtual float pace_in(std::string_view /*role*/) const { return 0; }
    [[nodiscard]] virtual ScheduleChecks schedule_checks() const { return {}; }

    [[nodiscard]] virtual std::string id_of(PersonIndex who) const = 0;
    /// `no_person` for an unknown id.
    [[nodiscard]] virtual PersonIndex find(std::string_view id) const = 0;
    /// A row for someone new whom lives has made up.
    virtual PersonIndex add_row() = 0;

protected:
    ~LivesEnvironment() = default;
};

}  // namespace townsfolk
