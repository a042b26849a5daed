// What activities do to needs.
#include "needs_system.hpp"

namespace townsfolk {

std::optional<Signal> NeedsSystem::next_signal() {
    std::optional<Signal> signal = actors_.next_signal();
    for (; signal && signal->is_for_needs(); signal = actors_.next_signal()) take_step(*signal);
    if (!signal) return signal;
    const BodyIndex who = signal->who;
    switch (signal->kind) {
        case SignalKind::ended: on_ended(*signal); break;
        case SignalKind::item_gained: minds_.refresh(who); break;
        case SignalKind::item_lost:
            minds_.refresh(who);
            if (!calls_.is_empty() && vocabulary().items[signal->number] == "injury") calls_.drop_about(who);
            break;
        case SignalKind::go_inside:
        case SignalKind::come_out: minds_[who].is_inside = signal->kind == SignalKind::go_inside; break;
        default: break;
    }
    return signal;
}

void NeedsSystem::on_ended(const Signal& signal) {
    constexpr Millis after_failure = 20'000;
    const BodyIndex who = signal.who;
    if (signal.tag == no_index || !minds_[who].is_present) return;
    const Pairing& pairing = rules().pairings[signal.tag];
    if (pairing.need == no_index) return;
    const PlaceIndex place = signal.target.place;
    const bool has_place = place != no_place && actors_.layouts().is_present(place) &&
                           actors_.layouts().handle_of(place) == signal.place_handle;
    switch (signal.ending) {
        case Ending::done:
            minds_.cool_down(who, pairing.need, pairing.cooldown, true);
            if (!has_place) break;
            if (places_[place].needs.has(pairing.need))
                places_.satisfy(place, actors_.now() + pairing.cooldown);
            // A call is answered by only as many as it asks for, and not by one after another.
            if (places_[place].is_call() && signal.number != no_index)
                actors_.retire_slot(place, signal.number);
            break;
        case Ending::switched_off:
        case Ending::content_changed: break;
        case Ending::no_route:
        case Ending::stuck:
        case Ending::timed_out:
        case Ending::failed:
            if (const Index other = rules().needs[pairing.need].otherwise; other != no_index)
                reactions_.react(who, other, signal.site);
            if (has_place) minds_.shun(who, place);
            [[fallthrough]];
        default: minds_.cool_down(who, pairing.need, after_failure, false); break;
    }
}

void NeedsSystem::take_step(const Signal& signal) {
    const Step& step = *signal.step;
    const BodyIndex who = signal.who;
    if (!minds_[who].is_present) return;
    if (step.act == Act::call) {
        const BodyIndex subject = signal.target.person != no_body ? signal.target.person : who;
        if (minds_[subject].is_present) calls_.call(subject, environment_.where(subject), step);
    } else if (step.act == Act::add_offer || step.act == Act::remove_offer) {
        minds_.set_offer(who, step.subject, step.act == Act::add_offer);
    } else {
        minds_.set_need(who, step.subject, step.act == Act::add_need);
        if (step.amount > 0) minds_.set_urgency(who, step.subject, step.amount);
    }
}

}  // namespace townsfolk
