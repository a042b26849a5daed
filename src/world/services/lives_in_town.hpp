#pragma once

#include "lives_system.hpp"
#include "places/places.hpp"
#include "places/wayfinder.hpp"
#include "spawner.hpp"

namespace townsfolk {

/// Answers what lives asks of a world, and keeps its directory of places and the routines of its schedules in
/// step.
class LivesInTown final : public LivesEnvironment, public WorldListener {
public:
    /// It only keeps them, so it can be made before lives, which is given it in turn.
    LivesInTown(const Clock& clock, const Ground& ground, const Wayfinder& wayfinder, const People& people,
                const Places& places, NeedsSystem& needs, const StreetRules& street, LivesSystem& lives,
                Spawner& spawner)
        : clock_(clock),
          ground_(ground),
          wayfinder_(wayfinder),
          people_(people),
          places_(places),
          needs_(needs),
          street_(street),
          lives_(lives),
          spawner_(spawner) {}

    [[nodiscard]] Seconds now() const override { return static_cast<Seconds>(clock_.town_time()); }
    [[nodiscard]] double clock_speed() const override { return seconds_a_day / clock_.day_length; }
    [[nodiscard]] float metres_between(PlaceIndex from, PlaceIndex to, bool exactly) const override;
    [[nodiscard]] bool is_on(std::string_view state) const override { return needs_.is_on(state); }
    [[nodiscard]] float pace_in(std::string_view role) const override;
    [[nodiscard]] ScheduleChecks schedule_checks() const override { return checks_against(needs_.content()); }
    [[nodiscard]] std::string id_of(PersonIndex who) const override { return people_.name_of(who); }
    [[nodiscard]] PersonIndex find(std::string_view id) const override;
    PersonIndex add_row() override {
        return spawner_.add_row({}, {.makes_plans = true}, PersonSort::resident);
    }

    void on_content() override;
    void on_place_added(PlaceIndex place) override { list(place); }
    void on_removing_places(std::span<const PlaceIndex> places) override;
    void on_places_changed() override;
    /// After the host has given someone a schedule.
    void add_routines(PersonIndex who);

    /// The content must outlive them.
    static ScheduleChecks checks_against(const NeedsContent& content);

private:
    void list(PlaceIndex place);
    void add_routine(const Doing& doing);

    const Clock& clock_;
    const Ground& ground_;
    const Wayfinder& wayfinder_;
    const People& people_;
    const Places& places_;
    NeedsSystem& needs_;
    const StreetRules& street_;
    LivesSystem& lives_;
    Spawner& spawner_;
    /// By place; all zero for one on open ground.
    std::vector<RouteLandmarks::Distances> landmarks_;
    bool has_listed_ = false;
};

}  // namespace townsfolk
