#include "ledger.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <utility>

#include "maths.hpp"

namespace townsfolk::soak {

void Ledger::note_events(const World& world) {
    const Events& events = world.events();
    week_.activities +=
        static_cast<int>(std::ranges::count(events.activities, true, &ActivityEvent::has_started));
    week_.lines += static_cast<int>(events.speech.size());
    for (const SpeechEvent& event : events.speech) week_.talk += event.conversation == 0 ? 0 : 1;
    week_.reports += static_cast<int>(events.reports.size());
    for (const SlotEvent& event : events.slots) {
        if (event.place == PlaceId{}) continue;
        Holder& holder = holders_[{event.place.index, event.slot}];
        if (event.is_taken && holder.who != PersonId{}) ++week_.leaked_slots;
        holder = {event.is_taken ? event.who : PersonId{}, event.time};
    }
}

void Ledger::note_bodies(const World& world) {
    week_.body_seconds += static_cast<double>(world.bodies().size());
    stuck_.start_sample(world.time());
    for (const Body& body : world.bodies()) {
        const double seconds =
            stuck_.add(body.id, body.position, world.intent_of(body.id).route_direction != Vec2{});
        if (seconds <= week_.longest_stuck) continue;
        week_.longest_stuck = seconds;
        week_.stuck_at = body.position;
    }
}

void Ledger::audit(const World& world, const std::set<std::string>& dead) {
    for (const PlaceInfo& place : world.places()) {
        for (std::uint32_t slot = 0; const PersonId who : world.use_of(place.handle).slots) {
            Holder& holder = holders_[{place.handle.index, slot++}];
            // The first crowd comes without events.
            if (!has_audited_) holder = {who, world.time()};
            if (holder.who != who || (who != PersonId{} && world.name_of(who).empty())) ++week_.leaked_slots;
            if (who != PersonId{})
                week_.longest_in_slot = std::max(week_.longest_in_slot, world.time() - holder.since);
        }
    }
    if (!std::exchange(has_audited_, true)) {
        for (const std::string& id : world.lives().residents()) last_indoors_[id] = world.town_time();
    }
    for (const std::string& id : dead) last_indoors_.erase(id);
    for (auto& [id, last] : last_indoors_) {
        const Result<Whereabouts> resident = world.whereabouts(id);
        const bool is_lost = !resident || world.town_time() - last > 36 * 3600;
        week_.lost += is_lost ? 1 : 0;
        if (is_lost) fmt::print("Lost: {}", resident ? *world.explain_by_id(id) : id + '\n');
        if (is_lost || !resident->is_outdoors) last = world.town_time();
    }
}

Week Ledger::close_week() {
    const struct mallinfo2 heap = mallinfo2();
    week_.heap_bytes = heap.uordblks + heap.hblkhd;
    return std::exchange(week_, {});
}

}  // namespace townsfolk::soak
