#include "standing_rules.hpp"

#include "checks.hpp"
#include "content_layers.hpp"

namespace townsfolk {
namespace {

using Entry = ContentLayers::Entry;

Status check_name(const char* place, std::string_view what, const std::string& name,
                  const std::vector<std::string_view>& known) {
    if (name.empty() || std::ranges::find(known, name) != known.end()) return {};
    return Error{.place = place, .cause = unknown_name(what, name, known)};
}

void read_settings(const JsonValue& value, StandingRules& rules, NameTable& topics) {
    if (!value.is_object_of(standing_keys)) return;
    if (const auto names = value.find("attributes")) {
        for (const JsonValue& name : names->one_or_more()) rules.know_attribute(topics.intern(name.text()));
        rules.common_attributes = count_of(rules.attributes);
    }
    read_within(value, "witnessRange", rules.witness_range, 0, 200);
    read_within(value, "audienceBonus", rules.audience_bonus, 0, 100);
    read_within(value, "halfAudience", rules.half_audience, 0.1, 10'000);
    read_within(value, "sensitivity", rules.sensitivity, 0, 100);
    read_within(value, "repeatPays", rules.repeat_pays, 0, 1);
    read_within(value, "hearsay", rules.hearsay, 0, 0.95);
    read_within(value, "newsworthy", rules.newsworthy, 0.01, 1e6);
    read_within(value, "forgetting", rules.forgetting, 0, 1);
    read_within(value, "impression", rules.impression, 0, 100);
    read_within(value, "strong", rules.strong, 0.01, 1000);
    read_within(value, "bold", rules.bold, 0, 2);
    read_within(value, "plansADay", rules.plans_a_day, 0, 15);
    read_within(value, "bullies", rules.bullies, 0, 1);
    read_within(value, "carers", rules.carers, 0, 1);
    read_within(value, "bound", rules.bound, 0.1, 1000);
    read_within(value, "reportedFrom", rules.reported_from, 0, 1000);
    read_seconds(value, "blameHalfLife", rules.blame_half_life);
    read_seconds(value, "dreadHalfLife", rules.dread_half_life);
    read_seconds(value, "moodHalfLife", rules.mood_half_life);
    read_seconds(value, "newsHalfLife", rules.news_half_life);
    if (std::min({rules.mood_half_life, rules.news_half_life, rules.blame_half_life, rules.dread_half_life}) <
        1)
        value.fault("a half-life must be 1 s or more");
    for (const auto& [key, into] :
         {std::pair("crowdFrom", &rules.crowd_from), std::pair("friendsFrom", &rules.friends_from),
          std::pair("spell", &rules.spell)}) {
        const auto hours = value.find(key);
        if (!hours) continue;
        *into = range_in(*hours, amount_in);
        if (into->high > 24) hours->fault("must be hours, from 0 to 24");
    }
}

struct NamesBySex {
    std::vector<std::string> female, male;
};

void read_names(const JsonValue& value, StandingRules& rules, NamesBySex& by_sex) {
    if (!value.is_object_of({"given", "family", "female", "male", "surnames", "places"})) return;
    const auto read_list = [&](std::string_view key, std::vector<std::string>& into) {
        const auto list = value.find(key);
        if (list) into.clear();
        if (list && !list->is_false()) list->read(into);
        return list.has_value();
    };
    const bool has_female = read_list("female", by_sex.female);
    if (read_list("male", by_sex.male) || has_female) {
        rules.given_names = by_sex.female;
        rules.given_names.insert(rules.given_names.end(), by_sex.male.begin(), by_sex.male.end());
    }
    read_list("surnames", rules.family_names);
    // These come last, since they win where a file has both.
    read_list("given", rules.given_names);
    read_list("family", rules.family_names);
    const auto places = value.find("places");
    if (!places) return;
    if (places->is_false()) return rules.place_words.clear();
    for (const auto& [kind, words] : places->members()) {
        rules.place_words.erase(kind);
        if (!words.is_false()) words.read(rules.place_words[kind]);
    }
}

void read_wrong(const JsonValue& value, Deed& deed) {
    // A file that gives a built-in name its own gain or face means a deed of its own.
    if (value.find("gain") || value.find("face")) deed.gravity = 0;
    read_within(value, "gravity", deed.gravity, 0, 1000);
    read_within(value, "mends", deed.mends, 0, 1);
    value.optional("violent", deed.is_violent);
    if (const auto names = value.find("condonedBy")) {
        deed.condoned_by.clear();
        for (const JsonValue& name : names->one_or_more()) deed.condoned_by.push_back(name.text());
    }
    const auto ways = value.find("noticed");
    if (!ways) return;
    constexpr std::array<std::string_view, 3> names{"seen", "heard", "found"};
    deed.is_seen = deed.is_heard = deed.is_found = false;
    for (const JsonValue& way : ways->one_or_more())
        *std::array{&deed.is_seen, &deed.is_heard,
                    &deed.is_found}[way.one_of("way of noticing", names).value_or(0)] = true;
}

void read_deed(const Entry& entry, StandingRules& rules, NameTable& topics) {
    Deed deed;
    deed.name = entry.name;
    deed.topic = topics.intern(entry.name);
    Wording wording;
    for (const JsonValue& value : entry.values) {
        if (value.is_false() || !value.is_object_of(deed_keys)) continue;
        read_within(value, "gain", deed.gain, -1000, 1000);
        read_within(value, "face", deed.face, -1000, 1000);
        read_within(value, "doerFace", deed.doer_face, -1000, 1000);
        value.optional("text", wording.good);
        value.optional("badText", wording.bad);
        value.optional("otherText", wording.other);
        value.optional("activity", deed.activity);
        value.optional("event", deed.event);
        value.optional("line", deed.line);
        read_wrong(value, deed);
    }
    rules.set_wording(deed.topic, std::move(wording));
    // One that is off keeps its wording, for those who remember it.
    if (!entry.is_off) rules.deeds.push_back(std::move(deed));
}

void read_plan_keys(const JsonValue& value, Plan& plan) {
    value.optional("risk", plan.risk);
    value.optional("tests", plan.attribute);
    value.optional("reward", plan.reward);
    value.optional("weight", plan.weight);
    value.optional("text", plan.text);
    value.optional("badText", plan.bad_text);
    value.optional("otherText", plan.other_text);
    read_seconds(value, "for", plan.seconds);
    if (const auto places = value.find("place")) {
        plan.places.clear();
        for (const JsonValue& kind : places->one_or_more()) plan.places.push_back(kind.text());
    }
    if (const auto party = value.find("party")) {
        const Range size = range_in(*party, amount_in);
        plan.least_party = static_cast<int>(size.low);
        plan.most_party = static_cast<int>(size.high);
    }
    if (const auto target = value.find("target"); target && target->is_object_of({"gain", "face"})) {
        target->optional("gain", plan.target_gain);
        target->optional("face", plan.target_face);
    }
    const auto effect = value.find("effect");
    if (!effect || !effect->is_object_of({"state", "value", "place", "event", "artefact"})) return;
    effect->optional("state", plan.effect.state);
    effect->optional("value", plan.effect.state_value);
    effect->optional("place", plan.effect.place);
    effect->optional("event", plan.effect.event);
    effect->optional("artefact", plan.effect.artefact);
}

void read_plan(const Entry& entry, StandingRules& rules, NameTable& topics) {
    Plan plan{.name = entry.name};
    const JsonValue& last = entry.values.back();
    const std::size_t faults = last.fault_count();
    for (const JsonValue& value : entry.values) {
        if (value.is_object_of(plan_keys)) read_plan_keys(value, plan);
    }
    if (last.fault_count() != faults) return;
    if (const Status added = rules.add_plan(plan, topics); !added) last.fault(added.error());
}

}  // namespace

void StandingRules::set_wording(Index topic, Wording wording) {
    wordings.resize(std::max(count_of(wordings), topic + 1));
    wordings[topic] = std::move(wording);
}

Status StandingRules::add_plan(const Plan& plan, NameTable& topics) {
    if (plan.name.empty() || topics.size() >= most_topics)
        return Error{.place = "name", .cause = "is empty, or one too many"};
    std::vector<std::string_view> skills;
    skills.reserve(attributes.size());
    for (const Index attribute : attributes) skills.push_back(topics[attribute]);
    const std::vector<std::string_view> kinds(place_kinds.begin(), place_kinds.end());
    Status valid =
        all_of({check_range("risk", plan.risk, 0, 1), check_range("reward", plan.reward, 0, 1000),
                check_range("weight", plan.weight, 0, 1e6), check_range("for", plan.seconds, 0, 1e8),
                check_range("party", plan.least_party, 1, most_members),
                check_range("party", plan.most_party, plan.least_party, most_members),
                check_range("target.gain", plan.target_gain, -1000, 1000),
                check_range("target.face", plan.target_face, -1000, 1000),
                check_name("tests", "attribute", plan.attribute, skills),
                check_name("effect.place", "kind of place", plan.effect.place, kinds),
                check_name("effect.state", "state", plan.effect.state, {states.begin(), states.end()})});
    for (const std::string& kind : plan.places)
        valid = valid ? check_name("place", "kind of place", kind, kinds) : valid;
    if (!valid) return valid;

    const PlanRule rule{plan, topics.intern(plan.name),
                        plan.attribute.empty() ? no_index : topics.intern(plan.attribute)};
    const auto same = std::ranges::find(plans, rule.topic, &PlanRule::topic);
    (same == plans.end() ? plans.emplace_back() : *same) = rule;
    std::string words;
    append_spaced(words, plan.name);
    set_wording(rule.topic, {plan.text.empty() ? "managed to " + words : plan.text,
                             plan.bad_text.empty() ? "failed to " + words : plan.bad_text,
                             plan.other_text.empty() ? "had a visit from {by}" : plan.other_text});
    return {};
}

StandingRules read_standing_rules(const Content& content, NameTable& topics, std::vector<Error>& faults) {
    const ContentLayers layers(content, faults);
    StandingRules rules;
    NamesBySex by_sex;
    for (const JsonValue& file : layers.files()) {
        if (const auto settings = file.find("standing")) read_settings(*settings, rules, topics);
        if (const auto names = file.find("names")) read_names(*names, rules, by_sex);
    }
    for (const Entry& kind : layers.entries("objects")) rules.place_kinds.push_back(kind.name);
    for (const Entry& state : layers.entries("states")) rules.states.push_back(state.name);
    for (const Entry& deed : layers.all_entries("deeds")) read_deed(deed, rules, topics);
    for (const Entry& plan : layers.entries("plans")) read_plan(plan, rules, topics);
    if (topics.size() > most_topics) layers.files().back().fault("has too many deeds, plans and attributes");
    return rules;
}

}  // namespace townsfolk
