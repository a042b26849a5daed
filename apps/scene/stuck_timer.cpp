#include "stuck_timer.hpp"

#include "maths.hpp"

namespace townsfolk {

void StuckTimer::start_sample(double time) {
    time_ = time;
    ++sample_;
}

double StuckTimer::add(PersonId who, Point position, bool wants_to_move) {
    if (who.index >= anchors_.size()) anchors_.resize(who.index + 1);
    Anchor& anchor = anchors_[who.index];
    // Whoever was indoors at the last sample may come out just where it went in.
    const bool was_here = anchor.who == who && anchor.last_sample + 1 == sample_;
    if (!was_here || !wants_to_move || distance(anchor.at, position) >= metres_)
        anchor = {.who = who, .at = position, .since = time_};
    anchor.until = time_;
    anchor.last_sample = sample_;
    return seconds_of(who);
}

double StuckTimer::seconds_of(PersonId who) const {
    if (who.index >= anchors_.size()) return 0;
    const Anchor& anchor = anchors_[who.index];
    return anchor.who == who ? anchor.until - anchor.since : 0;
}

}  // namespace townsfolk
