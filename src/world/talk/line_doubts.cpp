#include "line_doubts.hpp"

#include <set>

#include "text.hpp"
#include "texts.hpp"

namespace townsfolk {
namespace {

using Names = std::vector<std::string_view>;

/// Those that the library says of its own accord.
constexpr std::array<std::string_view, 31> own_categories{"bumped",
                                                          "greeting_friendly",
                                                          "greeting_neutral",
                                                          "greeting_evening",
                                                          "greeting_admiring",
                                                          "greeting_cold",
                                                          "greeting_cheery",
                                                          "greeting_glum",
                                                          "remark_zone",
                                                          "remark_weather",
                                                          "remark_gossip",
                                                          "mutter",
                                                          "campfire_story",
                                                          "campfire_joke",
                                                          "campfire_laughter",
                                                          "campfire_story_react",
                                                          "campfire_eating",
                                                          "heckle",
                                                          "gossip",
                                                          "warning",
                                                          "order",
                                                          "invitation",
                                                          "acceptance",
                                                          "refusal",
                                                          "refusal_timid",
                                                          "success",
                                                          "failure",
                                                          "chat",
                                                          "chat_with_child",
                                                          "chat_hello",
                                                          "chat_bye"};
/// The last two are for the words of stories, and not for lines.
constexpr std::array<std::string_view, 12> known_slots{
    "who", "what", "where", "plan", "speaker", "listener", "going", "work", "partner", "child", "by", "kind"};

Names words_in(const NameTable& table) {
    Names names;
    for (Index number = 0; number < table.size(); ++number) names.push_back(table[number]);
    return names;
}

void for_each_unknown_slot(std::string_view text, std::span<const std::string_view> known,
                           const auto& visit) {
    for_each_slot(
        text, [](std::string_view) {},
        [&](std::string_view slot, std::string_view, std::string_view) {
            if (std::ranges::count(known, slot) == 0) visit(unknown_name("slot", slot, known));
        });
}

/// With the plain one.
std::set<std::string_view> forms_in(const Phrasebook::Language& language) {
    std::set<std::string_view> forms{""};
    for (const auto& text : language.texts) {
        for (const auto& form : text.second) forms.insert(form.first);
    }
    return forms;
}

class LineChecker {
public:
    LineChecker(const SocialContent& social, const NeedsSystem& needs, const LivesRules& lives,
                const StandingRules& standing)
        : rules_(social.rules()), labels_(social.labels()) {
        list_categories(needs);
        for (const auto& language : rules_.phrasebook.languages()) forms_.merge(forms_in(language.second));
        for (const Need& need : needs.rules().needs) states_.emplace_back(need.state);
        for (const auto& greeting : rules_.greeting_of_state)
            states_.push_back(labels_.text_of(greeting.first));
        facts_ = words_in(needs.vocabulary().states);
        facts_.insert(facts_.end(), person_facts.begin(), person_facts.end());
        facts_.insert(facts_.end(), moment_facts.begin(), moment_facts.end());
        facts_.insert(facts_.end(), rules_.facts.begin(), rules_.facts.end());
        for (const auto& category : rules_.lines) {
            for (const Line& line : category.second.lines) {
                if (line.answer != Label{}) categories_.push_back(labels_.text_of(line.answer));
                for (const auto& set : line.sets) facts_.push_back(bare_fact(labels_.text_of(set.first)));
            }
        }
        std::ranges::sort(facts_);
        std::ranges::sort(categories_);
        values_["role"] = words_in(needs.vocabulary().roles);
        for (const Job& job : lives.jobs) values_["job"].emplace_back(job.name);
        values_["tie"] = names_in(lives.ties);
        values_["story"] = {"own", "seen", "heard"};
        for (const std::string_view state : words_in(needs.vocabulary().states)) values_[state] = {"1", "0"};
        for (const char* const fact :
             {"resident", "acquainted", "housemate", "partner", "child", "walking", "listener"})
            values_[fact] = {"1", "0"};
        values_["activity"] = words_in(needs.vocabulary().words);
        for (const PlanRule& plan : standing.plans) values_["plan"].emplace_back(plan.name);
        values_["sex"] = {"female", "male"};
        values_["weekday"] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
        values_["place"] = values_["going"] = values_["work"] =
            Names(standing.place_kinds.begin(), standing.place_kinds.end());
    }

