#pragma once

#include "itinerary.hpp"
#include "street_load.hpp"

namespace townsfolk {

/// Works out a household's day from the records, the date and the seed. It keeps only the last one.
class DayPlanner {
public:
    explicit DayPlanner(const Town& town);

    /// Empty for someone with no home. It lasts until the next call.
    const Agenda& agenda_of(PersonIndex who, Seconds day);
    /// Whenever anything has changed that a day depends on.
    void forget() { planned_ = {no_index, 0}; }

    /// The share of pastimes that are kept, in each hour.
    void set_kept(const WeekHours& kept) {
        kept_ = kept;
        forget();
    }
    [[nodiscard]] const WeekHours& kept() const { return kept_; }
    template <class A>
    void archive(A& a) {
        a(kept_);
    }

private:
    void plan(const Household& household, Seconds day);
    void plan_escorts(const Itinerary& child, Seconds day);
    void escort(const Stay& stay, Seconds day);
    void form_party(Index leader, Index stay);

    const Town& town_;
    WeekHours kept_{};
    /// The household and the day.
    std::pair<Index, Seconds> planned_{no_index, 0};
    std::vector<Itinerary> itineraries_;
    /// Those of the living members.
    std::span<Itinerary> members_;
    Itinerary spare_;
    Agenda nothing_;
};

}  // namespace townsfolk
