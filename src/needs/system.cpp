#include "system.hpp"

#include <utility>

#include "text.hpp"

namespace townsfolk {
namespace {

template <class Rule>
Result<Index> find_rule(std::string_view what, std::string_view name, const NameTable& names,
                        const std::vector<Rule>& rules) {
    if (const auto number = names.find(name); number && *number < rules.size() && rules[*number].exists)
        return *number;
    std::vector<std::string_view> known;
    for (Index number = 0; number < count_of(rules); ++number) {
        if (rules[number].exists) known.push_back(names[number]);
    }
    return Error{.place = std::string(what), .cause = unknown_name(what, name, known)};
}

}  // namespace

NeedsSystem::NeedsSystem(Surroundings& surroundings, std::uint64_t seed, double town_time)
    : surroundings_(surroundings),
      seed_(seed),
      actors_(rules_.chains, surroundings, seed),
      first_town_time_(town_time),
      town_time_(town_time) {}

Status NeedsSystem::set_content(const Content& content, std::vector<Error>& warnings) {
    // A trial on a copy, since reading adds names.
    Vocabulary trial = vocabulary_;
    Findings findings;
    Rules rules = read_rules(content, trial, findings);
    if (!findings.faults.empty()) return findings.faults.front();
    warnings.insert(warnings.end(), findings.warnings.begin(), findings.warnings.end());
    vocabulary_.take_new_names(trial);

    rules_ = std::move(rules);
    actors_.drop_stale([&](const Run& run) {
        return rules_.chains[run.chain].fingerprint != fingerprints_[run.chain] ||
               (run.tag != no_index && rules_.pairings[run.tag].need == no_index);
    });
    fingerprints_.clear();
    for (const Chain& chain : rules_.chains) fingerprints_.push_back(chain.fingerprint);

    people_ranges_.assign(rules_.needs.size(), 0);
    people_chances_.assign(rules_.needs.size(), 0);
    far_needs_ = {};
    for (Index need = 0; need < count_of(rules_.needs); ++need) {
        if (!rules_.needs[need].exists) continue;
        const auto consider = [&](Index pairing) {
            people_ranges_[need] = std::max(people_ranges_[need], rules_.pairings[pairing].range);
            people_chances_[need] = std::max<double>(people_chances_[need], rules_.pairings[pairing].chance);
        };
        consider(rules_.needs[need].pairing);
        for (const Traits& role : rules_.roles) consider(rules_.pairing_for(role, need));
        for (const Traits& item : rules_.items) consider(rules_.pairing_for(item, need));
        far_needs_.set(need, people_ranges_[need] > near_range);
    }
    report_losses(warnings);
    in_passing_.clear();
    by_need_.clear();
    for (Index object = 0; object < count_of(things_); ++object) {
        if (actors_.props()[object].is_present) refresh_object(object);
    }
    make_room_to_list_calls();
    refit_people();
    return {};
}

void NeedsSystem::report_losses(std::vector<Error>& warnings) const {
    const auto report = [&](const char* place, const NameTable& names, const auto& rules, const char* fate,
                            const auto& count_with) {
        for (Index number = 0; number < count_of(rules); ++number) {
            const auto count = rules[number].exists ? 0 : count_with(number);
            if (count == 0) continue;
            warnings.push_back({.place = place,
                                .cause = "\"" + std::string(names[number]) + "\" is gone; the " +
                                         std::to_string(count) + fate});
        }
    };
    const auto people = [&](const auto& has) {
        int count = 0;
        for (Index who = 0; who < count_of(minds_); ++who)
            count += minds_[who].is_present && has(who) ? 1 : 0;
        return count;
    };
    report("needs", vocabulary_.needs, rules_.needs, " who had it no longer do",
           [&](Index need) { return people([&](Index who) { return minds_[who].needs.has(need); }); });
    report("items", vocabulary_.items, rules_.items, " who have it get nothing from it",
           [&](Index item) { return people([&](Index who) { return actors_[who].items.has(item); }); });
    report("objects", vocabulary_.kinds, rules_.kinds, " places of that kind offer nothing", [&](Index kind) {
        return static_cast<int>(std::ranges::count_if(
            things_, [&](const Thing& thing) { return thing.kind == kind && !thing.offers.empty(); }));
    });
    report("roles", vocabulary_.roles, rules_.roles, " who had it stand idle",
           [&](Index role) { return people([&](Index who) { return minds_[who].role == role; }); });
}

void NeedsSystem::refit_people() {
    const Index had = std::exchange(wants_each_, count_of(rules_.needs));
    if (had != wants_each_) {
        const std::vector<Want> old = std::exchange(wants_, std::vector<Want>(minds_.size() * wants_each_));
        for (Index who = 0; who < count_of(minds_); ++who) {
            std::copy_n(old.data() + std::size_t{who} * had, had, &want(who, 0));
            if (minds_[who].is_present) start_wants(who, had);
        }
    }
    for (Index who = 0; who < count_of(minds_); ++who) {
        if (!minds_[who].is_present) continue;
        refresh(who);
        const Index routine = actors_[who].routine;
        const bool is_own = routine == no_index || routine == chains::follow ||
                            (routine == chains::rest && rules_.roles[minds_[who].role].rests_at_goal);
        if (!is_own && routine != routine_of(who, false)) actors_.change_routine(who, routine_of(who, false));
        actors_.carry_on(who);
    }
}

void NeedsSystem::reserve(Index people) {
    minds_.reserve(people);
    memories_.reserve(people);
    lookers_.reserve(people / 30 + 8);
    wants_.reserve(std::size_t{people} * wants_each_);
    actors_.reserve(people);
}

Index NeedsSystem::routine_of(Index who, bool was_sent) const {
    const RoleRule& role = rules_.roles[minds_[who].role];
    if (!runs_routines_ || minds_[who].is_passive) return no_index;
    return was_sent && role.rests_at_goal ? chains::rest : role.routine;
}

void NeedsSystem::start_wants(Index who, Index first_need) {
    for (Index need = first_need; need < wants_each_; ++need) {
        Dice dice(seed_, Purpose::traits, who, (std::uint64_t{2 + need} << 32U) + actors_[who].tickets);
        const Need& rule = rules_.needs[need];
        const double urgency = rule.growth > 0 ? dice.between(0, std::min(rule.highest, urgent)) : 0;
        want(who, need) = {static_cast<float>(urgency), town_seconds(), 0};
    }
}

void NeedsSystem::add_person(Index who, Index role, std::optional<float> bravery, bool is_passive) {
    if (who >= minds_.size()) {
        minds_.resize(who + 1);
        memories_.resize(who + 1);
        wants_.resize(minds_.size() * wants_each_);
    }
    Mind& mind = minds_[who] = {};
    mind.role = role;
    mind.is_present = true;
    mind.is_passive = is_passive;
    memories_[who] = {};
    actors_.add(who, routine_of(who, false));
    const auto drawn = static_cast<float>(
        Dice(seed_, Purpose::activity, who, ~std::uint64_t{actors_[who].tickets}).fraction());
    mind.bravery = bravery.value_or(rules_.roles[role].bravery.value_or(drawn));
    start_wants(who, 0);
    refresh(who);
}

void NeedsSystem::remove_person(Index who) {
    minds_[who] = {};
    memories_[who] = {};
    std::fill_n(wants_.data() + std::size_t{who} * wants_each_, wants_each_, Want{});
    actors_.remove(who);
    drop_calls(who);
}

void NeedsSystem::refresh(Index who) {
    Mind& mind = minds_[who];
    if (!mind.is_present) return;
    SmallSet needs = rules_.roles[mind.role].needs;
    SmallSet offers = rules_.roles[mind.role].offers;
    for (const Index item : actors_[who].items) {
        needs = needs | rules_.items[item].needs;
        offers = offers | rules_.items[item].offers;
    }
    mind.needs = memories_[who].needs.on_top_of(needs) & rules_.existing_needs;
    mind.offers = memories_[who].offers.on_top_of(offers) & rules_.existing_needs;
    if (mind.is_dead) mind.needs = mind.offers = {};
}

void NeedsSystem::change_role(Index who, Index role) {
    minds_[who].role = role;
    refresh(who);
    actors_.change_routine(who, routine_of(who, false));
    actors_.carry_on(who);
}

Index NeedsSystem::add_object(std::string_view kind, const Props::Prop& prop, const std::string& hours,
                              Index wanted) {
    const Index object = actors_.add_prop(prop, wanted);
    things_.resize(actors_.props().size());
    Thing& thing = things_[object] = {};
    thing.kind = vocabulary_.kinds.intern(kind);
    rules_.kinds.resize(vocabulary_.kinds.size());
    renew(object, now());
    set_hours(object, hours);
    refresh_object(object);
    return object;
}

void NeedsSystem::refit_objects(std::vector<Refit> refits) {
    std::ranges::sort(refits, {}, &Refit::object);
    std::vector<Index> changed;
    std::vector<Props::Prop> props;
    for (const Refit& refit : refits) {
        list_object(refit.object, false);
        const Index kind = vocabulary_.kinds.intern(refit.kind);
        if (std::exchange(things_[refit.object].kind, kind) == kind &&
            actors_.props().is_about_at(refit.object, refit.prop)) {
            actors_.nudge_prop(refit.object, refit.prop);
            continue;
        }
        changed.push_back(refit.object);
        props.push_back(refit.prop);
        renew(refit.object, now());
    }
    rules_.kinds.resize(vocabulary_.kinds.size());
    actors_.replace_props(changed, props);
    for (const Refit& refit : refits) refresh_object(refit.object);
}

void NeedsSystem::set_hours(Index object, const std::string& hours) {
    things_[object].hours_text = hours;
    things_[object].hours = OpeningHours::parse(hours).value_or(OpeningHours{});
}

void NeedsSystem::remove_objects(std::span<const Index> objects) {
    for (const Index object : objects) {
        list_object(object, false);
        std::erase(calls_, object);
    }
    actors_.remove_props(objects);
    for (const Index object : objects) things_[object] = {};
}

void NeedsSystem::refresh_object(Index object) {
    Thing& thing = things_[object];
    const bool has_kind = thing.kind != no_index;
    thing.needs = thing.own_needs.on_top_of(has_kind ? rules_.kinds[thing.kind].needs : SmallSet{}) &
                  rules_.existing_needs;
    thing.offers = thing.own_offers.on_top_of(has_kind ? rules_.kinds[thing.kind].offers : SmallSet{}) &
                   rules_.existing_needs;
    list_object(object, true);
}

void NeedsSystem::list_object(Index object, bool is_listed) {
    const Thing& thing = things_[object];
    const Fixed at = actors_.props()[object].site.at;
    const auto set = [&](CellLists& lists, Index topic, float reach) {
        const CellLists::Listing listing{object, at, reach, (thing.offers | thing.needs).digest()};
        is_listed ? lists.add(topic, listing) : lists.remove(topic, listing);
    };
    float range = -1;
    for (const Index need : thing.offers) {
        range = std::max(range, rules_.pairings[object_pairing(object, need)].range);
        set(by_need_, need, 0);
    }
    for (const Index need : thing.needs) range = std::max(range, people_ranges_[need]);
    if (range >= 0) set(in_passing_, topic_of(actors_.props()[object].site), range);
}

Result<Index> NeedsSystem::role_named(std::string_view name) const {
    return find_rule("role", name, vocabulary_.roles, rules_.roles);
}

Result<Index> NeedsSystem::need_named(std::string_view name) const {
    return find_rule("need", name, vocabulary_.needs, rules_.needs);
}

Result<Index> NeedsSystem::item_named(std::string_view name) const {
    return find_rule("item", name, vocabulary_.items, rules_.items);
}

Status NeedsSystem::check_kind(std::string_view kind) const {
    const Result<Index> found = find_rule("kind", kind, vocabulary_.kinds, rules_.kinds);
    return found ? Status{} : found.error();
}

Result<float> NeedsSystem::urgency(Index who, std::string_view need) const {
    const Result<Index> named = need_named(need);
    if (!named) return named.error();
    return minds_[who].needs.has(*named) ? urgency(who, *named) : 0;
}

void NeedsSystem::keep_steps_of(const NeedsSystem& other) {
    for (const Name step : other.actors_.host_steps()) register_step(other.vocabulary_.text_of(step));
}

Status NeedsSystem::check(std::span<const Urgency> urgencies) const {
    for (const Urgency& given : urgencies) {
        const std::string place = "needs." + given.need;
        if (const auto need = need_named(given.need); !need)
            return Error{.place = place, .cause = need.error().cause};
        if (Status valid = check_range(place, given.urgency, 0, 1); !valid) return valid;
    }
    return {};
}

float NeedsSystem::urgency(Index who, Index need) const {
    const Need& rule = rules_.needs[need];
    const Want& state = want(who, need);
    const float grown = std::min(rule.highest, state.urgency + rule.growth * (town_seconds() - state.since));
    return std::max({state.urgency, grown, rule.lowest});
}

void NeedsSystem::set_urgency(Index who, Index need, float urgency) {
    if (!minds_[who].needs.has(need)) set_need({.person = who}, need, true);
    want(who, need) = {urgency, town_seconds(), 0};
    minds_[who].awake.set(need, false);
}

void NeedsSystem::change(Target whose, Changes Memory::* of_person, Changes Thing::* of_object, Index need,
                         bool is_on) {
    if (whose.prop == no_index) {
        (memories_[whose.person].*of_person).set(need, is_on);
        return refresh(whose.person);
    }
    list_object(whose.prop, false);
    (things_[whose.prop].*of_object).set(need, is_on);
    renew(whose.prop, now());
    refresh_object(whose.prop);
}

Status NeedsSystem::set_state(std::string_view name, bool is_on) {
    if (!vocabulary_.states.find(name) && vocabulary_.states.size() == SmallSet::capacity) {
        return Error{.place = "state",
                     .cause = "\"" + std::string(name) + "\" is one too many; there can be " +
                              std::to_string(SmallSet::capacity)};
    }
    actors_.set_state(vocabulary_.states.intern(name), is_on);
    return {};
}

bool NeedsSystem::is_on(std::string_view state) const {
    const auto number = vocabulary_.states.find(state);
    return number && actors_.states().has(*number);
}

Status NeedsSystem::register_step(std::string_view name) {
    if (name.empty() || vocabulary_.words.size() >= Vocabulary::most_words)
        return Error{.place = "name", .cause = "is empty, or one too many"};
    actors_.register_step(vocabulary_.word(name));
    return {};
}

std::size_t NeedsSystem::advance(Millis now, double town_time) {
    town_time_ = town_time;
    const double time = time_of_day(town_time);
    for (const TimedState& timed : rules_.timed_states) {
        const bool is_after = time >= timed.from;
        const bool is_before = time < timed.to;
        const bool is_on = timed.from <= timed.to ? is_after && is_before : is_after || is_before;
        if (is_on == clock_states_.has(timed.state)) continue;
        clock_states_.set(timed.state, is_on);
        actors_.set_state(timed.state, is_on);
    }
    return actors_.advance(now);
}

}  // namespace townsfolk