    std::vector<Error> check() && {
        for (const auto& [category, set] : rules_.lines) {
            const std::string_view name = labels_.text_of(category);
            bool is_said =
                name.starts_with("remark_gossip:") || std::ranges::binary_search(categories_, name);
            for (const Line& line : set.lines) {
                if (line.source == no_index || doubts_.size() >= most_messages) continue;
                if (!std::exchange(is_said, true))
                    note(line, "nothing says this line: " + unknown_name("category", name, categories_));
                check(line, name);
            }
        }
        return std::move(doubts_);
    }

private:
    void list_categories(const NeedsSystem& needs) {
        categories_.assign(own_categories.begin(), own_categories.end());
        for (const Chain& chain : needs.rules().chains) {
            for (const Step& step : chain.steps)
                categories_.push_back(needs.vocabulary().text_of(step.lines_of));
        }
        for (const auto& greeting : rules_.greeting_of_state)
            categories_.push_back(labels_.text_of(greeting.second));
        for (const GatheringRule& gathering : rules_.gatherings) {
            for (const PhaseRule& phase : gathering.phases)
                categories_.insert(categories_.end(),
                                   {labels_.text_of(phase.tells), labels_.text_of(phase.reacts)});
        }
        categories_.insert(categories_.end(), {"call_for_help", "raise_alarm", "help"});
        std::erase(categories_, "");
    }

    void note(const Line& line, std::string cause) {
        doubts_.push_back(rules_.sources[line.source]);
        doubts_.back().cause = std::move(cause);
    }

    void check(const Line& line, std::string_view category) {
        const std::string_view text = labels_.text_of(line.text);
        for_each_unknown_slot(text, std::span(known_slots).first(known_slots.size() - 2),
                              [&](std::string cause) { note(line, std::move(cause)); });
        for_each_slot(
            text, [](std::string_view) {},
            [&](std::string_view, std::string_view form, std::string_view whole) {
                if (!forms_.contains(form)) note(line, "no text has the form in " + std::string(whole));
            });
        const bool asks_for_plan = std::ranges::any_of(line.needs.conditions, [&](const FactCondition& one) {
            return labels_.text_of(one.fact) == "plan";
        });
        if (category != "order" && !asks_for_plan && text.find("{plan") != std::string_view::npos)
            note(line, R"(a line with a {plan} must be an "order", or have "if": "plan")");
        if ((category == "mutter" || category == "campfire_story" || category == "campfire_joke") &&
            text.find("{listener") != std::string_view::npos)
            note(line, "can never be said: \"" + std::string(category) + "\" has no {listener}");
        if (std::ranges::count(text, '{') != std::ranges::count(text, '}'))
            note(line, "a slot is not closed");
        if (line.answer != Label{} && !rules_.lines.contains(line.answer))
            note(line,
                 "there is no line to answer with in \"" + std::string(labels_.text_of(line.answer)) + "\"");
        for (const FactCondition& condition : line.needs.conditions) check(line, condition);
    }

    void check(const Line& line, const FactCondition& condition) {
        const std::string_view fact = bare_fact(labels_.text_of(condition.fact));
        if (!std::ranges::binary_search(facts_, fact))
            return note(line, unknown_name("fact", fact, facts_) +
                                  R"( (list those that the game sets under "facts"))");
        if (fact != labels_.text_of(condition.fact) && std::ranges::count(moment_facts, fact) > 0)
            return note(line, "\"" + std::string(fact) + "\" is no fact of a person's");
        // The game can give a person any state, so only a near miss is doubted.
        for (const Label label : fact == "state" ? condition.values : std::span<const Label>()) {
            const std::string_view value = labels_.text_of(label);
            if (std::ranges::count(states_, value) == 0 && nearest_name(value, states_))
                note(line, unknown_name("state", value, states_));
        }
        const auto known = values_.find(fact);
        for (const Label label : known == values_.end() ? std::span<const Label>() : condition.values) {
            const std::string_view value = labels_.text_of(label);
            if (value != "true" && value != "false" && std::ranges::count(known->second, value) == 0)
                note(line, known->second.size() == 2 && known->second[0] == "1"
                               ? "\"" + std::string(fact) + "\" can only be true or false"
                               : unknown_name(fact, value, known->second));
        }
        if (&condition == &*std::ranges::find(line.needs.conditions, condition.fact, &FactCondition::fact) &&
            !can_hold(line, condition.fact))
            note(line, "can never be said: no value of \"" + std::string(labels_.text_of(condition.fact)) +
                           "\" meets its conditions" +
                           (std::ranges::count(number_facts, fact, &NumberFact::name) > 0
                                ? R"(; it is a number, so write one such as ">=9")"
                                : ""));
    }

