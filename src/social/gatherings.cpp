#include "gatherings.hpp"

namespace townsfolk {
namespace {

bool is_near(Point at, Point middle, double radius) {
    return dot(at - middle, at - middle) <= square(radius);
}

}  // namespace

Gatherings::Gatherings(SocialContent& content, const SocialHooks& hooks, const SocialClock& clock,
                       const SocialDice& dice, Roster& people, Barks& barks)
    : content_(content), hooks_(hooks), clock_(clock), dice_(dice), people_(people), barks_(barks) {
    // A town's first campfires then start without allocating.
    gatherings_.resize(16);
    for (Gathering& gathering : gatherings_) gathering.members.reserve(16);
}

void Gatherings::reserve(std::size_t people) {
    by_terrain_.reserve(people);
    is_gathered_.reserve(people);
}

void Gatherings::update(bool may_form) {
    for (Gathering& gathering : gatherings_) drop_absent(gathering);
    if (may_form) form_gatherings();
    for (Gathering& gathering : gatherings_) run(gathering);
}

const GatheringRule* Gatherings::rule_for(const SocialPerson& person) const {
    if (!person.is_alive || person.is_target || person.terrain == Label{}) return nullptr;
    for (std::size_t index = content_.rules().gatherings.size(); index-- > 0;) {
        const GatheringRule& rule = content_.rules().gatherings[index];
        if (std::ranges::find(rule.states, person.state) == rule.states.end()) continue;
        if (rule.terrains.empty() || std::ranges::find(rule.terrains, person.terrain) != rule.terrains.end())
            return &rule;
    }
    return nullptr;
}

bool Gatherings::is_of_its_kind(const SocialPerson& person, const Gathering& gathering) const {
    const GatheringRule* const rule = person.terrain == gathering.terrain ? rule_for(person) : nullptr;
    return rule != nullptr && rule->name == gathering.rule && person.layer == gathering.layer;
}

bool Gatherings::belongs(const SocialPerson& person, const Gathering& gathering) const {
    return is_of_its_kind(person, gathering) && is_near(person.at, gathering.middle, radius_);
}

void Gatherings::drop_absent(Gathering& gathering) {
    std::vector<Member>& members = gathering.members;
    const std::size_t gone = std::erase_if(members, [&](Member& member) {
        const SocialPerson* const person = people_.find(member.id, member.hint);
        return person == nullptr || !belongs(*person, gathering);
    });
    if (gone == 0) return;
    if (static_cast<double>(members.size()) < content_.rules().least_members) return members.clear();
    if (std::ranges::find(members, gathering.director, &Member::id) != members.end()) return;
    // The tale stops, and nobody reacts to it.
    gathering.director = members.front().id;
    gathering.phase = {};
    begin_phase(gathering, clock_.now);
}

bool Gatherings::try_to_join(Gathering& gathering, Index index) {
    const SocialPerson& person = people_[index];
    const auto is_enemy = [&](const Member& member) {
        return content_.relation(people_[member.hint].faction, person.faction) == Relation::hostile;
    };
    if (gathering.members.empty() || !is_of_its_kind(person, gathering) ||
        !is_near(person.at, gathering.middle, 2 * radius_) ||
        (hooks_.relationships != nullptr &&
         hooks_.relationships->are_floors_apart(speaker_of(person), gathering.members.front().id)) ||
        (!content_.rules().relations.empty() && std::ranges::any_of(gathering.members, is_enemy)))
        return false;
    if (!is_near(person.at, gathering.middle, radius_)) {
        // The middle moves with a newcomer, and may then be near enough to all.
        Point sum = person.at;
        for (const Member& member : gathering.members) sum = sum + people_[member.hint].at;
        const Point middle = sum * (1 / static_cast<double>(gathering.members.size() + 1));
        const auto stays = [&](const Member& member) {
            return is_near(people_[member.hint].at, middle, radius_);
        };
        if (!is_near(person.at, middle, radius_) || !std::ranges::all_of(gathering.members, stays))
            return false;
        gathering.middle = middle;
    }
    gathering.members.push_back({speaker_of(person), index, false});
    return true;
}

void Gatherings::form_gatherings() {
    is_gathered_.assign(people_.size(), false);
    by_terrain_.clear();
    for (Index index = 0; index < count_of(gatherings_); ++index) {
        Gathering& gathering = gatherings_[index];
        // Factions may have fallen out since they sat down.
        for (std::size_t later = gathering.members.size();
             !content_.rules().relations.empty() && later-- > 1;) {
            const Label faction = people_[gathering.members[later].hint].faction;
            const auto is_enemy = [&](const Member& other) {
                return content_.relation(people_[other.hint].faction, faction) == Relation::hostile;
            };
            if (std::ranges::any_of(std::span(gathering.members).first(later), is_enemy))
                gathering.members[later].id = no_speaker;
        }
        drop_absent(gathering);
        Point sum;
        for (const Member& member : gathering.members) {
            is_gathered_[member.hint] = true;
            sum = sum + people_[member.hint].at;
        }
        if (!gathering.members.empty())
            gathering.middle = sum * (1 / static_cast<double>(gathering.members.size()));
        by_terrain_.emplace_back(gathering.members.empty() ? Label{} : gathering.terrain, index);
    }
    std::ranges::sort(by_terrain_);
    for (Index index = 0; index < people_.size(); ++index) {
        const SocialPerson& person = people_[index];
        const GatheringRule* const rule = is_gathered_[index] ? nullptr : rule_for(person);
        if (rule == nullptr) continue;
        const auto here =
            std::ranges::equal_range(by_terrain_, person.terrain, {}, &std::pair<Label, Index>::first);
        if (std::ranges::any_of(
                here, [&](const auto& entry) { return try_to_join(gatherings_[entry.second], index); }))
            continue;
        if (by_terrain_.empty() || by_terrain_.front().first != Label{}) {
            by_terrain_.insert(by_terrain_.begin(), {Label{}, count_of(gatherings_)});
            gatherings_.emplace_back();
        }
        const std::pair entry(person.terrain, by_terrain_.front().second);
        by_terrain_.erase(by_terrain_.begin());
        by_terrain_.insert(std::ranges::upper_bound(by_terrain_, entry), entry);
        Gathering& gathering = gatherings_[entry.second];
        gathering = {person.terrain,    rule->name, person.at, person.layer, std::move(gathering.members),
                     speaker_of(person)};
        gathering.members.push_back({speaker_of(person), index, false});
    }
    for (Gathering& gathering : gatherings_) {
        if (static_cast<double>(gathering.members.size()) < content_.rules().least_members)
            gathering.members.clear();
    }
}

Dice Gatherings::dice_for(SocialRoll what, const Gathering& gathering) const {
    // A long update can see several phases end.
    return dice_.roll(what, gathering.members.empty() ? 0 : public_id_of(gathering.members.front().id),
                      std::bit_cast<std::uint64_t>(gathering.ends));
}

GatheringPhase Gatherings::phase_after(const Gathering& gathering) {
    Dice roll = dice_for(SocialRoll::next_phase, gathering);
    if (hooks_.callbacks.gathering) {
        const auto [script, is_new] = scripts_.try_emplace(gathering.terrain);
        if (is_new) script->second = hooks_.callbacks.gathering(content_.labels().text_of(gathering.terrain));
        if (script->second)
            return script->second->next(content_.labels().text_of(gathering.phase), roll.fraction());
    }
    const std::vector<PhaseRule>& phases = rule_for(people_[gathering.members.front().hint])->phases;
    auto next = phases.begin();
    if (const auto last = std::ranges::find(phases, gathering.phase, &PhaseRule::name);
        last != phases.end()) {
        double total = 0;
        for (const auto& [name, weight] : last->next) {
            total += weight;
            if (weight > 0 && roll.chance(weight / total))
                next = std::ranges::find(phases, name, &PhaseRule::name);
        }
    }
    return {content_.labels().text_of(next->name),
            roll.between(next->milliseconds.low, next->milliseconds.high),
            content_.labels().text_of(next->tells),
            content_.labels().text_of(next->reacts),
            next->chance,
            next->includes_director};
}

/// They take turns, but someone whom the others follow holds the floor most of the time.
SpeakerId Gatherings::next_director(const Gathering& gathering, Dice& roll) const {
    const std::vector<Member>& members = gathering.members;
    const auto after = std::ranges::find(members, gathering.director, &Member::id) + 1;
    const SpeakerId in_turn = (after == members.end() ? members.front() : *after).id;
    if (hooks_.relationships == nullptr) return in_turn;
    const auto judges = std::span(members).first(std::min<std::size_t>(members.size(), 12));
    SpeakerId leader{};
    double most = 1;
    for (const Member& member : members) {
        double following = 0;
        for (const Member& judge : judges)
            following += std::clamp(hooks_.relationships->leadership(judge.id, member.id), -2.0, 2.0);
        leader = following >= most ? member.id : leader;
        most = std::max(most, following);
    }
    if (leader == no_speaker) return in_turn;
    return roll.chance(0.5) ? leader : members[roll.below(count_of(members))].id;
}

void Gatherings::begin_phase(Gathering& gathering, double start) {
    const GatheringPhase phase = phase_after(gathering);
    gathering.phase = content_.label(phase.name);
    gathering.tells = content_.label(phase.tells);
    gathering.reacts = content_.label(phase.reacts);
    gathering.ends = start + (phase.duration_ms > 1 ? phase.duration_ms : 1);
    gathering.next_line = start;
    gathering.has_had_floor = !phase.includes_director;
    std::vector<Member>& members = gathering.members;
    Dice roll = dice_for(SocialRoll::phase_parts, gathering);
    if (!phase.tells.empty()) gathering.director = next_director(gathering, roll);
    for (Member& member : members) {
        member.owes_line = !phase.reacts.empty() &&
                           (phase.includes_director || member.id != gathering.director) &&
                           roll.chance(phase.chance);
    }
}

void Gatherings::run(Gathering& gathering) {
    // An update this much late keeps the rhythm; after a longer jump it starts afresh.
    constexpr double slack = 600;
    std::vector<Member>& members = gathering.members;
    if (members.empty()) return;
    if (clock_.now >= gathering.ends && gathering.tells == Label{} &&
        std::ranges::none_of(members, &Member::owes_line)) {
        begin_phase(gathering, clock_.now - gathering.ends <= slack && gathering.next_line <= gathering.ends
                                   ? gathering.ends
                                   : clock_.now);
    }
    if (!clock_.has_come(gathering.next_line)) return;
    if (gathering.tells != Label{}) {
        const SocialPerson& director =
            people_[std::ranges::find(members, gathering.director, &Member::id)->hint];
        const Spoken spoken = barks_.speak(director, no_speaker, gathering.tells);
        if (spoken == Spoken::blocked) return;
        gathering.tells = {};
        // The tale is heard out before anybody answers it.
        if (spoken == Spoken::said) gathering.next_line = clock_.now + barks_.speech().back().duration_ms;
        gathering.ends = std::max(gathering.ends, gathering.next_line);
        return;
    }
    for (Member& member : members) {
        if (!member.owes_line) continue;
        // Only where the director has had the floor, and not over a meal.
        const bool interrupts = hooks_.relationships != nullptr && gathering.has_had_floor &&
                                hooks_.relationships->leadership(member.id, gathering.director) <= -1;
        const Spoken spoken = barks_.speak(people_[member.hint],
                                           member.id == gathering.director ? no_speaker : gathering.director,
                                           interrupts ? content_.categories().heckle : gathering.reacts);
        member.owes_line = spoken == Spoken::blocked;
        if (spoken != Spoken::said) continue;
        gathering.next_line = clock_.now + content_.rules().stagger;
        return;
    }
}

}  // namespace townsfolk
