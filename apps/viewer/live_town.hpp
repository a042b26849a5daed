#pragma once

#include "avatar.hpp"
#include "json_text.hpp"
#include "json_value.hpp"
#include "observer.hpp"
#include "playback.hpp"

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

    [[nodiscard]] const World& world() const { return playback_.world(); }
    [[nodiscard]] const std::vector<Error>& warnings() const { return warnings_; }

private:
    /// A request's members, and the faults found in reading them.
    struct Request {
        const JsonValue& value;
        [[nodiscard]] bool is_valid() const { return value.fault_count() == 0; }
        template <class T>
        [[nodiscard]] T get(std::string_view key) const {
            T found{};
            value.required(key, found);
            return found;
        }
        template <class T>
        [[nodiscard]] T get(std::string_view key, T otherwise) const {
            value.optional(key, otherwise);
            return otherwise;
        }
        [[nodiscard]] Point point(std::string_view key) const;
    };

    LiveTown(Scene scene, Playback playback);
    void step();
    /// Forgets what was seen of another history.
    void begin_anew();
    [[nodiscard]] std::vector<Error> change_in_place(const Scene& scene);

    // map.cpp
    [[nodiscard]] Json map() const;
    [[nodiscard]] Json places() const;

    // frame.cpp
    [[nodiscard]] Json frame(const Request& request) const;
    [[nodiscard]] Json status() const;

    // inspecting.cpp
    [[nodiscard]] Result<Json> person(const Request& request) const;
    [[nodiscard]] Result<Json> place(const Request& request) const;
    [[nodiscard]] Json search(const Request& request) const;
    [[nodiscard]] Json stories() const;
    [[nodiscard]] Json log(const Request& request) const;

    // playing.cpp
    [[nodiscard]] Status command(std::string_view name, const Request& request);
    [[nodiscard]] Status play(std::string_view name, const Request& request);
    [[nodiscard]] Status drop(std::string_view name, const Request& request);
    [[nodiscard]] Status deal_with_person(std::string_view name, const Request& request);
    [[nodiscard]] Status approach(PersonId who);

    Scene scene_;
    Playback playback_;
    Observer observer_;
    Avatar avatar_;
    /// Against real time. 0 is paused.
    double speed_ = 1;
    double ticks_owed_ = 0;
    /// Each grows when the page is to ask again: for the map, or for the places.
    int map_edition_ = 0;
    int places_edition_ = 0;
    std::size_t place_count_ = 0;
    std::vector<Error> faults_;
    std::vector<Error> warnings_;
    /// What became of the last edit, and its number.
    std::string notice_;
    int notice_count_ = 0;
};

/// Stands for a body in frames. Handles that have had one index in a row differ in it.
constexpr std::int64_t number_of(PersonId who) {
    return std::int64_t{who.index} * 16 + who.generation % 16;
}

/// To a centimetre.
Json json_of(Point point);
/// `{name, called}`, or null for nobody.
Json json_of(const World& world, EntityId identity);
Json json_of(const World& world, PersonId who);

}  // namespace townsfolk
