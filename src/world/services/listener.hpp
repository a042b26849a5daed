#pragma once

#include <vector>

#include "activity_signal.hpp"
#include "indexes.hpp"
#include "lines.hpp"
#include "standing_system.hpp"
#include "townsfolk/events.hpp"

namespace townsfolk {

/// One that has just been done.
struct Wrong {
    const Deed& deed;
    /// With all that there is to know of it.
    RememberedEvent story;
    Site site;
    /// Either may be `no_body`.
    BodyIndex victim, doer;
    /// Those who saw it, the victim among them.
    std::span<const BodyIndex> witnesses;
    Incident incident = Incident::deed;
    /// By an officer who saw it.
    bool is_reported = false;
};

/// What happens in a world, for the rules that are to act on it.
class WorldListener {
public:
    /// Content has been put in force: at the start, by a reload or by a load.
    virtual void on_content() {}
    virtual void on_places_changed() {}
    /// One that is added in play. `on_places_changed` follows.
    virtual void on_place_added(PlaceIndex /*place*/) {}
    /// Just before they go. `on_places_changed` follows.
    virtual void on_removing_places(std::span<const PlaceIndex> /*places*/) {}
    /// The host has added someone, perhaps in the row of one who is forgotten. Its body follows.
    virtual void on_person_added(PersonIndex /*who*/) {}
    /// The host is about to take it out of the world.
    virtual void on_removing_body(BodyIndex /*who*/) {}
    /// A body has come or gone, so what is kept for its row starts afresh. One of the next two follows.
    virtual void on_body_reset(BodyIndex /*who*/) {}
    virtual void on_body_added(BodyIndex /*who*/) {}
    virtual void on_body_removed(BodyIndex /*who*/) {}
    /// An activity of someone who is present tells or asks something.
    virtual void on_activity(const Signal& /*signal*/) {}
    virtual void on_standing(const StandingSignal& /*signal*/) {}
    virtual void on_wrong(const Wrong& /*wrong*/) {}
    /// Someone has come upon what was done earlier.
    virtual void on_wrong_found(const Wrong& /*wrong*/) {}
    /// `listener` may be `no_body`.
    virtual void on_speech(Name /*category*/, BodyIndex /*listener*/) {}
    /// The same for a line of a category, which is up for so long.
    virtual void on_line(BodyIndex /*who*/, BodyIndex /*listener*/, const Line& /*line*/,
                         Millis /*duration*/) {}

    /// The town clock is about to jump, perhaps by only a part of a skip.
    virtual void on_time_jump() {}
    /// The town clock is about to jump, and the crowd to be put elsewhere.
    virtual void on_skip() {}

protected:
    ~WorldListener() = default;
};

/// Tells each listener in the order in which they were added.
class Listeners {
public:
    void add(WorldListener& listener) { listeners_.push_back(&listener); }

    template <class Hook, class... Arguments>
    void notify(Hook hook, const Arguments&... arguments) const {
        for (WorldListener* const listener : listeners_) (listener->*hook)(arguments...);
    }

private:
    std::vector<WorldListener*> listeners_;
};

}  // namespace townsfolk
