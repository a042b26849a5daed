#include "line_reader.hpp"

#include <set>

#include "archive.hpp"

namespace townsfolk {
namespace {

constexpr std::string_view gossip_of = "remark_gossip:";

std::string_view plain_category(std::string_view category) {
    return category == "remark_gossip:default" ? "remark_gossip" : category;
}

/// alife-sdk has no lines of its own, so a whole file of its data is to leave none of the built-in gossip.
bool is_alife_data(const JsonValue& file) {
    const auto remarks = file.find("remarks");
    return file.find("greetings") && file.find("campfire") && remarks && remarks->find("gossip");
}

class LineReader {
public:
    LineReader(SocialRules& rules, Labels& labels, bool is_built_in)
        : rules_(rules), labels_(labels), is_built_in_(is_built_in) {}

    void read(const JsonValue& file) {
        if (!is_built_in_ && is_alife_data(file)) rules_.lines.erase(labels_.of("remark_gossip"));
        if (const auto group = group_in(file, "greetings", "greeting_");
            group && group->is_object_of({"friendly", "neutral", "evening", "camp_sleepy"})) {
            read_list(*group, "friendly", "greeting_friendly");
            read_list(*group, "neutral", "greeting_neutral");
            read_list(*group, group->find("evening") ? "evening" : "camp_sleepy", "greeting_evening");
        }
        if (const auto group = group_in(file, "remarks", "remark_");
            group && group->is_object_of({"zone", "weather", "gossip"}))
            read_remarks(*group);
        if (const auto group = group_in(file, "campfire", "campfire_");
            group && group->is_object_of({"stories", "jokes", "reactions"}))
            read_campfire(*group);
        if (const auto group = file.find("custom")) {
            for (const auto& member : group->members()) read_list(*group, member.first, member.first);
        }
        if (const auto list = file.find("lines")) {
            for (const JsonValue& line : list->items()) read_line(line);
        }
        if (const auto list = file.find("facts")) {
            for (const JsonValue& name : list->one_or_more()) rules_.facts.push_back(name.text());
        }
        rules_.phrasebook.read(file, is_built_in_);
    }

    /// Whether the file has replaced the category of an exchange's first turn, or switched it off.
    [[nodiscard]] bool has_replaced(const JsonValue& exchange) const {
        const auto category = exchange.is_object() ? exchange.find("category") : std::nullopt;
        const std::optional<Index> label = labels_.find(category ? category->text() : "chat");
        return label && replaced_.contains(Label{*label});
    }

    /// Each turn is a category of its own, which the turn before names for its answer.
    void read_exchange(const std::string& name, const JsonValue& value) {
        if (!value.is_object_of({"turns", "category", "if", "unless", "once", "rest", "sets"})) return;
        std::string category = "chat";
        value.optional("category", category);
        const auto list = value.find("turns");
        const std::vector<JsonValue> turns = list ? list->items() : std::vector<JsonValue>();
        if (turns.empty()) return value.fault(R"(needs "turns": a list of what is said)");
        for (std::size_t turn = 0; turn < turns.size(); ++turn) {
            const std::string next = "chat:" + name + "." + std::to_string(turn + 2);
            for (int way = 1; const JsonValue& item : turns[turn].one_or_more()) {
                Line& line = read_item(item, category);
                line.id = labels_.of(name + "." + std::to_string(turn + 1) +
                                     (way == 1 ? "" : "." + std::to_string(way)));
                if (item.is_object()) read_id(item, line);
                line.is_later_turn = turn > 0;
                if (turn == 0) line.exchange = labels_.of("chat:" + name);
                if (turn == 0) read_rules(value, line);
                if (turn == 0) ask_for_later_slots(turns, line);
                if (turn + 1 < turns.size()) line.answer = labels_.of(next);
                ++way;
            }
            category = next;
        }
    }

private:
    void replace(std::string_view category) {
        if (replaced_.insert(labels_.of(category)).second) rules_.lines[labels_.of(category)] = {};
    }

    void switch_off(std::string_view category) {
        replaced_.insert(labels_.of(category));
        rules_.lines.erase(labels_.of(category));
    }

    /// Nothing if it is `false`, which switches off the categories that start with `prefix`.
    std::optional<JsonValue> group_in(const JsonValue& parent, std::string_view key,
                                      std::string_view prefix) {
        auto group = parent.find(key);
        if (!group || !group->is_false()) return group;
        std::erase_if(rules_.lines, [&](const auto& category) {
            return labels_.text_of(category.first).starts_with(prefix);
        });
        return std::nullopt;
    }

