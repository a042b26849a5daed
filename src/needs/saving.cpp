// Minds and objects' needs, to and from their durable records.
#include "system.hpp"

namespace townsfolk {
namespace {

SavedNeedSet saved_from(SmallSet all, const Changes& changes) {
    return {all, changes.added, changes.removed};
}

Changes changes_in(const SavedNeedSet& saved) {
    return {saved.added, saved.removed};
}

Mind mind_from(const SavedMind& saved) {
    return {.needs = saved.needs.all,
            .offers = saved.offers.all,
            .awake = {},
            .looked_from = {},
            .role = saved.role,
            .bravery = saved.bravery,
            .fear = saved.fear,
            .frightened_at = saved.frightened_at,
            .is_present = true,
            .is_passive = saved.is_passive,
            .is_inside = saved.is_inside,
            .is_dead = saved.is_dead,
            .is_busy = true,
            .is_in_company = saved.is_in_company};
}

}  // namespace

void NeedsSystem::save(SavedNeeds& saved) const {
    const Vocabulary& names = vocabulary_;
    saved.names = {names.words.texts(), names.needs.texts(), names.items.texts(),  names.states.texts(),
                   names.roles.texts(), names.kinds.texts(), names.chains.texts(), fingerprints_};
    actors_.save(saved.clock);
    saved.clock.first_town_time = first_town_time_;
    saved.clock.town_time = town_time_;
    saved.clock.clock_states = clock_states_;
    saved.minds.make_each(minds_.size(), [this](Index who, SavedMind& record) {
        const Mind& mind = minds_[who];
        const Memory& memory = memories_[who];
        actors_.save(who, record);
        record.is_present = mind.is_present;
        record.role = mind.role;
        record.is_passive = mind.is_passive;
        record.is_inside = mind.is_inside;
        record.is_dead = mind.is_dead;
        record.is_in_company = mind.is_in_company;
        record.bravery = mind.bravery;
        record.fear = mind.fear;
        record.frightened_at = mind.frightened_at;
        record.needs = saved_from(mind.needs, memory.needs);
        record.offers = saved_from(mind.offers, memory.offers);
        record.shunned = {memory.shunned[0], memory.shunned[1]};
        record.shuns_until = memory.shuns_until;
        const std::span<const Want> wants(wants_.data() + std::size_t{who} * wants_each_, wants_each_);
        const auto is_calm = [](const Want& own) { return own.urgency == 0 && own.quiet_until == 0; };
        const auto calm = std::ranges::find_if(wants, is_calm);
        record.calm_since = calm == wants.end() ? 0 : calm->since;
        record.urgencies.clear();
        for (Index need = 0; need < wants_each_; ++need) {
            const Want& own = wants[need];
            if (!is_calm(own) || own.since != record.calm_since)
                record.urgencies.push_back({need, own.urgency, own.since, own.quiet_until});
        }
    });
    saved.objects.make_each(things_.size(), [this](Index object, SavedObject& record) {
        const Thing& thing = things_[object];
        actors_.props().save(object, record);
        record.kind = thing.kind;
        record.hours = thing.hours_text;
        record.needs = saved_from(thing.needs, thing.own_needs);
        record.offers = saved_from(thing.offers, thing.own_offers);
        record.renewed = thing.since;
        record.content_until = thing.content_until;
        record.subject = thing.subject;
        record.lapses = thing.lapses;
    });
}

bool NeedsSystem::load(const SavedNeeds& saved) {
    const SavedNames& names = saved.names;
    Vocabulary& own = vocabulary_;
    if (!own.words.assign(names.words) || !own.needs.assign(names.needs) || !own.items.assign(names.items) ||
        !own.states.assign(names.states) || !own.roles.assign(names.roles) ||
        !own.kinds.assign(names.kinds) || !own.chains.assign(names.chains) || !own.is_valid() ||
        !actors_.load(saved))
        return false;
    fingerprints_ = names.fingerprints;
    first_town_time_ = saved.clock.first_town_time;
    town_time_ = saved.clock.town_time;
    clock_states_ = saved.clock.clock_states;
    seen_states_ = saved.clock.states;
    looks_taken_ = slices_due(now());
    wants_each_ = own.needs.size();
    reserve(count_of(saved.minds) + 16);
    wants_.resize(saved.minds.size() * wants_each_);
    minds_.resize(saved.minds.size());
    memories_.resize(saved.minds.size());
    for (Index who = 0; who < count_of(minds_); ++who) {
        const SavedMind& mind = saved.minds.records[who];
        if (!mind.is_present) continue;
        minds_[who] = mind_from(mind);
        memories_[who] = {changes_in(mind.needs),
                          changes_in(mind.offers),
                          {mind.shunned[0], mind.shunned[1]},
                          mind.shuns_until};
        for (Index need = 0; need < wants_each_; ++need) want(who, need).since = mind.calm_since;
        for (const SavedUrgency& urgency : mind.urgencies)
            want(who, urgency.need) = {urgency.urgency, urgency.since, urgency.quiet_until};
    }
    things_.resize(saved.objects.size());
    for (Index object = 0; object < count_of(things_); ++object) {
        const SavedObject& thing = saved.objects.records[object];
        if (!thing.is_present) continue;
        things_[object] = {thing.needs.all,
                           thing.offers.all,
                           thing.kind,
                           thing.renewed,
                           thing.content_until,
                           thing.subject,
                           thing.lapses,
                           changes_in(thing.needs),
                           changes_in(thing.offers),
                           {},
                           {}};
        set_hours(object, thing.hours);
        things_changed_ = std::max(things_changed_, thing.renewed);
        if (thing.kind == no_index) calls_.push_back(object);
    }
    return true;
}

}  // namespace townsfolk
