// People, their memories and their plans, to and from their durable records.
#include "standing_system.hpp"

namespace townsfolk {

void PersonMemory::save(SavedPerson& saved) const {
    saved.opinions.clear();
    for (const Acquaintance& known : people())
        saved.opinions.push_back({Index{known.who}, known.respect, known.leadership, known.mentor,
                                  known.lackey, known.is_player, known.blame, known.dread});
    saved.memories.clear();
    for (const RememberedEvent& event : events()) {
        saved.memories.push_back({Index{event.of}, Index{event.by}, event.topic, Index{event.where},
                                  event.gain, event.face, event.second, event.story, event.retellings,
                                  event.flags, Index{event.teller}});
    }
    saved.favours.clear();
    for (const Favour& favour : std::span(favours_).first(favour_count_))
        saved.favours.push_back({Index{favour.by}, favour.topic, favour.spent});
}

bool PersonMemory::load(const SavedPerson& saved) {
    if (saved.opinions.size() > people_.size() || saved.memories.size() > events_.size() ||
        saved.favours.size() > favours_.size())
        return false;
    for (const SavedOpinion& known : saved.opinions)
        people_[people_count_++] = {PersonIndex{known.of}, known.respect, known.leadership, known.mentor,
                                    known.lackey,          known.blame,   known.dread,      known.is_player};
    for (const SavedMemory& event : saved.memories) {
        events_[event_count_++] = {PersonIndex{event.of},
                                   PersonIndex{event.by},
                                   event.gain,
                                   event.face,
                                   event.time,
                                   event.story,
                                   PlaceIndex{event.where},
                                   static_cast<std::uint16_t>(event.what),
                                   event.retellings,
                                   event.flags,
                                   PersonIndex{event.teller}};
    }
    for (const SavedFavour& favour : saved.favours)
        favours_[favour_count_++] = {PersonIndex{favour.by}, static_cast<std::uint16_t>(favour.what),
                                     favour.spent};
    return true;
}

void StandingPeople::save(PersonIndex who, SavedPerson& saved) const {
    const Disposition& person = people_[who];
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
}

bool StandingPeople::load(const SavedStanding& saved) {
    seed_ = saved.society.seed;
    residents_ = saved.society.residents;
    people_.reserve(saved.people.size());
    for (const SavedPerson& record : saved.people.records) {
        const PersonIndex who{size()};
        if (record.profile.has_value() != (who >= residents_)) return false;
        people_.push_back({record.confidence, record.first_confidence, record.mood, record.mood_time,
                           record.temper, record.is_present, record.is_player, record.makes_plans,
                           record.is_committed, record.is_known});
        if (!record.profile) continue;
        Profile& own =
            profiles_.emplace_back(Profile{record.profile->identity, record.profile->name, {}, {}});
        for (const SavedTrait& trait : record.profile->attributes)
            own.attributes.push_back({trait.attribute, trait.value});
        for (const SavedTrait& trait : record.profile->impressions)
            own.impressions.push_back({trait.attribute, trait.value});
        own.id == 0 ? free_.push_back(who) : numbers_.set(own.id, who);
    }
    return true;
}

void Opinions::save(PersonIndex who, SavedPerson& saved) const {
    saved.news_until = entries_[who].news_until;
    memory_of(who).save(saved);
}

bool Opinions::load(const SavedStanding& saved) {
    expected_ = saved.society.expected_memories;
    entries_.reserve(saved.people.size());
    memories_.reserve(std::min<std::size_t>(expected_, saved.people.size() + 16));
    may_be_blamed_.assign(saved.people.size(), 0);
    return std::ranges::all_of(saved.people.records, [&](const SavedPerson& record) {
        const bool is_blank = record.opinions.empty() && record.memories.empty() && record.favours.empty();
        entries_.push_back({is_blank ? 0 : count_of(memories_), record.news_until});
        for (const SavedOpinion& known : record.opinions) {
            entries_.back().minds_wrongs = entries_.back().minds_wrongs || known.blame + known.dread > 0;
            if (known.blame + known.dread > 0 && known.of < may_be_blamed_.size())
                note_blamed(PersonIndex{known.of});
        }
        return is_blank || memories_.emplace_back().load(record);
    });
}

void StandingContent::save(SavedStanding& saved) const {
    saved.topics = topics_.texts();
    saved.society.added_plans = added_plans_;
}

bool StandingContent::load(const SavedStanding& saved) {
    added_plans_ = saved.society.added_plans;
    return topics_.assign(saved.topics);
}

void StandingStage::save(SavedStanding& saved) const {
    for (const StandingSignal& told : signals_) {
        saved.society.news.push_back({told.kind, Index{told.who}, Index{told.other}, told.topic, told.amount,
                                      told.witnesses, told.plan, told.refusal});
    }
}

void StandingStage::load(const SavedStanding& saved) {
    for (const SavedNews& news : saved.society.news) {
        signals_.push_back({news.kind, PersonIndex{news.who}, PersonIndex{news.other}, news.what, news.amount,
                            news.witnesses, news.plan, news.refusal});
    }
}

void ActivePlans::save(SavedStanding& saved) const {
    saved.society.next_end = next_end_;
    saved.society.serial = serial_;
    for (Index topic = 0; topic < count_of(outcomes_); ++topic)
        saved.society.outcomes.push_back({topic, outcomes_[topic][0], outcomes_[topic][1]});
    saved.plans.make_each(plans_.size(), [this](Index number, SavedPlan& record) {
        const ActivePlan& plan = plans_[number];
        record = {
            plan.id,        plan.topic,        plan.members.rows(), plan.invited.rows(), Index{plan.target},
            plan.is_public, plan.host_decides, plan.is_from_host,   plan.starts,         plan.ends,
            plan.site,      Index{plan.where}, plan.artefact};
    });
}

bool ActivePlans::load(const SavedStanding& saved) {
    next_end_ = saved.society.next_end;
    serial_ = saved.society.serial;
    for (const SavedStanding::Outcomes& counts : saved.society.outcomes) {
        outcomes_.resize(std::max(count_of(outcomes_), counts.plan + 1));
        outcomes_[counts.plan] = {counts.failed, counts.succeeded};
    }
    return std::ranges::all_of(saved.plans.records, [&](const SavedPlan& plan) {
        plans_.push_back({.id = plan.id,
                          .topic = plan.name,
                          .target = PersonIndex{plan.target},
                          .is_public = plan.is_public,
                          .host_decides = plan.host_decides,
                          .is_from_host = plan.is_from_host,
                          .starts = plan.starts,
                          .ends = plan.ends,
                          .site = plan.site,
                          .where = PlaceIndex{plan.where},
                          .artefact = plan.artefact});
        return plans_.back().members.load(plan.members) && plans_.back().invited.load(plan.invited);
    });
}

void StandingSystem::save(SavedStanding& saved) const {
    saved.society.seed = people_.seed();
    saved.society.now = clock_.now;
    saved.society.turns_until = turns_until_;
    saved.society.residents = people_.resident_count();
    saved.society.expected_memories = opinions_.expected();
    content_.save(saved);
    stage_.save(saved);
    reputation_.save(saved);
    plans_.save(saved);

    saved.people.make_each(people_.size(), [this](Index row, SavedPerson& record) {
        people_.save(PersonIndex{row}, record);
        opinions_.save(PersonIndex{row}, record);
    });
}

bool StandingSystem::load(const SavedStanding& saved) {
    clock_.now = saved.society.now;
    turns_until_ = saved.society.turns_until;
    stage_.load(saved);
    reputation_.load(saved);

    return content_.load(saved) && people_.load(saved) && opinions_.load(saved) && plans_.load(saved);
}

}  // namespace townsfolk
