#include "event_reporter.hpp"

namespace townsfolk {

void EventReporter::report(const Signal& signal) {
    Events& events = events_.pending();
    const PersonId who = bodies_.id_of(signal.who);
    // Calls for help and kerbs are objects too, but no places.
    const auto place_of = [&] {
        return signal.target.place != no_place && places_.find_even_removed(signal.place_handle) != nullptr
                   ? signal.place_handle
                   : PlaceId{};
    };
    const auto door = [&] {
        return place_of() != PlaceId{}
                   ? place_of()
                   : places_.id_of(places_.doors().door_at(movement_.site_of(signal.who)));
    };
    const auto involving = [&] {
        return Involving{events_.next(who), signal.activity, place_of(), bodies_.id_of(signal.target.person)};
    };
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
            events.items.push_back({events_.next(who), needs_.rules().items[signal.number].name,
                                    signal.kind == SignalKind::item_gained});
            break;
        case SignalKind::event: events.raised.push_back({involving(), signal.step->name}); break;
        case SignalKind::host_step:
            events.host_steps.push_back({involving(), signal.step->name, signal.ticket});
            break;
        case SignalKind::go_inside: events_.add_walk(who, WalkEvent::Kind::went_inside, door()); break;
        case SignalKind::come_out: events_.add_walk(who, WalkEvent::Kind::came_out, door()); break;
        case SignalKind::leave:
            events_.add_walk(who, signal.step->flag ? WalkEvent::Kind::boarded : WalkEvent::Kind::left);
            break;
        default: break;
    }
}

void EventReporter::report(const StandingSignal& signal) {
    events_.pending().standing.push_back(
        {events_.next(bodies_.id_of(signal.who)), signal.kind, bodies_.id_of(signal.other),
         signal.has_topic() ? needs_.word(standing_.topics()[signal.topic]) : Name{}, signal.amount,
         signal.witnesses, signal.plan, signal.refusal});
}

void EventReporter::report_destinations() {
    Navigator& navigator = movement_.navigator();
    for (const BodyIndex who : navigator.host_routing().to_tell()) {
        const Destination destination = movement_.destination_of(who);
        if (navigator.host_routing().note_told(who, destination) && bodies_.is_present(who))
            events_.pending().destinations.push_back({events_.next(bodies_.id_of(who)), destination});
    }
    navigator.host_routing().to_tell().clear();
}

void EventReporter::report_links(BodyPublisher& publisher) {
    const Ground& ground = movement_.walkable().ground;
    std::vector<OffMeshTravel::News>& all = movement_.navigator().links().news();
    for (const OffMeshTravel::News& news : all) {
        const OffMeshLink& link = ground.links[ground.graph.off_mesh_of(news.link)];
        const bool is_forward = news.link % 2 == 0;
        events_.pending().links.push_back({events_.next(bodies_.id_of(news.who)), link.id,
                                           is_forward ? link.from : link.to, is_forward ? link.to : link.from,
                                           news.has_entered, news.ticket});
        if (bodies_.is_present(news.who)) publisher.refresh(news.who);
    }
    all.clear();
}

}  // namespace townsfolk
