#pragma once

#include <bit>
#include "crowd_bodies.hpp"
#include "outings.hpp"
#include "services/place_access.hpp"

namespace townsfolk {

/// What someone has gone in for.
struct IndoorStay {
    enum class Why : std::uint8_t { company, work, sleep };

    Why why = Why::company;
    /// On the town clock.
    double until = 0;
    /// Those with the same number sit together if they can.
    Index party = 0;
};

/// Finds a spot for someone in a place whose inside can be walked in.
class Seating {
public:
    Seating(const Places& places, const PlaceAccess& access, const Outings& outings,
            const CrowdBodies& bodies)
        : places_(places), access_(access), outings_(outings), bodies_(bodies) {}

    [[nodiscard]] bool has_inside(PlaceIndex place) const { return !places_.inside_of(place).empty(); }

    /// Nothing if it is full, or has nothing for the purpose; then the person is there without a body.
    [[nodiscard]] std::optional<Goal> find(PlaceIndex place, const IndoorStay& stay,
                                           std::string_view role) const {
        const std::span<const PlaceIndex> seats = places_.inside_of(place);
        for (const bool stands : {false, true}) {
            for (std::size_t tried = 0; tried < seats.size(); ++tried) {
                const PlaceIndex seat = seats[(scramble(stay.party) + tried) % seats.size()];
                const std::optional<std::uint8_t> spot =
                    suits(seat, stay.why, stands) ? free_spot(seat, stands) : std::nullopt;
                if (!spot) continue;
                const std::vector<Slot>& slots = places_[seat].slots;
                const Slot& slot = slots[*spot % slots.size()];
                Goal goal{.place = place,
                          .site = moved(Site::of_slot(slot), slot.facing * (stands ? -1.0F : 0.0F)),
                          .until = stay.until,
                          .seat = seat,
                          .seat_spot = *spot};
                if (!is_fit(goal)) continue;
                bodies_.set_stay(goal, {}, nullptr);
                goal.role = bodies_.role_or_plain(role);
                goal.uses_place = !stands;
                return goal;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_fit(const Goal& goal) const {
        return access_.is_fit_to_stay(goal.place, goal.site);
    }
    /// Whether someone who is inside can stay where it is for that.
    [[nodiscard]] bool suits(const Goal& goal, IndoorStay::Why why) const {
        return suits(goal.seat, why, !goal.uses_place);
    }

private:
    /// Spots from this one on are for standing.
    static constexpr unsigned first_standing = 60;

    /// Staff stand about by the tables, or use whatever else there is.
    [[nodiscard]] bool suits(PlaceIndex seat, IndoorStay::Why why, bool stands) const {
        const std::string& kind = places_[seat].kind;
        if (why == IndoorStay::Why::sleep) return kind == "bed" && !stands;
        return stands || (kind != "bed" && (why != IndoorStay::Why::work || kind != "table"));
    }

    [[nodiscard]] std::optional<std::uint8_t> free_spot(PlaceIndex seat, bool stands) const {
        const unsigned first = stands ? first_standing : 0;
        const unsigned count = stands ? 2 : std::min(first_standing, count_of(places_[seat].slots));
        const auto taken = static_cast<unsigned>(std::countr_one(outings_.spots_taken_at(seat) >> first));
        return taken < count ? std::optional(static_cast<std::uint8_t>(first + taken)) : std::nullopt;
    }

    const Places& places_;
    const PlaceAccess& access_;
    const Outings& outings_;
    const CrowdBodies& bodies_;
};

}  // namespace townsfolk
