#include "needs_content.hpp"

#include "chain_reader.hpp"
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

PeopleOffers people_offers_in(const Rules& rules) {
    constexpr float near_range = 5;
    PeopleOffers offers{std::vector<float>(rules.needs.size()), std::vector<double>(rules.needs.size()), {}};
    for (Index need = 0; need < count_of(rules.needs); ++need) {
        if (!rules.needs[need].exists) continue;
        const auto consider = [&](Index pairing) {
            offers.ranges[need] = std::max(offers.ranges[need], rules.pairings[pairing].range);
            offers.chances[need] = std::max<double>(offers.chances[need], rules.pairings[pairing].chance);
        };
        consider(rules.needs[need].pairing);
        for (const Traits& role : rules.roles) consider(rules.pairing_for(role, need));
        for (const Traits& item : rules.items) consider(rules.pairing_for(item, need));
        offers.far_needs.set(need, offers.ranges[need] > near_range);
    }
    return offers;
}

ChainReader reader_under(const Rules& rules, Vocabulary& vocabulary, std::vector<Chain>& chains) {
    ChainReader reader(vocabulary, chains);
    for (const Index need : rules.existing_needs | rules.reactions)
        reader.needs.names.push_back(vocabulary.needs[need]);
    for (const Index state : rules.declared_states) reader.states.names.push_back(vocabulary.states[state]);
    for (Index item = 0; item < count_of(rules.items); ++item) {
        if (rules.items[item].exists) reader.items.names.push_back(vocabulary.items[item]);
    }
    return reader;
}

}  // namespace

Status NeedsContent::set(const Content& content, std::vector<Error>& warnings) {
    // A trial on a copy, since reading adds names.
    Vocabulary trial = vocabulary_;
    Findings findings;
    Rules rules = read_rules(content, trial, findings);
    if (!findings.faults.empty()) return findings.faults.front();
    warnings.insert(warnings.end(), findings.warnings.begin(), findings.warnings.end());
    vocabulary_.take_new_names(trial);
    rules_ = std::move(rules);
    rules_.people_offers = people_offers_in(rules_);
    return {};
}

bool NeedsContent::is_stale(const Run& run) const {
    return rules_.chains[run.chain].fingerprint != fingerprints_[run.chain] ||
           (run.tag != no_index && rules_.pairings[run.tag].need == no_index);
}

void NeedsContent::accept_changes() {
    fingerprints_.clear();
    for (const Chain& chain : rules_.chains) fingerprints_.push_back(chain.fingerprint);
}

Result<Index> NeedsContent::role_named(std::string_view name) const {
    return find_rule("role", name, vocabulary_.roles, rules_.roles);
}

Result<Index> NeedsContent::need_named(std::string_view name) const {
    return find_rule("need", name, vocabulary_.needs, rules_.needs);
}

Result<Index> NeedsContent::item_named(std::string_view name) const {
    return find_rule("item", name, vocabulary_.items, rules_.items);
}

Status NeedsContent::check_kind(std::string_view kind) const {
    const Result<Index> found = find_rule("kind", kind, vocabulary_.kinds, rules_.kinds);
    return found ? Status{} : found.error();
}

Status NeedsContent::check(std::span<const Urgency> urgencies) const {
    for (const Urgency& given : urgencies) {
        const std::string place = "needs." + given.need;
        if (const auto need = need_named(given.need); !need)
            return Error{.place = place, .cause = need.error().cause};
        if (Status valid = check_range(place, given.urgency, 0, 1); !valid) return valid;
    }
    return {};
}

void NeedsContent::check_state(const JsonValue& name) const {
    Declared states{"state", &vocabulary_.states};
    for (const Index state : rules_.declared_states) states.names.push_back(vocabulary_.states[state]);
    static_cast<void>(states.read(name));
}

void NeedsContent::check_routine(const JsonValue& steps) const {
    Vocabulary trial = vocabulary_;
    std::vector<Chain> chains;
    reader_under(rules_, trial, chains)
        .read(steps, "trial", ChainReader::Use::routine_with_target, "schedule");
    if (trial.words.size() > Vocabulary::most_words) steps.fault("has one name or line too many");
}

Index NeedsContent::add_routine(const std::string& json) {
    if (const auto known = vocabulary_.chains.find(json)) return *known;
    const Index chain = reader_under(rules_, vocabulary_, rules_.chains).read_loose(json);
    rules_.pairings.resize(vocabulary_.chains.size());
    accept_changes();
    return chain;
}

Index NeedsContent::kind(std::string_view name) {
    const Index number = vocabulary_.kinds.intern(name);
    rules_.kinds.resize(vocabulary_.kinds.size());
    return number;
}

Result<Index> NeedsContent::state(std::string_view name) {
    if (!vocabulary_.states.find(name) && vocabulary_.states.size() == SmallSet::capacity) {
        return Error{.place = "state",
                     .cause = "\"" + std::string(name) + "\" is one too many; there can be " +
                              std::to_string(SmallSet::capacity)};
    }
    return vocabulary_.states.intern(name);
}

}  // namespace townsfolk
