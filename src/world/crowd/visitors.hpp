#pragma once

#include "regulars.hpp"
#include "visit_planner.hpp"
#include "visitor_rows.hpp"

namespace townsfolk {

/// Those who come in at the level's edge or off a bus, for a purpose, and leave again.
class Visitors final : public OutingDirector {
public:
    Visitors(std::uint64_t seed, const Clock& clock, const Doors& doors, const PlaceAccess& access,
             People& people, const NeedsSystem& needs, const StreetRules& street, const RoleQuotas& quotas,
             const RolePlaces& role_places, const Outings& outings, const VisitPlanner& planner,
             GuestList& guests, VisitorRows& rows, Regulars& regulars, OutingRunner& runner)
        : seed_(seed),
          clock_(clock),
          doors_(doors),
          access_(access),
          people_(people),
          needs_(needs),
          street_(street),
          quotas_(quotas),
          role_places_(role_places),
          outings_(outings),
          planner_(planner),
          guests_(guests),
          rows_(rows),
          regulars_(regulars),
          runner_(runner) {}

    /// For at most `room` people, who are strangers if the town `has_residents` and regulars otherwise. With
    /// `is_under_way`, they came a while ago. False if nobody could come.
    bool launch(Index role, int room, bool has_residents, bool is_under_way);
    /// Lets those of one part of the guests out who are due.
    void see_to_guests(Index part, Index parts);
    /// A few may get off it.
    void on_bus(Site door) { bus_ = {door, clock_.millis(), most_off_a_bus}; }
    /// All who are in these places, or with none in any, leave the town unseen.
    void send_guests_away(std::span<const PlaceIndex> places);
    /// As if so many had come to work this morning.
    void fill_offices(int people);

    void on_free(Index outing) override;
    void on_left_street(PersonIndex who, Outing& outing) override;
    std::optional<IndoorStay> stay_indoors(PersonIndex who, const Outing& outing) override;

    template <class A>
    void archive(A& a) {
        a(bus_.door, bus_.next_off, bus_.left, next_worker_);
        a.require(is_time(bus_.next_off));
    }

private:
    static constexpr int most_off_a_bus = 6;

    struct Bus {
        Site door;
        Millis next_off = 0;
        int left = 0;
    };

    [[nodiscard]] double now() const { return clock_.town_time(); }
    [[nodiscard]] std::optional<Site> take_bus();
    bool add_people(Outing& outing, Index size, bool has_residents, Dice& dice);
    void put_under_way(Outing outing, Site from, Dice& dice);
    bool let_worker_out(Index role);
    void let_out(Index guests);

    std::uint64_t seed_;
    const Clock& clock_;
    const Doors& doors_;
    const PlaceAccess& access_;
    People& people_;
    const NeedsSystem& needs_;
    const StreetRules& street_;
    const RoleQuotas& quotas_;
    const RolePlaces& role_places_;
    const Outings& outings_;
    const VisitPlanner& planner_;
    GuestList& guests_;
    VisitorRows& rows_;
    Regulars& regulars_;
    OutingRunner& runner_;
    Bus bus_;
    /// Where the search for someone at an office goes on.
    Index next_worker_ = 0;
};

}  // namespace townsfolk