    void read_list(const JsonValue& group, std::string_view key, std::string_view category) {
        const auto list = group.find(key);
        if (!list) return;
        if (list->is_false()) return switch_off(category);
        replace(category);
        for (const JsonValue& item : list->one_or_more()) read_item(item, category);
    }

    void read_remarks(const JsonValue& group) {
        read_list(group, "zone", "remark_zone");
        read_list(group, "weather", "remark_weather");
        const auto gossip = group_in(group, "gossip", "remark_gossip");
        if (!gossip) return;
        for (const auto& member : gossip->members()) {
            read_list(*gossip, member.first,
                      member.first == "default" ? "remark_gossip" : std::string(gossip_of) + member.first);
        }
    }

    void read_campfire(const JsonValue& group) {
        read_list(group, "stories", "campfire_story");
        read_list(group, "jokes", "campfire_joke");
        const auto reactions = group.find("reactions");
        if (!reactions) return;
        if (!reactions->is_false() && !reactions->is_object_of({"laughter", "story_react", "eating"})) return;
        for (const char* kind : {"laughter", "story_react", "eating"}) {
            const std::string category = std::string("campfire_") + kind;
            reactions->is_false() ? switch_off(category) : read_list(*reactions, kind, category);
        }
    }

    static void read_hours(const JsonValue& value, Line& line) {
        const std::string text = value.text();
        const std::size_t dash = text.find('-');
        const auto time_in = [](std::string_view part) {
            const std::string time(trimmed(part));
            return parse_time_of_day(time.find(':') == std::string::npos ? time + ":00" : time);
        };
        const auto from = time_in(std::string_view(text).substr(0, dash));
        const auto to =
            dash == std::string::npos ? std::nullopt : time_in(std::string_view(text).substr(dash + 1));
        if (!from || !to) return value.fault(R"(must be like "18-23" or "06:30-09:00")");
        line.needs.from = *from;
        line.needs.to = *to;
    }

    /// So that a question is not left hanging for want of a word in its answer.
    void ask_for_later_slots(std::span<const JsonValue> turns, Line& first) {
        for (std::size_t turn = 1; turn < turns.size(); ++turn) {
            const std::vector<JsonValue> ways = turns[turn].one_or_more();
            for (const std::string_view slot : std::span(fact_slots).subspan(1)) {
                const auto has_slot = [&](const JsonValue& item) {
                    const auto text = item.is_object() ? item.find("text") : item;
                    return text && text->is_text() &&
                           text->text().find("{" + std::string(slot)) != std::string::npos;
                };
                if (!std::ranges::all_of(ways, has_slot)) continue;
                first.needs.conditions.push_back(
                    {.fact = labels_.of(std::string(turn % 2 == 0 ? "" : listener_prefix).append(slot)),
                     .values = {labels_.of("true")},
                     .counts = false});
            }
        }
    }

    void read_id(const JsonValue& value, Line& line) {
        if (const auto id = value.find("id")) line.id = labels_.of(id->text());
    }

    /// The keys that a whole exchange can have too.
    void read_rules(const JsonValue& value, Line& line) {
        std::vector<FactCondition>& conditions = line.needs.conditions;
        if (const auto wanted = value.find("if"))
            std::ranges::move(conditions_in(*wanted, labels_), std::back_inserter(conditions));
        if (const auto unwanted = value.find("unless")) {
            for (FactCondition& condition : conditions_in(*unwanted, labels_)) {
                condition.is_negated = !condition.is_negated;
                condition.counts = false;
                conditions.push_back(std::move(condition));
            }
        }
        if (const auto time = value.find("rest")) line.rest = 1000 * seconds_in(*time);
        if (const auto once = value.find("once"); once && is_yes(*once)) line.rest = Line::once_only;
        const auto facts = value.find("sets");
        for (const FactCondition& fact :
             facts ? conditions_in(*facts, labels_) : std::vector<FactCondition>()) {
            if (fact.test != FactCondition::Test::is || fact.is_negated || fact.values.size() != 1 ||
                is_built_in_fact(labels_.text_of(fact.fact)))
                return facts->fault(
                    "can only give one value to each fact, and none to those that are built in");
            line.sets.emplace_back(fact.fact, fact.values.front());
        }
    }

    /// Spreadsheets have their own words for it.
    static bool is_yes(const JsonValue& value) {
        const std::string word = lower_case(fact_value_in(value));
        const bool is_so = word == "true" || word == "yes" || word == "1" || word == "x";
        if (!is_so && word != "false" && word != "no" && word != "0") value.fault("must be true or false");
        return is_so;
    }

