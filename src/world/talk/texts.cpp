#include "texts.hpp"

#include <set>

#include "content_layers.hpp"
#include "rules.hpp"
#include "social_rules.hpp"
#include "standing_rules.hpp"

namespace townsfolk {
namespace {

void add_stories(const StandingRules& rules, std::vector<TextEntry>& texts) {
    const auto add = [&](const std::string& id, const Wording& wording) {
        texts.push_back({id + ".text", wording.good, "{what}: what somebody did"});
        texts.push_back({id + ".badText", wording.bad, "{what}: how it went wrong"});
        texts.push_back({id + ".otherText", wording.other, "{what}: for the other person"});
    };
    for (const Deed& deed : rules.deeds) add("deeds." + deed.name, rules.wordings[deed.topic]);
    for (const PlanRule& plan : rules.plans) {
        std::string words;
        append_spaced(words, plan.name);
        texts.push_back({"plans." + plan.name, words, "{plan}: what somebody is told to do"});
        add("plans." + plan.name, {plan.text, plan.bad_text, plan.other_text});
    }
}

void add_places(const StandingRules& rules, const Phrasebook& phrasebook, std::vector<TextEntry>& texts) {
    constexpr std::string_view about = "{where} and {going}: a kind of place";
    for (const auto& [kind, words] : rules.place_words)
        texts.push_back({"places." + kind, words, std::string(about)});
    for (const std::string& kind : rules.place_kinds) {
        std::string words;
        for_each_slot(
            phrasebook.word("place"), [&](std::string_view part) { words += part; },
            [&](auto...) { append_spaced(words, kind); });
        texts.push_back({"places." + kind, words, std::string(about)});
    }
}

void add_names(const ContentLayers& layers, std::vector<TextEntry>& texts) {
    for (const JsonValue& file : layers.files()) {
        const auto names = file.find("names");
        for (const char* const key : {"female", "male", "surnames", "given", "family"}) {
            const auto list = names ? names->find(key) : std::nullopt;
            if (!list || list->is_false()) continue;
            for (const JsonValue& name : list->one_or_more())
                texts.push_back({"names." + name.text(), name.text(), "a name", true});
        }
    }
}

}  // namespace

std::vector<TextEntry> texts_in(const Content& content) {
    const Content all = ContentLayers::with_built_in(content);
    Findings findings;
    std::vector<TextEntry> texts;
    Labels labels;
    const SocialRules social = read_social_rules(all, 1, labels, findings.faults);
    for (const auto& [category, set] : social.lines) {
        for (const Line& line : set.lines) {
            const std::string_view name = labels.text_of(category);
            texts.push_back({std::string(labels.text_of(line.id)), std::string(labels.text_of(line.text)),
                             std::string(line.is_later_turn ? "chat" : name)});
        }
    }
    std::ranges::stable_sort(texts, {}, [](const TextEntry& one) {
        return std::pair<std::string_view, std::string_view>(
            one.about, one.about == "chat" ? std::string_view(one.id) : "");
    });

    Vocabulary vocabulary;
    for (const Chain& chain : read_rules(all, vocabulary, findings).chains) {
        for (const Step& step : chain.steps) {
            for (const Name line : step.lines)
                texts.push_back({std::string(vocabulary.text_of(line)), std::string(vocabulary.text_of(line)),
                                 "said in a step"});
        }
    }
    NameTable topics;
    const StandingRules standing = read_standing_rules(all, topics, findings.faults);
    add_stories(standing, texts);
    add_places(standing, social.phrasebook, texts);
    for (const auto& [name, text] : social.phrasebook.words())
        texts.push_back({"words." + name, text, "joins the parts of a story"});
    add_names(ContentLayers(all, findings.faults), texts);

    std::set<std::string> ids;
    std::erase_if(texts,
                  [&](const TextEntry& one) { return one.text.empty() || !ids.insert(one.id).second; });
    return texts;
}

}  // namespace townsfolk
