// Minds and places' needs, to and from their durable records.
#include "needs_system.hpp"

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

void NeedsContent::save(SavedNames& saved) const {
    const Vocabulary& own = vocabulary_;
    saved = {own.words.texts(), own.needs.texts(), own.items.texts(),  own.states.texts(),
             own.roles.texts(), own.kinds.texts(), own.chains.texts(), fingerprints_};
}

bool NeedsContent::load(const SavedNames& saved) {
    Vocabulary& own = vocabulary_;
    fingerprints_ = saved.fingerprints;
    return own.words.assign(saved.words) && own.needs.assign(saved.needs) && own.items.assign(saved.items) &&
           own.states.assign(saved.states) && own.roles.assign(saved.roles) &&
           own.kinds.assign(saved.kinds) && own.chains.assign(saved.chains) && own.is_valid();
}

void NeedsClock::save(SavedNeedsClock& saved) const {
    saved.first_town_time = first_town_time_;
    saved.town_time = town_time_;
    saved.clock_states = states_;
}

void NeedsClock::load(const SavedNeedsClock& saved) {
    first_town_time_ = saved.first_town_time;
    town_time_ = saved.town_time;
    states_ = saved.clock_states;
}

void Minds::save(BodyIndex who, SavedMind& saved) const {
    const Mind& mind = minds_[who];
    const MindDetails& rest = details_[who];
    saved.is_present = mind.is_present;
    saved.role = mind.role;
    saved.is_passive = mind.is_passive;
    saved.is_inside = mind.is_inside;
    saved.is_dead = mind.is_dead;
    saved.is_in_company = mind.is_in_company;
    saved.bravery = mind.bravery;
    saved.fear = mind.fear;
    saved.frightened_at = mind.frightened_at;
    saved.needs = saved_from(mind.needs, rest.needs);
    saved.offers = saved_from(mind.offers, rest.offers);
    saved.shunned = {Index{rest.shunned[0]}, Index{rest.shunned[1]}};
    saved.shuns_until = rest.shuns_until;
    const std::span<const Want> all = wants(who);
    const auto is_calm = [](const Want& own) { return own.urgency == 0 && own.quiet_until == 0; };
    const auto calm = std::ranges::find_if(all, is_calm);
    saved.calm_since = calm == all.end() ? 0 : calm->since;
    saved.urgencies.clear();
    for (Index need = 0; need < wants_each_; ++need) {
        const Want& own = all[need];
        if (!is_calm(own) || own.since != saved.calm_since)
            saved.urgencies.push_back({need, own.urgency, own.since, own.quiet_until});
    }
}

void Minds::load(std::span<const SavedMind> saved, Index needs) {
    wants_each_ = needs;
    reserve(count_of(saved) + 16);
    wants_.resize(saved.size() * wants_each_);
    minds_.resize(saved.size());
    details_.resize(saved.size());
    wakefulness_.resize(saved.size());
    for (BodyIndex who{0}; who < size(); ++who) {
        const SavedMind& mind = saved[who];
        if (!mind.is_present) continue;
        minds_[who] = mind_from(mind);
        details_[who] = {changes_in(mind.needs),
                         changes_in(mind.offers),
                         {PlaceIndex{mind.shunned[0]}, PlaceIndex{mind.shunned[1]}},
                         mind.shuns_until};
        for (Index need = 0; need < wants_each_; ++need) want(who, need).since = mind.calm_since;
        for (const SavedUrgency& own : mind.urgencies)
            want(who, own.need) = {own.urgency, own.since, own.quiet_until};
    }
}

void PlaceOffers::save(PlaceIndex place, SavedObject& saved) const {
    const PlaceNeeds& own = places_[place];
    saved.kind = own.kind;
    saved.hours = own.hours_text;
    saved.needs = saved_from(own.needs, own.own_needs);
    saved.offers = saved_from(own.offers, own.own_offers);
    saved.renewed = own.since;
    saved.content_until = own.content_until;
    saved.subject = Index{own.subject};
}

void PlaceOffers::load(std::span<const SavedObject> saved) {
    places_.resize(saved.size());
    briefs_.resize(saved.size());
    for (PlaceIndex place{0}; place < count_of(saved); ++place) {
        const SavedObject& object = saved[place];
        if (!object.is_present) continue;
        PlaceNeeds& own = places_[place];
        own.needs = object.needs.all;
        own.offers = object.offers.all;
        own.kind = object.kind;
        own.content_until = object.content_until;
        own.subject = BodyIndex{object.subject};
        own.own_needs = changes_in(object.needs);
        own.own_offers = changes_in(object.offers);
        set_hours(place, object.hours);
        renew(place, object.renewed);
    }
}

void HelpCalls::save(PlaceIndex place, SavedObject& saved) const {
    const auto found =
        offers_[place].is_call() ? std::ranges::find(calls_, place, &Call::place) : calls_.end();
    saved.lapses = found == calls_.end() ? never : found->lapses;
}

void HelpCalls::load(std::span<const SavedObject> saved) {
    for (PlaceIndex place{0}; place < count_of(saved); ++place) {
        if (saved[place].is_present && offers_[place].is_call())
            calls_.push_back({place, saved[place].lapses});
    }
}

void NeedsSystem::save(SavedNeeds& saved) const {
    content_.save(saved.names);
    actors_.save(saved.clock);
    clock_.save(saved.clock);
    saved.minds.make_each(minds_.size(), [this](Index row, SavedMind& record) {
        actors_.save(BodyIndex{row}, record);
        minds_.save(BodyIndex{row}, record);
    });
    saved.objects.make_each(places_.all().size(), [this](Index row, SavedObject& record) {
        const PlaceIndex place{row};
        actors_.layouts().save(place, record);
        actors_.occupancy().save(place, record);
        places_.save(place, record);
        calls_.save(place, record);
    });
}

bool NeedsSystem::load(const SavedNeeds& saved) {
    if (!content_.load(saved.names) || !actors_.load(saved)) return false;
    clock_.load(saved.clock);
    minds_.load(saved.minds.records, vocabulary().needs.size());
    places_.load(saved.objects.records);
    calls_.load(saved.objects.records);
    perception_.reserve(count_of(saved.minds) + 16);
    perception_.start_from_now();
    return true;
}

}  // namespace townsfolk
