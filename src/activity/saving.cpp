// Activities and objects, to and from their durable records.
#include "actors.hpp"

namespace townsfolk {
namespace {

// In the order of `SavedTier` and `SavedPhase`.
constexpr std::array saved_tiers{Tier::routine, Tier::wish, Tier::duty,
                                 Tier::danger,  Tier::host, Tier::knocked_down};
constexpr std::array saved_phases{Phase::time, Phase::approach, Phase::queue, Phase::arrival,
                                  Phase::host, Phase::retry,    Phase::barred};

SavedActivity saved_from(const Run& run, Index track) {
    return {.track = static_cast<std::uint8_t>(track),
            .chain = run.chain,
            .name = static_cast<Index>(run.activity),
            .cause = run.tag,
            .tier = saved_as<SavedTier>(run.tier, saved_tiers),
            .channels = run.channels,
            .score = run.score,
            .at = Index{run.target.place},
            .with = Index{run.target.person},
            .goal = run.goal,
            .has_drawn_goal = run.has_drawn_goal,
            .speed = run.speed,
            .least = run.least,
            .patience = run.patience,
            .longest_queue = run.longest_queue,
            .claims_from_afar = run.claims_from_afar,
            .step = run.step,
            .laps = run.laps,
            .phase = saved_as<SavedPhase>(run.phase, saved_phases),
            .is_inside = run.is_inside,
            .slot = run.slot,
            .ticket = run.ticket,
            .began = run.began,
            .wake = run.wake,
            .deadline = run.deadline,
            .held = run.held};
}

Run run_from(const SavedActivity& saved) {
    const Proposal proposal{.chain = saved.chain,
                            .activity = static_cast<Name>(saved.name.number),
                            .tier = saved_tiers[static_cast<std::size_t>(saved.tier)],
                            .channels = saved.channels,
                            .score = saved.score,
                            .least = saved.least,
                            .target = {PlaceIndex{saved.at}, BodyIndex{saved.with}},
                            .patience = saved.patience,
                            .longest_queue = saved.longest_queue,
                            .claims_from_afar = saved.claims_from_afar,
                            .goal = saved.goal,
                            .speed = saved.speed,
                            .tag = saved.cause};
    return {proposal,
            saved.step,
            saved.laps,
            saved_phases[static_cast<std::size_t>(saved.phase)],
            saved.has_drawn_goal,
            saved.is_inside,
            saved.slot,
            saved.ticket,
            saved.began,
            saved.wake,
            saved.deadline,
            saved.held};
}

/// Without its activities.
Actor actor_from(const SavedMind& mind) {
    const SavedActor& saved = mind.doing;
    Actor actor{.bookmark = saved.bookmark ? run_from(*saved.bookmark) : Run{},
                .routine = saved.routine,
                .post = saved.post,
                .start = saved.start,
                .place = PlaceIndex{saved.place},
                .items = saved.items,
                .carried = saved.carried,
                .tickets = mind.tickets,
                .is_held = saved.is_held,
                .last_activity = static_cast<Name>(saved.last_activity.number),
                .last_ending = saved.last_ending,
                .last_ended = saved.last_ended};
    for (Index mark = 0; mark < most_marks; ++mark) {
        actor.has_mark[mark] = saved.marks[mark].has_value();
        actor.marks[mark] = saved.marks[mark].value_or(Site{});
    }
    return actor;
}

}  // namespace

void PlaceLayouts::save(PlaceIndex place, SavedObject& saved) const {
    const Entry& entry = entries_[place];
    saved.generation = entry.generation;
    saved.is_present = entry.is_present;
    saved.site = entry.layout.site;
    saved.queue_direction = entry.layout.queue_direction;
    saved.slots.resize(entry.layout.slots.size());
    for (std::size_t slot = 0; slot < saved.slots.size(); ++slot) {
        saved.slots[slot].site = entry.layout.slots[slot].site;
        saved.slots[slot].facing = entry.layout.slots[slot].facing;
    }
}

void PlaceLayouts::load(const SavedNeeds& saved) {
    for (const SavedObject& object : saved.objects.records) {
        const PlaceIndex place{size()};
        PlaceLayout& layout = entries_.emplace_back(Entry{{}, object.generation, object.is_present}).layout;
        if (!object.is_present) {
            layout.slots.reserve(spare_slots);
            free_.push_back(place);
            continue;
        }
        layout.site = object.site;
        layout.queue_direction = object.queue_direction;
        layout.slots.reserve(object.slots.size());
        for (const SavedSlot& slot : object.slots) layout.slots.push_back({slot.site, slot.facing});
    }
}

void Occupancy::save(PlaceIndex place, SavedObject& saved) const {
    const Users& users = places_[place];
    for (std::size_t slot = 0; slot < users.slots.size(); ++slot) {
        saved.slots[slot].owner = Index{users.slots[slot].owner};
        saved.slots[slot].is_retired = users.slots[slot].is_retired;
        saved.slots[slot].turn = users.slots[slot].turn;
    }
    saved.queue.clear();
    for (BodyIndex who = users.first_queued; who != no_body; who = behind_[who])
        saved.queue.emplace_back(who);
}

void Occupancy::load(const SavedNeeds& saved) {
    turns_ = saved.clock.turns;
    behind_.assign(saved.minds.size(), no_body);
    for (const SavedObject& object : saved.objects.records) {
        Users& users = places_.emplace_back();
        users.slots.reserve(object.is_present ? object.slots.size() : spare_slots);
        if (!object.is_present) continue;
        for (const SavedSlot& slot : object.slots)
            users.slots.push_back(
                {slot.is_retired ? no_body : BodyIndex{slot.owner}, slot.turn, slot.is_retired});
        users.queue_length = count_of(object.queue);
        for (BodyIndex* link = &users.first_queued; const Index who : object.queue) {
            *link = BodyIndex{who};
            link = &behind_[who];
        }
    }
}

void Actors::save(BodyIndex who, SavedMind& saved) const {
    const Actor& actor = actors_[who];
    saved.tickets = actor.tickets;
    SavedActor& doing = saved.doing;
    doing.activities.clear();
    for (Index track = 0; track < track_count; ++track) {
        if (actor.runs[track].is_on()) doing.activities.push_back(saved_from(actor.runs[track], track));
    }
    doing.bookmark.reset();
    if (actor.bookmark.is_on()) doing.bookmark = saved_from(actor.bookmark, 0);
    doing.routine = actor.routine;
    doing.place = Index{actor.place};
    doing.post = actor.post;
    doing.start = actor.start;
    for (Index mark = 0; mark < most_marks; ++mark)
        doing.marks[mark] = actor.has_mark[mark] ? std::optional(actor.marks[mark]) : std::nullopt;
    doing.items = actor.items;
    doing.carried = actor.carried;
    doing.is_held = actor.is_held;
    doing.last_activity = static_cast<Index>(actor.last_activity);
    doing.last_ending = actor.last_ending;
    doing.last_ended = actor.last_ended;
}

void Actors::save(SavedNeedsClock& saved) const {
    occupancy_.save(saved);
    saved.now = now_;
    saved.states = states_;
    for (const Name step : host_steps_) saved.host_steps.emplace_back(static_cast<Index>(step));
}

bool Actors::load(const SavedNeeds& saved) {
    layouts_.load(saved);
    occupancy_.load(saved);
    now_ = saved.clock.now;
    states_ = saved.clock.states;
    for (const Index step : saved.clock.host_steps) host_steps_.push_back(static_cast<Name>(step));
    reserve(count_of(saved.minds) + 16);
    for (const SavedMind& mind : saved.minds.records)
        actors_.emplace_back(mind.is_present ? actor_from(mind) : Actor{}).tickets = mind.tickets;
    wakes_.assign(actors_.size(), never);
    comers_.assign(layouts_.size(), 0);
    group_wakes_.assign(actors_.size() / wake_group + 1, 0);
    for (BodyIndex who{0}; who < count_of(actors_); ++who) {
        if (!saved.minds.records[who].is_present) continue;
        for (const SavedActivity& activity : saved.minds.records[who].doing.activities) {
            if (activity.track >= track_count || actors_[who].runs[activity.track].is_on()) return false;
            actors_[who].runs[activity.track] = run_from(activity);
            wakes_[who] = std::min(wakes_[who], activity.wake);
            if (activity.with != no_index) ++actors_[activity.with].watchers;
            if (activity.at != no_index) ++comers_[activity.at];
        }
    }
    return true;
}

}  // namespace townsfolk
