#include "input.hpp"

namespace townsfolk::format1 {
namespace {

std::optional<SavedActivity> read_run(Input& in) {
    if (in.u32() == no_index) return std::nullopt;
    SavedActivity run;
    run.chain = in.u32();
    run.name = in.u16();
    run.tier = static_cast<SavedTier>(in.u8());
    run.channels = in.u8();
    run.score = in.f32();
    run.least = in.i64();
    run.at = in.u32();
    run.with = in.u32();
    run.patience = in.i64();
    run.longest_queue = in.u32();
    run.claims_from_afar = in.flag();
    run.goal = in.site();
    run.speed = in.f32();
    run.cause = in.u32();
    run.step = in.u32();
    run.laps = in.u32();
    run.phase = static_cast<SavedPhase>(in.u8());
    run.has_drawn_goal = in.flag();
    run.is_inside = in.flag();
    run.slot = in.u32();
    run.ticket = in.u32();
    run.began = in.i64();
    run.wake = in.i64();
    run.deadline = in.i64();
    run.held = in.set();
    return run;
}

SavedMind read_actor(Input& in) {
    SavedMind mind;
    SavedActor& actor = mind.doing;
    for (std::uint8_t track = 0; track < 3; ++track) {
        if (const auto run = read_run(in)) actor.activities.emplace_back(*run).track = track;
    }
    actor.bookmark = read_run(in);
    actor.routine = in.u32();
    actor.post = in.site();
    actor.start = in.site();
    actor.place = in.u32();
    for (std::optional<Site>& mark : actor.marks) mark = in.site();
    for (std::optional<Site>& mark : actor.marks) {
        if (!in.flag()) mark.reset();
    }
    actor.items = in.set();
    actor.carried = in.u32();
    mind.tickets = in.u32();
    in.skip(4);  // watchers
    actor.is_held = in.flag();
    actor.last_activity = in.u16();
    actor.last_ending = static_cast<Ending>(in.u8());
    actor.last_ended = in.i64();
    return mind;
}

/// Its queue holds only the first in it.
SavedObject read_prop(Input& in) {
    constexpr Index retired = no_index - 1;
    SavedObject object;
    object.site = in.site();
    object.slots = in.list([&] {
        SavedSlot slot{in.site(), in.vec2(), in.u32(), false, in.u32()};
        slot.is_retired = slot.owner == retired;
        if (slot.is_retired) slot.owner = no_index;
        return slot;
    });
    object.queue_direction = in.vec2();
    object.is_present = in.flag();
    object.generation = in.u32();
    if (const Index first = in.u32(); first != no_index) object.queue.emplace_back(first);
    in.skip(4);  // the queue's length
    return object;
}

void read_actors(Input& in, SavedNeeds& saved) {
    saved.minds.records = in.list([&] { return read_actor(in); });
    in.skip_list(8);  // when each wakes
    saved.objects.records = in.list([&] { return read_prop(in); });
    in.skip_list(4);  // free objects
    const std::vector<Index> behind = in.numbers<Index>();
    std::size_t queueing = 0;
    for (SavedObject& object : saved.objects.records) {
        while (!object.queue.empty() &&
               in.require(object.queue.back() < behind.size() && ++queueing <= behind.size()) &&
               behind[object.queue.back()] != no_index)
            object.queue.emplace_back(behind[object.queue.back()]);
    }
    saved.clock.turns = in.u32();
    saved.clock.states = in.set();
    saved.clock.host_steps = in.list([&] { return Row<Table::word>(in.u16()); });
    saved.clock.now = in.i64();
}

void read_changes(Input& in, SavedNeedSet& needs, SavedNeedSet& offers) {
    for (SavedNeedSet* const set : {&needs, &offers}) {
        set->added = in.set();
        set->removed = in.set();
    }
}

void read_minds(Input& in, std::vector<SavedMind>& minds, Index needs) {
    in.beside(minds, [&](SavedMind& mind) {
        mind.needs.all = in.set();
        mind.offers.all = in.set();
        in.skip(16 + 12 + 8);  // its last look round
        mind.role = in.u32();
        mind.bravery = in.f32();
        mind.fear = in.f32();
        mind.frightened_at = in.i64();
        mind.is_present = in.flag();
        mind.is_passive = in.flag();
        mind.is_inside = in.flag();
        mind.is_dead = in.flag();
        in.skip(1);  // busy
        mind.is_in_company = in.flag();
    });
    in.beside(minds, [&](SavedMind& mind) {
        read_changes(in, mind.needs, mind.offers);
        mind.shunned = {in.u32(), in.u32()};
        mind.shuns_until = in.i64();
        in.skip(3 * 14);  // what it passed over
    });
    in.require(in.u32() == minds.size() * needs);
    for (SavedMind& mind : minds) {
        Index need = 0;
        mind.urgencies = in.list(needs, [&] { return SavedUrgency{need++, in.f32(), in.f32(), in.u32()}; });
    }
    in.require(in.u32() == needs);
}

}  // namespace

void read_system(Input& in, SavedNeeds& saved) {
    saved.names = {in.texts(), in.texts(), in.texts(), in.texts(),
                   in.texts(), in.texts(), in.texts(), in.numbers<std::uint64_t>()};
    read_actors(in, saved);
    read_minds(in, saved.minds.records, count_of(saved.names.needs));
    in.beside(saved.objects.records, [&](SavedObject& object) {
        object.needs.all = in.set();
        object.offers.all = in.set();
        object.kind = in.u32();
        read_changes(in, object.needs, object.offers);
        object.renewed = in.i64();
        object.content_until = in.i64();
        object.subject = in.u32();
        object.lapses = in.i64();
        object.hours = in.text();
    });
    in.skip_list(4);  // calls
    for (int grid = 0; grid < 2; ++grid) {
        in.skip_list(16);
        in.skip_list(4);
    }
    in.skip(2 * 16);  // what those in the grids offer
    saved.clock.first_town_time = in.f64();
    saved.clock.town_time = in.f64();
    saved.clock.clock_states = in.set();
    in.skip(16 + 3 * 8);  // what has changed since people looked
}

bool read(const SaveReader& fields, SavedNeedsAlone& saved) {
    Input in(fields);
    SavedNeedsAlone::Host& host = saved.host;
    host.seed = in.u64();
    host.start_time = in.f64();
    host.day_length = in.f64();
    host.elapsed_ms = in.f64();
    read_system(in, saved.needs);
    host.sites = in.list([&] { return in.site(); });
    host.people = in.numbers<EntityId>();
    host.objects = in.numbers<EntityId>();
    in.skip_list(4);  // free people
    host.events = in.list([&] {
        return NeedsEvent{.kind = static_cast<NeedsEvent::Kind>(in.u8()),
                          .who = in.u64(),
                          .with = in.u64(),
                          .activity = Name{in.u16()},
                          .name = Name{in.u16()},
                          .uses_legs = in.flag(),
                          .at = {in.point(), in.i32()},
                          .facing = in.vec2(),
                          .seconds = in.f64(),
                          .speed = in.f32(),
                          .ticket = Ticket{in.u64()},
                          .reason = static_cast<Ending>(in.u8())};
    });
    return in.is_whole();
}

}  // namespace townsfolk::format1
