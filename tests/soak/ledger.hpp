#pragma once

#include <map>
#include <set>

#include "stuck_timer.hpp"

namespace townsfolk::soak {

struct Week {
    double body_seconds = 0;
    int activities = 0;
    int lines = 0;
    /// Those of the lines that were part of a conversation.
    int talk = 0;
    /// Wrongs that reached an officer.
    int reports = 0;
    /// Slots whose holder, by the events, is not the one that the place names; or is gone.
    int leaked_slots = 0;
    /// Residents who cannot be found, or who have not been indoors for a day and a half.
    int lost = 0;
    /// In seconds: for which anybody wanted to move and got nowhere, and for which a slot was held.
    double longest_stuck = 0;
    double longest_in_slot = 0;
    Point stuck_at;
    std::size_t heap_bytes = 0;
};

/// Keeps its own books on a world, from outside.
class Ledger {
public:
    /// After every step.
    void note_events(const World& world);
    /// Once a second.
    void note_bodies(const World& world);
    /// Every few minutes of the town clock.
    void audit(const World& world, const std::set<std::string>& dead);
    Week close_week();

private:
    struct Holder {
        PersonId who;
        double since = 0;
    };

    Week week_;
    /// By the place's index and the slot.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Holder> holders_;
    StuckTimer stuck_;
    std::map<std::string, double> last_indoors_;
    bool has_audited_ = false;
};

}  // namespace townsfolk::soak
