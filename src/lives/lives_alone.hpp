#pragma once

#include <set>

#include "lives_system.hpp"
#include "townsfolk/lives.hpp"

namespace townsfolk {

/// The clock, the ids and the game states that a world would otherwise keep for lives.
struct LivesAlone final : LivesEnvironment {
    explicit LivesAlone(std::uint64_t seed) : system(*this, seed) {}

    LivesSystem system;
    Content content;
    double town_time = 0;
    double day_length = seconds_a_day;
    /// The level's, and then those that were added.
    std::vector<Place> places;
    Index level_places = 0;
    /// So many rows are called by their numbers. `ids` are of the rows after them, and empty for one that is
    /// free.
    Index numbered = 0;
    std::vector<std::string> ids;
    std::set<std::string, std::less<>> states;

    [[nodiscard]] Seconds now() const override { return static_cast<Seconds>(town_time); }
    [[nodiscard]] double clock_speed() const override { return seconds_a_day / day_length; }
    [[nodiscard]] float metres_between(PlaceIndex from, PlaceIndex to, bool /*exactly*/) const override {
        constexpr double winding = 4.0 / 3;
        return static_cast<float>(winding * distance(places[from].at, places[to].at));
    }
    [[nodiscard]] bool is_on(std::string_view state) const override { return states.contains(state); }
    [[nodiscard]] std::string id_of(PersonIndex who) const override {
        return who < numbered ? "#" + std::to_string(who + 1) : ids[who - numbered];
    }
    [[nodiscard]] PersonIndex find(std::string_view id) const override;
    PersonIndex add_row() override { return add_row({}); }

    /// An id is made up if it is empty.
    PersonIndex add_row(std::string id);
    /// The same. `finish` follows, on the directory.
    PlaceIndex add_place(Place place);

    [[nodiscard]] std::vector<std::uint8_t> save() const;
    /// In the level and under the content of `host`. Null if it cannot be true.
    static std::unique_ptr<LivesAlone> load(SavedLivesAlone saved, const LivesAlone& host);
};

}  // namespace townsfolk
