#include "host.hpp"

namespace townsfolk::test {

Host::Character& Host::character(PersonId who) {
    const auto [entry, is_new] = characters_.try_emplace(entity_of(who));
    if (is_new) {
        const Body body = *world.body_of(who);
        entry->second = {{body.position, body.layer, body.height}, {}, world.destination_of(who)};
    }
    return entry->second;
}

Vec2 Host::navigate(PersonId who, Character& moved) {
    const Destination& order = moved.order;
    if (order.kind == Destination::Kind::stop) return {};
    const Vec2 way = to_vec(order.to.at - moved.at.at);
    if (answer && answer != Answer::done) world.answer(order.ticket, *answer);
    if (length(way) <= order.tolerance) {
        moved.at = {moved.at.at, order.to.layer, order.to.height};
        if (answer) world.answer(order.ticket, *answer);
    }
    std::vector<const Zone*> zones;
    world.zones_avoided_by(who, zones);
    for (const Zone* zone : zones) {
        const Vec2 to_zone = to_vec(zone->at - moved.at.at);
        if (length(to_zone) < zone->radius + 1 && dot(to_zone, way) > 0)
            return left_of(unit(to_zone)) * order.speed;
    }
    return at_most(way * 4.0F, order.speed);
}

void Host::step() {
    std::vector<BodyReport> reports;
    const std::vector<Body> bodies(world.bodies().begin(), world.bodies().end());
    // A game destroys the character of whoever goes indoors or is handed back.
    std::set<EntityId> ours;
    for (const Body& body : bodies) {
        if (body.moved_by != MovedBy::library) ours.insert(entity_of(body.id));
    }
    std::erase_if(characters_, [&](const auto& entry) { return !ours.contains(entry.first); });
    for (const Body& body : bodies) {
        if (body.moved_by == MovedBy::library) continue;
        Character& moved = character(body.id);
        const bool navigates = body.moved_by == MovedBy::host_navigation;
        const Vec2 wanted = navigates ? navigate(body.id, moved) : body.velocity;
        const float share = lag == 0 ? 1 : std::min(1.0F, static_cast<float>(frame) / lag);
        moved.velocity =
            held.contains(entity_of(body.id)) ? Vec2{} : moved.velocity + (wanted - moved.velocity) * share;
        moved.at.at = moved.at.at + to_point(moved.velocity) * frame;
        reports.push_back({body.id, moved.at.at, moved.at.height,
                           navigates ? std::optional(moved.at.layer) : std::nullopt});
    }
    ASSERT_TRUE(world.report_bodies(reports));
    world.advance(frame);

    diary.read(world);
    const Events& events = world.events();
    for (const WalkEvent& event : events.walks) ++walks[event.kind];
    for (const DamageEvent& event : events.damage) damage += event.damage;
    for (const SpeechEvent& line : events.speech)
        lines.emplace_back(world.name_of(line.who), world.name_of(line.to));
    for (const DestinationEvent& order : events.destinations) {
        orders.push_back(order);
        if (characters_.contains(entity_of(order.who))) character(order.who).order = order;
    }
}

Quality Host::run(double seconds) {
    QualityMeter meter;
    run_until(seconds, [&] {
        meter.watch(world);
        return false;
    });
    return meter.quality();
}

bool Host::run_until(double seconds, const std::function<bool()>& is_done) {
    for (const double end = world.time() + seconds - 1e-6; world.time() < end;) {
        step();
        if (is_done()) return true;
    }
    return false;
}

}  // namespace townsfolk::test
