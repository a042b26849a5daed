#pragma once

#include <map>
#include <vector>

#include "conditions.hpp"

namespace townsfolk {

/// All text is held as labels.
struct Line {
    enum class Opinion : std::uint8_t { any, good, bad };

    /// What must be so for it to be said.
    struct Needs {
        std::vector<FactCondition> conditions{};
        /// Seconds since midnight; always, if they are equal.
        double from = 0;
        double to = 0;
        Opinion opinion = Opinion::any;
        Opinion mood = Opinion::any;
        /// It has a slot for who did what, or where.
        bool tells_story = false;

        /// Of those that hold, the lines of the highest rank are said.
        [[nodiscard]] int rank() const;
        friend auto operator<=>(const Needs&, const Needs&) = default;
    };

    Label id{};
    Label text{};
    Needs needs{};
    /// In milliseconds, for anybody; `once_only` is for good.
    double rest = 0;
    /// Facts, with their values.
    std::vector<std::pair<Label, Label>> sets{};
    /// The category that the listener answers from.
    Label answer{};
    /// It goes on with an exchange, and so is said even if its words have been heard lately.
    bool is_later_turn = false;
    /// For a first turn, the name of its exchange, under which all ways of opening it rest together.
    Label exchange{};
    /// Among `SocialRules::sources`, for a line of the host's.
    Index source = no_index;

    [[nodiscard]] Label rests_as() const { return exchange != Label{} ? exchange : id; }
    [[nodiscard]] Label heard_as() const { return exchange != Label{} ? exchange : text; }
    static constexpr double once_only = 1e18;
};

/// The lines of one category. Those with the same conditions form a group, and a group is listed under one
/// value that it needs, so that choosing looks only at the few that may hold.
class LineSet {
public:
    struct Group {
        int rank = 0;
        std::vector<Index> lines{};
        /// Among `LineSet::conditions`.
        std::vector<Index> conditions{};
    };

    /// After `lines` has changed.
    void index(const Labels& labels);
    [[nodiscard]] bool is_indexed() const { return indexed_ == lines.size(); }

    /// The highest rank is first.
    [[nodiscard]] std::span<const Group> groups() const { return groups_; }
    /// Each that any line has, once.
    [[nodiscard]] std::span<const FactCondition> conditions() const { return conditions_; }
    /// These two give numbers among those.
    [[nodiscard]] std::span<const Index> unlisted() const { return unlisted_; }
    [[nodiscard]] std::span<const Index> listed_under(Label fact, Label value) const;
    /// The facts to ask for. If `has_many_facts`, groups are also listed under any that is set.
    [[nodiscard]] std::span<const Label> facts() const { return facts_; }
    [[nodiscard]] bool has_many_facts() const { return has_many_facts_; }
    [[nodiscard]] bool tells_stories() const { return tells_stories_; }

    std::vector<Line> lines;

private:
    void number_conditions();

    std::vector<Group> groups_;
    std::vector<FactCondition> conditions_;
    std::vector<Index> unlisted_;
    std::map<std::pair<Label, Label>, std::vector<Index>> listed_;
    std::vector<Label> facts_;
    std::size_t indexed_ = 0;
    bool has_many_facts_ = false;
    bool tells_stories_ = false;
};

/// Calls `on_words` with each stretch of plain text, and `on_slot` with the name, the form and the whole of
/// each
/// `{name}` or `{name.form}`.
void for_each_slot(std::string_view text, const auto& on_words, const auto& on_slot) {
    while (!text.empty()) {
        const std::size_t end = text.find('}');
        const std::size_t start = text.rfind('{', end);
        if (end == std::string_view::npos) return on_words(text);
        on_words(text.substr(0, start == std::string_view::npos ? end + 1 : start));
        if (start != std::string_view::npos) {
            const std::string_view slot = text.substr(start + 1, end - start - 1);
            const std::size_t dot = std::min(slot.find('.'), slot.size());
            on_slot(slot.substr(0, dot), slot.substr(std::min(dot + 1, slot.size())),
                    text.substr(start, end - start + 1));
        }
        text.remove_prefix(end + 1);
    }
}

inline constexpr std::array<std::string_view, 3> story_slots{"who", "what", "where"};
/// A line with one of these is said only if the fact of that name is set.
inline constexpr std::array<std::string_view, 5> fact_slots{"listener", "going", "work", "partner", "child"};

}  // namespace townsfolk
