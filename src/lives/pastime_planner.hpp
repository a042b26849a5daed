#pragma once

#include "itinerary.hpp"
#include "street_load.hpp"

namespace townsfolk {

/// Fits pastimes into the free time of one household's day.
class PastimePlanner {
public:
    /// `spare` is for the days of friends and colleagues.
    PastimePlanner(const Town& town, const WeekHours& kept, Seconds day, std::span<Itinerary> members,
                   Itinerary& spare)
        : town_(town), kept_(kept), day_(day), members_(members), spare_(spare) {}

    /// With friends and colleagues. Both households must come to the same, so it goes by commitments alone,
    /// and comes before all else.
    void plan_meetings(Itinerary& member);
    /// Alone, or with others of the household.
    void plan_the_rest();

private:
    /// The stays of one pastime: one, or the two corners of a round.
    struct Trip {
        std::array<Stay, 2> stays;
        Index count = 1;
        /// With the walks there and back.
        Period away;

        [[nodiscard]] const Stay& last() const { return stays[count - 1]; }
    };

    /// Who a pastime is drawn for.
    struct Goer {
        /// A person, a pair or a household.
        std::uint64_t subject = 0;
        PlaceIndex from;
        float pace = 0;
        /// Where a pastime at `home` is.
        PlaceIndex host{};
        /// If it is given, no place is looked for at an hour that is taken.
        const Itinerary* day = nullptr;
    };

    [[nodiscard]] Dice dice_for(const Pastime& pastime, std::uint64_t subject, bool is_for_the_day) const;
    /// Rolls whether it is done today.
    [[nodiscard]] bool is_wanted(const Pastime& pastime, std::uint64_t subject, Dice& dice) const;
    [[nodiscard]] std::optional<Seconds> start_at(const Pastime& pastime, double share) const;
    [[nodiscard]] std::optional<Trip> draw_trip(const Pastime& pastime, const Goer& goer, int tries,
                                                Dice& dice) const;
    [[nodiscard]] bool draw_round(const Pastime& pastime, const Goer& goer, Dice& dice, Trip& trip) const;
    [[nodiscard]] static bool fits(const Itinerary& member, const Trip& trip, bool is_from_home);
    static void add(Itinerary& member, const Trip& trip);

    [[nodiscard]] PersonIndex companion_of(PersonIndex who, Pastime::With with) const;
    bool plan_meeting(Itinerary& member, const Pastime& pastime, PersonIndex other);
    void plan_own(Itinerary& member, const Pastime& pastime);
    /// As bits for `members_`: it, and those whom it asks along.
    [[nodiscard]] unsigned invited_by(const Itinerary& member, const Pastime& pastime, Dice& dice) const;
    [[nodiscard]] unsigned able_to_come(const Itinerary& member, unsigned invited, const Trip& trip) const;
    /// The same with young children who would be left alone; 0 if they cannot come.
    [[nodiscard]] unsigned with_children(unsigned going, const Pastime& pastime, const Trip& trip) const;

    const Town& town_;
    const WeekHours& kept_;
    Seconds day_;
    std::span<Itinerary> members_;
    Itinerary& spare_;
};

}  // namespace townsfolk
