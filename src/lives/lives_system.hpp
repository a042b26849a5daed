#pragma once

#include "day_planner.hpp"
#include "resident_editor.hpp"

namespace townsfolk {

/// Households, jobs and days. It holds the parts and keeps them in step. It knows no bodies: `World` and the
/// public `Lives` are both built on it.
class LivesSystem {
public:
    /// `environment` must outlive it.
    LivesSystem(LivesEnvironment& environment, std::uint64_t seed) : town_(environment, seed) {}
    LivesSystem(const LivesSystem&) = delete;
    LivesSystem& operator=(const LivesSystem&) = delete;

    /// Puts content in force, or else changes nothing.
    Status set_content(const Content& content);
    /// Whether the content's schedules name places that there are.
    [[nodiscard]] Status check_content_places() const;

    /// For any change. Plans that were made before it are forgotten.
    Town& edit() {
        planner_.forget();
        return town_;
    }
    Settlers& settlers() { return after_edit(settlers_); }
    Employment& employment() { return after_edit(employment_); }
    ResidentEditor& editor() { return after_edit(editor_); }
    /// After a game state has been switched.
    void forget_plans() const { planner_.forget(); }

    /// Its post is filled, unless that was done when it died.
    void remove(PersonIndex who);
    void set_dead(PersonIndex who, bool is_dead);
    /// New people move into a home, and find work. Returns them.
    std::vector<PersonIndex> fill_home(PlaceIndex home);

    /// How many lived and worked at a place that is gone.
    struct Moves {
        int lived = 0;
        int worked = 0;
    };
    /// Finds other homes and workplaces for those who have none that is in the directory, or one that
    /// `was_at` has a point for: where a place stood that is gone, or no longer will do. Returns the moves,
    /// by the places left.
    std::map<Index, Moves> rehouse(const std::function<std::optional<Point>(PlaceIndex)>& was_at);

    void fit_to_streets(const WeekHours& most_out) { townsfolk::fit_to_streets(town_, planner_, most_out); }
    /// Empty for someone with no home. It lasts until the next call.
    [[nodiscard]] const Agenda& agenda_of(PersonIndex who, Seconds time) const {
        return planner_.agenda_of(who, plan_day_of(time));
    }

    [[nodiscard]] const Town& town() const { return town_; }
    [[nodiscard]] const Census& census() const { return town_.census; }
    [[nodiscard]] const LivesRules& rules() const { return town_.rules; }
    [[nodiscard]] const PlaceDirectory& places() const { return town_.places; }
    [[nodiscard]] const ResidentEditor& editor() const { return editor_; }
    [[nodiscard]] std::vector<std::string> ids_of(std::span<const PersonIndex> people) const;

    // saving.cpp
    /// It makes its records as they are written, so it must outlive `saved`.
    void save(SavedLives& saved) const;
    /// Into a new system. False if it cannot be true; otherwise `set_content` must follow.
    bool load(const SavedLives& saved);
    template <class A>
    void archive(A& a) {
        a(town_.census, town_.facts, planner_);
    }

private:
    template <class Part>
    Part& after_edit(Part& part) {
        planner_.forget();
        return part;
    }

    Town town_;
    Settlers settlers_{town_};
    Employment employment_{town_};
    ResidentEditor editor_{town_, settlers_, employment_};
    /// It only remembers what it could work out again.
    mutable DayPlanner planner_{town_};
};

}  // namespace townsfolk
