#pragma once

#include "avatar.hpp"
#include "edits.hpp"
#include "questions.hpp"
#include "town_day.hpp"

namespace townsfolk {

/// A running scene that answers the viewer's page. It knows no thread, clock, socket or file.
class LiveTown {
public:
    /// Every fault goes into `faults`, if that is given; the result has the first.
    static Result<LiveTown> start(LoadedScene loaded, std::vector<Error>* faults = nullptr);

    /// So many real seconds have passed.
    void let_pass(double seconds);
    /// Runs one tick if one is due at the speed that is set.
    bool step_if_due();

    /// One request of page/src/town.ts. A faulty one changes nothing.
    Result<Json> ask(const Json& request);
    [[nodiscard]] std::vector<std::uint8_t> save() { return playback_.save(); }
    Status load(std::span<const std::uint8_t> save);

    /// The files as they now are. Content and zones change in the running town, and anything else starts it
    /// again. If they are faulty it runs on as it was, and the faults are returned and go to the page.
    std::vector<Error> take_up(LoadedScene loaded, bool has_new_level);

    void forget_faults() { faults_.clear(); }

    [[nodiscard]] const World& world() const { return playback_.world(); }
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const std::vector<Error>& warnings() const { return warnings_; }

private:
    LiveTown(Scene scene, Playback playback);
    void step();
    /// Forgets what was seen of another history.
    void begin_anew();
    /// With the edits that still fit.
    [[nodiscard]] std::vector<Error> start_again(LoadedScene loaded);
    [[nodiscard]] std::vector<Error> change_in_place(const Scene& scene);
    void show_warnings(std::vector<Error> warnings);
    [[nodiscard]] Sources sources() const { return {world(), observer_, avatar_.who()}; }

    // asking.cpp
    /// Nothing for a name that is no question.
    [[nodiscard]] std::optional<Result<Json>> answer(std::string_view name, const Request& request);
    [[nodiscard]] Json day(const Request& request);
    [[nodiscard]] Result<Json> download(const Request& request) const;

    // frame.cpp
    [[nodiscard]] Json frame(const Request& request) const;
    [[nodiscard]] Json status() const;

    // playing.cpp
    [[nodiscard]] Status command(std::string_view name, const Request& request);
    [[nodiscard]] Status play(std::string_view name, const Request& request);
    [[nodiscard]] Status set_pack(const std::string& pack);

    // editing.cpp
    [[nodiscard]] Status edit(const Request& request);

    Scene scene_;
    Playback playback_;
    Observer observer_;
    Avatar avatar_;
    Edits edits_;
    TownDay day_;
    /// As chosen on the page, if at all.
    std::string pack_;
    /// Against real time. 0 is paused.
    double speed_ = 1;
    double ticks_owed_ = 0;
    /// Each grows when the page is to ask again: for the map, the places or the warnings.
    int map_edition_ = 0;
    int places_edition_ = 0;
    int warnings_edition_ = 0;
    /// Grows when people's days may have changed.
    int days_edition_ = 0;
    std::size_t place_count_ = 0;
    std::vector<Error> faults_;
    std::vector<Error> warnings_;
    /// What became of the last edit, and its number.
    std::string notice_;
    int notice_count_ = 0;
};

}  // namespace townsfolk
