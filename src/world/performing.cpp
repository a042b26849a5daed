#include "state.hpp"

// Where activities meet bodies: their questions are answered, their requests carried out and their news told.

namespace townsfolk {

const Player* WorldState::player_at(Index who) const {
    const auto player = std::ranges::find(players, who, &Player::who);
    return player == players.end() ? nullptr : &*player;
}

Site WorldState::exact_site(Index who) const {
    const Player* const player = player_at(who);
    return player == nullptr ? where(who) : Site::of(player->reported);
}

std::optional<Site> WorldState::somewhere(BodyIndex who, Range metres, Dice& dice) const {
    const auto spot = legs.somewhere(who, metres.low, metres.high, dice);
    return spot ? std::optional(spot->site()) : std::nullopt;
}

bool WorldState::can_pause(BodyIndex who) const {
    return movement.navigator().walkers().can_pause(who);
}

bool WorldState::is_at(BodyIndex who, Site site, float metres) const {
    // The goal is the ground nearest the site, which on its own ground only the host knows.
    return needs.mind(who).is_passive || movement.moved_by(who) == MovedBy::host_navigation ||
           distance(where(who), site) <= metres ||
           length(offset(where(who).at, movement.navigator().walkers().trip(who).goal)) <= metres;
}

bool WorldState::are_together(BodyIndex who, BodyIndex other) const {
    return legs.leader_of(who) == legs.leader_of(other);
}

bool WorldState::has_sight(Site from, Site to) const {
    if (from.layer != to.layer) return false;
    return sight ? sight(from.location(), to.location()) : ground.has_sight(from.location(), to.location());
}

void WorldState::perform() {
    for (bool has_more = true; has_more; has_more = hear_standing()) {
        while (const auto signal = needs.next_signal()) {
            report(*signal);
            if (!needs.mind(signal->who).is_present) continue;
            onlookers.hear(*signal);
            move_body(*signal);
            refresh_shown(signal->who);
        }
    }
}

void WorldState::move_body(const Signal& signal) {
    const Index who = signal.who;
    Actors& actors = needs.actors();
    if (needs.mind(who).is_passive) {
        if (signal.kind == SignalKind::go) actors.answer(signal.ticket, Ending::done);
        return;
    }
    if (signal.track != 0) return;
    switch (signal.kind) {
        case SignalKind::go:
            if (!legs.go(who, signal.site, signal.tolerance, signal.speed))
                actors.answer(signal.ticket, Ending::no_route);
            break;
        case SignalKind::wander:
            signal.follows_leader() ? legs.follow(who) : legs.wander(who, signal.speed);
            break;
        case SignalKind::flee:
            legs.flee(who, signal.site, signal.speed, static_cast<float>(to_seconds(signal.duration)));
            break;
        case SignalKind::started:
            if (signal.tier == Tier::knocked_down) movement.navigator().orders().halt(who);
            break;
        case SignalKind::stand: legs.stand(who); break;
        case SignalKind::face:
            legs.stand(who);
            movement.navigator().orders().face(who, signal.facing);
            break;
        case SignalKind::play:
            // Or passers-by would shove a sitter off the bench.
            if (signal.step->act == Act::play &&
                (actors[who].runs[0].slot != no_index || signal.tier == Tier::knocked_down))
                movement.navigator().orders().pin(who);
            break;
        case SignalKind::go_inside:
        case SignalKind::come_out:
            movement.set_indoors(who, signal.kind == SignalKind::go_inside);
            bodies_are_stale = true;
            if (signal.kind == SignalKind::go_inside && signal.step->ends_outing &&
                signal.tier == Tier::routine && crowd.has_body(who))
                remove(who, false);
            break;
        case SignalKind::leave: remove(who, false); break;
        case SignalKind::slot_taken:
            legs.for_each_follower(who, [&](Index follower) { needs.chooser().join_in(follower, who); });
            break;
        default: break;
    }
}

void WorldState::tell(Index who, WalkEvent::Kind kind) {
    journal.pending().walks.push_back({journal.next(clock.elapsed(), people.id_of(who)), kind});
}

void WorldState::report(const Signal& signal) {
    Events& events = journal.pending();
    const auto event = [&] { return journal.next(clock.elapsed(), people.id_of(signal.who)); };
    const PersonId with = signal.target.person == no_index ? PersonId{} : people.id_of(signal.target.person);
    // Calls for help and kerbs are objects too, but no places.
    const auto place_of = [&] {
        const PlaceId object = signal.place_handle;
        return signal.target.place != no_index && places.find_even_removed(object) != nullptr ? object
                                                                                              : PlaceId{};
    };
    const auto involving = [&] { return Involving{event(), signal.activity, place_of(), with}; };
    switch (signal.kind) {
        case SignalKind::started:
        case SignalKind::ended:
            if (signal.activity != Name{})
                events.activities.push_back({involving(), signal.kind == SignalKind::started, signal.ending});
            break;
        case SignalKind::slot_taken:
        case SignalKind::slot_freed:
            if (place_of() != PlaceId{})
                events.slots.push_back({involving(), signal.kind == SignalKind::slot_taken, signal.number});
            break;
        case SignalKind::item_gained:
        case SignalKind::item_lost:
            events.items.push_back(
                {event(), needs.rules().items[signal.number].name, signal.kind == SignalKind::item_gained});
            break;
        case SignalKind::event: events.raised.push_back({involving(), signal.step->name}); break;
        case SignalKind::host_step:
            events.host_steps.push_back({involving(), signal.step->name, signal.ticket});
            break;
        case SignalKind::go_inside: tell(signal.who, WalkEvent::Kind::went_inside); break;
        case SignalKind::come_out: tell(signal.who, WalkEvent::Kind::came_out); break;
        case SignalKind::leave:
            tell(signal.who, signal.step->flag ? WalkEvent::Kind::boarded : WalkEvent::Kind::left);
            break;
        default: break;
    }
}

void WorldState::hear_walks() {
    std::vector<WalkReport>& reports = movement.navigator().orders().reports();
    // Hearing one report can add another.
    for (std::size_t next = 0; next < reports.size(); ++next) {  // NOLINT(modernize-loop-convert)
        const WalkReport walked = reports[next];
        const Index who = walked.who;
        if (who == no_index) continue;
        if (walked.outcome == WalkOutcome::stuck) tell(who, WalkEvent::Kind::stuck);
        if (legs.handle_report(walked)) continue;
        const bool has_arrived = walked.outcome == WalkOutcome::arrived;
        if (has_arrived && needs.actors()[who].runs[0].target == Target{})
            tell(who, WalkEvent::Kind::arrived);
        if (walked.outcome == WalkOutcome::no_route || walked.outcome == WalkOutcome::barred)
            tell(who, WalkEvent::Kind::no_route);
        Actors& actors = needs.actors();
        switch (walked.outcome) {
            case WalkOutcome::arrived: actors.answer_legs(who, Ending::done); break;
            case WalkOutcome::stuck: actors.answer_legs(who, Ending::stuck); break;
            case WalkOutcome::interrupted: actors.answer_legs(who, Ending::interrupted); break;
            case WalkOutcome::no_route:
            case WalkOutcome::path_ended: actors.answer_legs(who, Ending::no_route); break;
            case WalkOutcome::barred: actors.wait_for_way(who); break;
            case WalkOutcome::displaced: actors.dislodge(who); break;
        }
        perform();
    }
    reports.clear();
}

}  // namespace townsfolk