    /// A text, or an object that has one.
    Line& read_item(const JsonValue& value, std::string_view category) {
        std::string text;
        value.is_object() ? value.required("text", text) : value.read(text);
        Line& line = add_line(rules_, labels_, category, text);
        if (!is_built_in_) {
            line.source = count_of(rules_.sources);
            rules_.sources.push_back(value.remark({}));
        }
        if (!value.is_object() || !value.is_object_of({"id", "category", "text", "role", "faction", "hours",
                                                       "when", "opinion", "mood", "row", "if", "unless",
                                                       "once", "rest", "sets", "answer", "translations"}))
            return line;
        read_id(value, line);
        if (value.find("id") && !ids_.insert(line.id).second)
            value.fault("the id \"" + std::string(labels_.text_of(line.id)) + "\" is already in use");
        for (const char* const key : {"role", "faction"}) {
            if (const auto name = value.find(key))
                line.needs.conditions.push_back(
                    {.fact = labels_.of(key), .values = {labels_.of(name->text())}});
        }
        if (const auto state = value.find("when"))
            line.needs.conditions.push_back(
                {.fact = labels_.of(state->text()), .values = {labels_.of("true")}});
        if (const auto hours = value.find("hours")) read_hours(*hours, line);
        constexpr std::array<std::string_view, 3> leanings{"any", "good", "bad"};
        value.optional("opinion", line.needs.opinion, leanings);
        value.optional("mood", line.needs.mood, leanings);
        if (const auto answer = value.find("answer")) line.answer = labels_.of(answer->text());
        read_rules(value, line);
        if (const auto translations = value.find("translations")) {
            for (const auto& [language, forms] : translations->members())
                rules_.phrasebook.add(language, labels_.text_of(line.id), forms, is_built_in_);
        }
        return line;
    }

    void read_line(const JsonValue& item) {
        const auto row = item.find("row");
        const JsonValue value = row ? item.at_place("row " + row->text()) : item;
        if (!value.is_object()) return void(value.is_object_of({}));
        std::string category;
        value.required("category", category);
        replace(plain_category(category));
        read_item(value, category);
    }

    SocialRules& rules_;
    Labels& labels_;
    bool is_built_in_;
    std::set<Label> replaced_;
    std::set<Label> ids_;
};

}  // namespace

Line& add_line(SocialRules& rules, Labels& labels, std::string_view category, std::string_view text) {
    Hasher hasher;
    for (const char letter : text) hasher.word(static_cast<unsigned char>(letter));
    std::string id = std::string(category) + ".";
    for (unsigned shift = 32; shift > 0; shift -= 4)
        id += "0123456789abcdef"[(hasher.hash() >> (shift - 4)) & 15U];
    category = plain_category(category);
    if (category.starts_with(gossip_of))
        rules.gossip[labels.of(category.substr(gossip_of.size()))] = labels.of(category);
    Line line{.id = labels.of(id), .text = labels.of(text)};
    for_each_slot(
        text, [](std::string_view) {},
        [&](std::string_view slot, std::string_view, std::string_view) {
            line.needs.tells_story = line.needs.tells_story || std::ranges::count(story_slots, slot) > 0;
            if (std::ranges::count(fact_slots, slot) > 0)
                line.needs.conditions.push_back(
                    {.fact = labels.of(slot), .values = {labels.of("true")}, .counts = false});
        });
    return rules.lines[labels.of(category)].lines.emplace_back(std::move(line));
}

void read_lines(const ContentLayers& layers, SocialRules& rules, Labels& labels) {
    std::map<std::string, std::pair<JsonValue, bool>> exchanges;
    for (std::size_t number = 0; const JsonValue& file : layers.files()) {
        const bool is_built_in = number++ < layers.built_in_count();
        LineReader reader(rules, labels, is_built_in);
        reader.read(file);
        std::erase_if(exchanges,
                      [&](const auto& exchange) { return reader.has_replaced(exchange.second.first); });
        const auto section = file.find("exchanges");
        if (!section) continue;
        for (const auto& [name, value] : section->members()) {
            exchanges.erase(name);
            if (!value.is_false()) exchanges.try_emplace(name, value, is_built_in);
        }
    }
    for (const auto& [name, exchange] : exchanges)
        LineReader(rules, labels, exchange.second).read_exchange(name, exchange.first);
    for (auto& category : rules.lines) category.second.index(labels);
}

}  // namespace townsfolk