    /// It tries each value that the conditions name, and those just beside them.
    [[nodiscard]] bool can_hold(const Line& line, Label fact) const {
        std::vector<FactValue> tries{{}, {"another"}};
        for (const FactCondition& condition : line.needs.conditions) {
            if (condition.fact != fact) continue;
            for (const Label value : condition.values) tries.push_back({labels_.text_of(value)});
            for (const double off : {-1e-3, 0.0, 1e-3}) tries.push_back({.number = condition.number + off});
        }
        const std::string_view name = bare_fact(labels_.text_of(fact));
        if (const auto range = std::ranges::find(number_facts, name, &NumberFact::name);
            range != number_facts.end()) {
            for (int hour = 0; hour < 24; ++hour) tries.push_back({.number = hour});
            for (FactValue& value : tries)
                value = {.number = std::clamp(value.number.value_or(fact_number_in(value.text).value_or(0)),
                                              range->least, range->most)};
        }
        return std::ranges::any_of(tries, [&](const FactValue& value) {
            return std::ranges::all_of(line.needs.conditions, [&](const FactCondition& condition) {
                return condition.fact != fact || condition.holds(value, labels_);
            });
        });
    }

    const SocialRules& rules_;
    const Labels& labels_;
    Names categories_;
    Names facts_;
    Names states_{"idle", "patrol", "travel"};
    std::set<std::string_view> forms_{""};
    /// For the facts that have a known list of them.
    std::map<std::string_view, Names> values_;
    std::vector<Error> doubts_;
};

/// Those that the library has nothing to fill with, and forms that no text of the language has.
void for_each_stray_slot(std::string_view text, std::string_view written,
                         const std::set<std::string_view>& forms, const auto& visit) {
    for_each_slot(
        text, [](std::string_view) {},
        [&](std::string_view slot, std::string_view form, std::string_view whole) {
            const bool is_at_hand = slot == "speaker" || slot == "by" ||
                                    written.find("{" + std::string(slot)) != std::string_view::npos;
            if (std::ranges::count(known_slots, slot) == 0) {
                visit(unknown_name("slot", slot, known_slots));
            } else if (!is_at_hand && !written.empty()) {
                visit(std::string(whole) +
                      " is not in the written text, so there may be nothing to fill it with");
            } else if (!forms.contains(form)) {
                visit("no text has the form in " + std::string(whole));
            }
        });
}

void check_language(const std::string& code, const Phrasebook::Language& language,
                    std::span<const TextEntry> texts, std::vector<Error>& doubts) {
    const auto note = [&](std::string cause) {
        doubts.push_back(language.source.value_or(Error{.place = "translations"}));
        doubts.back().cause = std::move(cause);
    };
    std::map<std::string_view, std::string_view> ids;
    const std::set<std::string_view> named_forms = forms_in(language);
    Names missing;
    for (const TextEntry& entry : texts) {
        ids.emplace(entry.id, entry.text);
        if (!entry.is_name && !code.empty() && !language.texts.contains(entry.id))
            missing.emplace_back(entry.id);
    }
    if (!missing.empty()) {
        std::string cause =
            counted(missing.size(), "text is", "texts are") + " not translated into \"" + code + "\"";
        for (const std::string_view id : std::span(missing).first(std::min<std::size_t>(5, missing.size())))
            cause.append(id.data() == missing.front().data() ? ", such as \"" : ", \"")
                .append(id)
                .append("\"");
        note(std::move(cause));
    }
    for (const auto& [id, forms] : language.texts) {
        // A level's names and the host's own words are in no content, and have spaces or a known start.
        const bool may_be_hosts =
            id.starts_with("names.") || id.starts_with("places.") || id.find(' ') != std::string::npos;
        if (language.hosts_ids.contains(id) && !may_be_hosts && !ids.contains(id))
            note("no text has the id \"" + id + "\"; its words may have changed since the sheet was made");
        const std::string heading = "\"" + id + "\": ";
        for (const auto& form : forms)
            for_each_stray_slot(form.second, ids.contains(id) ? ids[id] : "", named_forms,
                                [&](const std::string& cause) { note(heading + cause); });
    }
}

}  // namespace

std::vector<Error> find_line_doubts(const SocialContent& social, const NeedsSystem& needs,
                                    const LivesRules& lives, const StandingRules& standing) {
    if (social.rules().sources.empty()) return {};
    return LineChecker(social, needs, lives, standing).check();
}

std::vector<Error> find_translation_doubts(const SocialContent& social, std::string_view language) {
    std::vector<Error> doubts;
    std::optional<std::vector<TextEntry>> texts;
    for (const auto& [code, own] : social.rules().phrasebook.languages()) {
        if (language.empty() ? !own.source : code != language) continue;
        if (!texts) texts = texts_in(social.source());
        check_language(code, own, *texts, doubts);
    }
    return doubts;
}

}  // namespace townsfolk
