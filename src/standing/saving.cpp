// People, their memories and their plans, to and from their durable records.
#include "standing_system.hpp"

namespace townsfolk {

void Recollection::save(SavedPerson& saved) const {
    saved.opinions.clear();
    for (const Acquaintance& known : people())
        saved.opinions.push_back(
            {known.who, known.respect, known.leadership, known.mentor, known.lackey, known.is_player});
    saved.memories.clear();
    for (const Remembered& event : events()) {
        saved.memories.push_back({event.of, event.by, event.topic, event.where, event.gain, event.face,
                                  event.second, event.story, event.retellings, event.flags});
    }
    saved.favours.clear();
    for (const Favour& favour : std::span(favours_).first(favour_count_))
        saved.favours.push_back({favour.by, favour.topic, favour.spent});
}

bool Recollection::load(const SavedPerson& saved) {
    if (saved.opinions.size() > people_.size() || saved.memories.size() > events_.size() ||
        saved.favours.size() > favours_.size())
        return false;
    for (const SavedOpinion& known : saved.opinions)
        people_[people_count_++] = {known.of,     known.respect, known.leadership,
                                    known.mentor, known.lackey,  known.is_player};
    for (const SavedMemory& event : saved.memories) {
        events_[event_count_++] = {
            event.of,         event.by,    event.gain,  event.face,
            event.time,       event.story, event.where, static_cast<std::uint16_t>(event.what),
            event.retellings, event.flags};
    }
    for (const SavedFavour& favour : saved.favours)
        favours_[favour_count_++] = {favour.by, static_cast<std::uint16_t>(favour.what), favour.spent};
    return true;
}

void StandingSystem::save_person(Index who, SavedPerson& saved) const {
    const Person& person = people_[who];
    saved.profile.reset();
    if (who >= residents_) {
        const Profile& own = profiles_[who - residents_];
        saved.profile = {own.id, own.name, {}, {}};
        for (const Trait& trait : own.attributes)
            saved.profile->attributes.push_back({trait.topic, trait.value});
        for (const Trait& trait : own.impressions)
            saved.profile->impressions.push_back({trait.topic, trait.value});
    }
    saved.is_present = person.is_present;
    saved.is_player = person.is_player;
    saved.makes_plans = person.makes_plans;
    saved.is_committed = person.is_committed;
    saved.is_known = person.is_known;
    saved.temper = person.temper;
    saved.confidence = person.confidence;
    saved.first_confidence = person.nature;
    saved.mood = person.mood;
    saved.mood_time = person.mood_second;
    saved.news_until = person.news_until;
    memory_of(who).save(saved);
}

bool StandingSystem::load_person(const SavedPerson& saved) {
    const Index who = size();
    if (saved.profile.has_value() != (who >= residents_)) return false;
    people_.push_back({saved.confidence, saved.first_confidence, saved.mood, saved.mood_time,
                       saved.news_until, 0, saved.temper, saved.is_present, saved.is_player,
                       saved.makes_plans, saved.is_committed, saved.is_known});
    if (saved.profile) {
        Profile& own = profiles_.emplace_back(Profile{saved.profile->identity, saved.profile->name, {}, {}});
        for (const SavedTrait& trait : saved.profile->attributes)
            own.attributes.push_back({trait.attribute, trait.value});
        for (const SavedTrait& trait : saved.profile->impressions)
            own.impressions.push_back({trait.attribute, trait.value});
        own.id == 0 ? free_people_.push_back(who) : numbers_.set(own.id, who);
    }
    if (saved.opinions.empty() && saved.memories.empty() && saved.favours.empty()) return true;
    people_.back().memory = count_of(memories_);
    return memories_.emplace_back().load(saved);
}

void StandingSystem::save(SavedStanding& saved) const {
    saved.topics = topics_.texts();
    SavedStanding::Society& society = saved.society;
    society = {seed_,   now_,   turns_until_, next_end_,    residents_, expected_memories_,
               serial_, rolls_, stories_,     added_plans_, {},         {}};
    for (Index topic = 0; topic < count_of(outcomes_); ++topic)
        society.outcomes.push_back({topic, outcomes_[topic][0], outcomes_[topic][1]});
    for (const StandingSignal& told : signals_) {
        society.news.push_back({told.kind, told.who, told.other, told.topic, told.amount, told.witnesses,
                                told.plan, told.refusal});
    }
    saved.people.make_each(size(), [this](Index who, SavedPerson& record) { save_person(who, record); });
    saved.plans.make_each(undertakings_.size(), [this](Index number, SavedPlan& record) {
        const Undertaking& plan = undertakings_[number];
        record = {plan.id,        plan.topic,        plan.members.rows(), plan.invited.rows(), plan.target,
                  plan.is_public, plan.host_decides, plan.is_from_host,   plan.starts,         plan.ends,
                  plan.site,      plan.where,        plan.artefact};
    });
}

bool StandingSystem::load(const SavedStanding& saved) {
    const SavedStanding::Society& society = saved.society;
    seed_ = society.seed;
    now_ = society.now;
    turns_until_ = society.turns_until;
    next_end_ = society.next_end;
    residents_ = society.residents;
    expected_memories_ = society.expected_memories;
    serial_ = society.serial;
    rolls_ = society.rolls;
    stories_ = society.stories;
    added_plans_ = society.added_plans;
    for (const SavedStanding::Outcomes& outcomes : society.outcomes) {
        outcomes_.resize(std::max(count_of(outcomes_), outcomes.plan + 1));
        outcomes_[outcomes.plan] = {outcomes.failed, outcomes.succeeded};
    }
    for (const SavedNews& news : society.news)
        signals_.push_back({news.kind, news.who, news.other, news.what, news.amount, news.witnesses,
                            news.plan, news.refusal});
    for (const SavedPlan& plan : saved.plans.records) {
        Undertaking& own = undertakings_.emplace_back(Undertaking{plan.id,
                                                                  plan.name,
                                                                  {},
                                                                  {},
                                                                  plan.target,
                                                                  plan.is_public,
                                                                  plan.host_decides,
                                                                  plan.is_from_host,
                                                                  plan.starts,
                                                                  plan.ends,
                                                                  plan.site,
                                                                  plan.where,
                                                                  plan.artefact});
        if (!own.members.load(plan.members) || !own.invited.load(plan.invited)) return false;
    }
    people_.reserve(saved.people.size());
    memories_.reserve(std::min<std::size_t>(expected_memories_, saved.people.size() + 16));
    return topics_.assign(saved.topics) &&
           std::ranges::all_of(saved.people.records,
                               [&](const SavedPerson& person) { return load_person(person); });
}

}  // namespace townsfolk
