#pragma once

#include <array>

#include "saved_social.hpp"
#include "social_rules.hpp"

namespace townsfolk {

/// The rules and lines in force, with what the host has added on top.
class SocialContent {
public:
    /// Those that the system itself asks for.
    struct Categories {
        Label any_greeting{}, friendly{}, neutral{}, zone{}, weather{}, gossip{}, news{}, heckle{}, mutter{};
        /// These are no small talk, and but for `said_once` are said however often they have been heard.
        std::array<Label, 8> urgent{};
        std::array<Label, 2> said_once{};
    };

    explicit SocialContent(double units_per_metre) : units_per_metre_(units_per_metre) {}

    /// Puts content in force, or else changes nothing.
    Status set(const Content& content);
    Status add_line(std::string_view category, std::string_view text);
    Status set_relation(std::string_view faction, std::string_view other, Relation relation);
    /// It is no part of the state.
    Status set_language(std::string_view code);
    Label label(std::string_view name) { return labels_.of(name); }

    /// Empty for the one that the content is written in.
    [[nodiscard]] const std::string& language() const { return language_; }
    [[nodiscard]] const Content& source() const { return source_; }
    [[nodiscard]] const SocialRules& rules() const { return rules_; }
    [[nodiscard]] const Labels& labels() const { return labels_; }
    [[nodiscard]] const Categories& categories() const { return categories_; }
    [[nodiscard]] double units_per_metre() const { return units_per_metre_; }
    [[nodiscard]] double greeting_distance() const { return rules_.greeting_distance; }
    [[nodiscard]] Relation relation(Label faction, Label other) const;
    [[nodiscard]] bool can_gather_in(Label state) const {
        return std::ranges::any_of(rules_.gatherings, [&](const GatheringRule& rule) {
            return std::ranges::find(rule.states, state) != rule.states.end();
        });
    }
    [[nodiscard]] bool has_relations() const { return !rules_.relations.empty(); }
    [[nodiscard]] bool has_lines(Label category) const {
        return category == categories_.any_greeting || rules_.lines.contains(category);
    }
    /// Every category, text and id that a line can have.
    void for_each_word(const auto& visit) const {
        for (const auto& [category, lines] : rules_.lines) {
            visit(labels_.text_of(category));
            for (const Line& line : lines.lines) {
                visit(labels_.text_of(line.text));
                visit(labels_.text_of(line.id));
            }
        }
    }

    void save(SavedSocial& saved) const;
    bool load(const SavedSocial& saved);
    template <class A>
    void archive(A& a) {
        a(labels_, added_lines_, added_relations_);
    }

private:
    void index_lines();

    double units_per_metre_;
    Content source_;
    SocialRules rules_;
    Labels labels_;
    Categories categories_;
    std::string language_;
    /// Categories with texts, and factions with a `Relation`.
    std::vector<std::array<Label, 2>> added_lines_;
    std::vector<std::array<Label, 3>> added_relations_;
};

}  // namespace townsfolk
