#pragma once

#include "agenda.hpp"
#include "town.hpp"

namespace townsfolk {

/// One resident's day while it is being planned: the stays so far, and what would still fit between them.
class Itinerary {
public:
    explicit Itinerary(const Town& town) : town_(&town) {
        stays_.reserve(usual_most);
        agenda_.reserve(2 * usual_most);
    }

    /// With its commitments alone.
    void begin(PersonIndex who, Seconds day);
    /// Whether there is time to get to the first of these, and on from the last. With `is_from_home`, that is
    /// by way of home.
    [[nodiscard]] bool has_room(const Stay& first, const Stay& last, bool is_from_home) const;
    /// Whether it is at work indoors for all of `period`, and a while before and after.
    [[nodiscard]] bool can_take_break(Period period) const { return work_round(period) != stays_.end(); }
    [[nodiscard]] bool is_free(Period period) const {
        return std::ranges::none_of(
            stays_, [&](const Stay& stay) { return stay.place != home_ && stay.period().overlaps(period); });
    }
    [[nodiscard]] bool has(const Pastime& pastime) const {
        return std::ranges::count(stays_, &pastime, &Stay::pastime) > 0;
    }
    /// Whether it has a pastime of the same sort within a few hours of this one: the same kind of place, or a
    /// round.
    [[nodiscard]] bool has_the_like(const Stay& pastime) const;

    void add(const Stay& stay) {
        stays_.insert(std::ranges::upper_bound(stays_, stay.from, {}, &Stay::from), stay);
    }
    /// `away` is the stay with the walks there and back.
    void add_break(const Stay& stay, Period away);
    /// Fills the gaps with time at home and the walks between.
    void finish();

    [[nodiscard]] PersonIndex who() const { return who_; }
    [[nodiscard]] PlaceIndex home() const { return home_; }
    /// With no schedule of its own, it has pastimes.
    [[nodiscard]] bool has_free_time() const { return town_->census[who_].schedule == no_index; }
    [[nodiscard]] const Agenda& stays() const { return stays_; }
    /// Once finished.
    Agenda& agenda() { return agenda_; }

private:
    static constexpr std::size_t usual_most = 32;

    [[nodiscard]] Agenda::const_iterator work_round(Period period) const;
    [[nodiscard]] Seconds walk(PlaceIndex from, PlaceIndex to, float pace) const {
        return town_->time_between(from, to, pace, !has_free_time());
    }
    [[nodiscard]] float pace_home_from(const Stay& stay) const;
    [[nodiscard]] Seconds by_way_of_home(const Stay& before, const Stay& after) const;
    void go_home(Seconds until);
    void go_straight_on(Stay next);

    const Town* town_;
    PersonIndex who_;
    PlaceIndex home_;
    Seconds day_ = 0;
    Agenda stays_, agenda_;
};

}  // namespace townsfolk
