#pragma once

#include "playback.hpp"

namespace townsfolk {

/// A designer's changes to the places and schedules of a running town. One that fails changes nothing.
class Edits {
public:
    /// The place of this id is to be so, or gone; or else the resident of this id is to keep this schedule.
    struct Change {
        std::string id;
        std::optional<Place> place{};
        std::optional<std::string> schedule{};
    };

    /// `label` says what it is, for the button that undoes it.
    Status make(Playback& playback, const Scene& scene, Change change, std::string label);
    Status undo(Playback& playback);
    /// In a town that has started again. Those that no longer fit are dropped, and returned.
    std::vector<Error> make_again(Playback& playback, const Scene& scene);

    /// After a load, since a save has schedules of its own.
    void set_schedules_again(World& world) const;

    [[nodiscard]] std::size_t count() const { return made_.size(); }
    [[nodiscard]] std::string last_label() const { return made_.empty() ? "" : made_.back().label; }
    [[nodiscard]] bool has_changed_places() const;
    /// As JSON, by resident.
    [[nodiscard]] std::map<std::string, std::string> schedules() const;
    /// As last edited or as the scene has it; empty for an ordinary day.
    [[nodiscard]] std::string schedule_of(const std::string& who, const Scene& scene) const;

    /// As the level has it, or as it stands if it was put up in play.
    static std::optional<Place> place_in(const Playback& playback, const std::string& id);

private:
    struct Made {
        Change change, reverse;
        std::string label;
        /// Of the resident. In another town its number is someone else's.
        std::string name{};
        /// Of a place that was removed: who lived there, and who had which job.
        std::vector<std::string> dwellers{};
        std::vector<PersonRecord> workers{};
    };

    static Status apply(Playback& playback, const Change& change);

    std::vector<Made> made_;
};

}  // namespace townsfolk
