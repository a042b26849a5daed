#include "line_reader.hpp"

#include <set>

#include "archive.hpp"

namespace townsfolk {
namespace {

constexpr std::string_view gossip_of = "remark_gossip:";

class LineReader {
public:
    LineReader(SocialRules& rules, Labels& labels) : rules_(rules), labels_(labels) {}

    void read(const JsonValue& file) {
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
    }

private:
    void replace(std::string_view category) {
        if (replaced_.insert(labels_.of(category)).second) rules_.lines[labels_.of(category)].clear();
    }

    void switch_off(std::string_view category) { rules_.lines.erase(labels_.of(category)); }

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
        for (const JsonValue& text : list->one_or_more()) add_line(rules_, labels_, category, text.text());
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
        line.from = *from;
        line.to = *to;
    }

    void read_line(const JsonValue& item) {
        const auto row = item.find("row");
        const JsonValue value = row ? item.at_place("row " + row->text()) : item;
        if (!value.is_object_of(
                {"id", "category", "text", "role", "faction", "hours", "when", "opinion", "mood", "row"}))
            return;
        std::string category;
        std::string text;
        value.required("category", category);
        value.required("text", text);
        replace(category);
        Line& line = add_line(rules_, labels_, category, text);
        const auto read_label = [&](std::string_view key, Label& into) {
            if (const auto name = value.find(key)) into = labels_.of(name->text());
        };
        read_label("id", line.id);
        if (value.find("id") && !ids_.insert(line.id).second)
            value.fault("the id \"" + std::string(labels_.text_of(line.id)) + "\" is already in use");
        read_label("role", line.role);
        read_label("faction", line.faction);
        read_label("when", line.state);
        if (const auto hours = value.find("hours")) read_hours(*hours, line);
        constexpr std::array<std::string_view, 3> leanings{"any", "good", "bad"};
        value.optional("opinion", line.opinion, leanings);
        value.optional("mood", line.mood, leanings);
    }

    SocialRules& rules_;
    Labels& labels_;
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
    if (category.starts_with(gossip_of))
        rules.gossip[labels.of(category.substr(gossip_of.size()))] = labels.of(category);
    const auto has = [&](std::string_view slot) { return text.find(slot) != std::string_view::npos; };
    return rules.lines[labels.of(category)].emplace_back(
        Line{.id = labels.of(id),
             .text = labels.of(text),
             .tells_story = has("{who}") || has("{what}") || has("{where}")});
}

void read_lines(const JsonValue& file, SocialRules& rules, Labels& labels) {
    LineReader(rules, labels).read(file);
}

}  // namespace townsfolk
