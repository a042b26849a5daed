#include "social_content.hpp"

namespace townsfolk {

Status SocialContent::set(const Content& content) {
    std::vector<Error> faults;
    Labels trial = labels_;
    read_social_rules(content, units_per_metre_, trial, faults);
    if (!faults.empty()) return faults.front();
    rules_ = read_social_rules(content, units_per_metre_, labels_, faults);
    source_ = content;
    for (const auto& [category, text] : added_lines_)
        townsfolk::add_line(rules_, labels_, labels_.text_of(category), labels_.text_of(text));
    if (!added_lines_.empty()) index_lines();
    for (const auto& [faction, other, kind] : added_relations_)
        rules_.relations[{faction, other}] = static_cast<Relation>(kind);
    categories_.any_greeting = label("greeting");
    categories_.friendly = label("greeting_friendly");
    categories_.neutral = label("greeting_neutral");
    categories_.zone = label("remark_zone");
    categories_.weather = label("remark_weather");
    categories_.gossip = label("remark_gossip");
    categories_.news = label("gossip");
    categories_.heckle = label("heckle");
    categories_.mutter = label("mutter");
    categories_.urgent = {label("call_for_help"), label("raise_alarm"), label("help"),
                          label("warning"),       label("bumped"),      label("found_body"),
                          label("make_report"),   label("plead")};
    categories_.said_once = {label("warning"), label("found_body")};
    return {};
}

Status SocialContent::add_line(std::string_view category, std::string_view text) {
    if (category.empty() || text.empty())
        return Error{.place = text.empty() ? "text" : "category", .cause = "is empty"};
    added_lines_.push_back({label(category), label(text)});
    townsfolk::add_line(rules_, labels_, category, text);
    index_lines();
    return {};
}

void SocialContent::index_lines() {
    for (auto& category : rules_.lines) {
        if (!category.second.is_indexed()) category.second.index(labels_);
    }
}

Status SocialContent::set_language(std::string_view code) {
    const std::string plain = lower_case(code);
    const bool is_known = rules_.phrasebook.languages().contains(plain);
    if (is_known || plain.empty() || plain == "en") {
        language_ = is_known ? plain : "";
        return {};
    }
    std::vector<std::string_view> known{"en"};
    for (const auto& language : rules_.phrasebook.languages()) {
        if (!language.first.empty() && language.first != "en") known.emplace_back(language.first);
    }
    return Error{.place = "language", .cause = unknown_name("language", code, known)};
}

Status SocialContent::set_relation(std::string_view faction, std::string_view other, Relation relation) {
    if (relation > Relation::hostile)
        return Error{.place = "relation", .cause = "is none of Relation's values"};
    const Label first = label(faction);
    const Label second = label(other);
    const std::pair<Label, Label> both = std::minmax(first, second);
    std::erase_if(added_relations_,
                  [&](const std::array<Label, 3>& old) { return std::pair(old[0], old[1]) == both; });
    added_relations_.push_back({both.first, both.second, static_cast<Label>(relation)});
    rules_.relations[both] = relation;
    return {};
}

Relation SocialContent::relation(Label faction, Label other) const {
    if (const auto set = rules_.relations.find(std::minmax(faction, other)); set != rules_.relations.end())
        return set->second;
    return faction == other && faction != Label{} ? Relation::allied : Relation::neutral;
}

}  // namespace townsfolk
