#include "town_doors.hpp"

#include <array>
#include <cmath>

#include "random.hpp"

namespace townsfolk {
namespace {

struct VenueKind {
    std::string_view kind;
    /// How many there are in 30 blocks.
    int count = 0;
    /// The share of them that are on an avenue, where there is one near.
    double on_avenue = 0;
    /// The square metres that it has behind the house, besides half of the ground floor.
    double hall = 0;
    /// A name is one of each. The lengths share no factor, so stepping through both gives every pair.
    std::array<std::string_view, 7> first_words;
    std::array<std::string_view, 4> last_words;
    std::array<std::string_view, 3> hours{};
};

constexpr std::array<VenueKind, 4> venue_kinds{{
    {.kind = "cafe",
     .count = 14,
     .on_avenue = 0.6,
     .first_words = {"Corner", "Market", "Linden", "Bluebell", "Mill", "Garden", "Copper"},
     .last_words = {"Cafe", "Kitchen", "Tea Room", "Bistro"},
     .hours = {"Mo-Fr 07:00-18:00; Sa,Su 09:00-17:00", "08:00-20:00", "11:00-22:00"}},
    {.kind = "pub",
     .count = 7,
     .on_avenue = 0.4,
     .first_words = {"The Red", "The Old", "The White", "The Golden", "The Black", "The Merry", "The Grey"},
     .last_words = {"Fox", "Anchor", "Swan", "Bell"},
     .hours = {"Su-Th 12:00-24:00; Fr,Sa 12:00-02:00", "Su-Th 16:00-24:00; Fr,Sa 16:00-02:00",
               "Su-Th 17:00-01:00; Fr,Sa 17:00-02:00"}},
    {.kind = "school",
     .count = 2,
     .hall = 2000,
     .first_words = {"Oak", "Elm", "Ash", "Birch", "Maple", "Willow", "Hazel"},
     .last_words = {"Lane School", "Street School", "Grove School", "Hill School"}},
    {.kind = "worship",
     .count = 2,
     .hall = 400,
     .first_words = {"Old", "New", "Meadow", "Brook", "Well Street", "Orchard", "Cross Lane"},
     .last_words = {"Church", "Chapel", "Temple", "Meeting House"}},
}};

class DoorMaker {
public:
    DoorMaker(std::vector<Place>& places, std::span<const TownHouse> houses, std::uint64_t seed)
        : places_(places),
          houses_(houses),
          first_venue_(places.size()),
          is_taken_(houses.size()),
          dice_(seed, Purpose::town, 1) {}

    void size_houses() {
        for (const TownHouse& house : houses_) {
            const Index storeys = house.on_avenue ? 4 + dice_.below(3) : 2 + dice_.below(2);
            places_[house.door].floor_area = std::round(house.footprint * storeys);
        }
    }

    void add_venues(const VenueKind& venue, int blocks) {
        const auto count = static_cast<std::size_t>(std::max(1, (venue.count * blocks + 15) / 30));
        const std::size_t first_name = dice_.below(count_of(venue.first_words) * count_of(venue.last_words));
        for (std::size_t index = 0; index < count; ++index) {
            // The houses are listed block by block, so one from each stretch spreads them over the town.
            const std::size_t stretch = houses_.size() / count;
            const std::size_t house = pick(index * stretch, stretch, dice_.chance(venue.on_avenue));
            add(venue, house, first_name + index, venue.hours[index % venue.hours.size()]);
        }
    }

private:
    /// Three metres beside the house's own door, on the side with more room.
    [[nodiscard]] Point second_door(const TownHouse& house) const {
        // A street's furniture is listed just after its houses.
        constexpr std::size_t listed_near = 16;
        const auto room_at = [&](Point at) {
            double room = 3;
            for (std::size_t place = house.door + 1; place < std::min(first_venue_, house.door + listed_near);
                 ++place)
                room = std::min(room, distance(places_[place].at, at));
            return room;
        };
        const Point before = places_[house.door].at - house.along * 3;
        const Point after = places_[house.door].at + house.along * 3;
        return room_at(before) > room_at(after) ? before : after;
    }

    /// A house of the stretch that has only one door.
    std::size_t pick(std::size_t first, std::size_t count, bool on_avenue) {
        const std::size_t start = dice_.below(static_cast<Index>(count));
        std::size_t chosen = first;
        for (std::size_t step = 0; step < count; ++step) {
            const std::size_t house = first + (start + step) % count;
            if (is_taken_[house]) continue;
            chosen = house;
            if (houses_[house].on_avenue == on_avenue) break;
        }
        is_taken_[chosen] = true;
        return chosen;
    }

    void add(const VenueKind& venue, std::size_t index, std::size_t name, std::string_view hours) {
        const TownHouse& house = houses_[index];
        const double taken = std::round(house.footprint / 2);
        places_[house.door].floor_area -= taken;
        const std::string kind(venue.kind);
        places_.push_back({.id = kind + std::to_string(places_.size()),
                           .kind = kind,
                           .at = second_door(house),
                           .hours = std::string(hours),
                           .name = std::string(venue.first_words[name % venue.first_words.size()])
                                       .append(" ")
                                       .append(venue.last_words[name % venue.last_words.size()]),
                           .floor_area = taken + venue.hall});
    }

    std::vector<Place>& places_;
    std::span<const TownHouse> houses_;
    std::size_t first_venue_;
    std::vector<bool> is_taken_;
    Dice dice_;
};

}  // namespace

void finish_doors(std::vector<Place>& places, std::span<const TownHouse> houses, int blocks,
                  std::uint64_t seed) {
    DoorMaker maker(places, houses, seed);
    maker.size_houses();
    for (const VenueKind& venue : venue_kinds) maker.add_venues(venue, blocks);
}

}  // namespace townsfolk
