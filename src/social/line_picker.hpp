#pragma once

#include "relationships.hpp"
#include "social_clock.hpp"
#include "social_content.hpp"

namespace townsfolk {

/// Picks a line among those whose conditions hold: one with the most, and not the one that was said last.
class LinePicker {
public:
    /// All must outlive it.
    LinePicker(const SocialContent& content, const SocialHooks& hooks, const SocialDice& dice)
        : content_(content), hooks_(hooks), dice_(dice) {
        facts_.reserve(64);
        candidates_.reserve(256);
        verdicts_.reserve(256);
    }

    void set_state(Label state, bool is_on);
    /// In seconds since midnight.
    void set_time_of_day(double seconds) { time_of_day_ = seconds; }
    /// Whether a player would hear it, and whether it is then not to be one that has been heard lately.
    enum class Hearing : std::uint8_t { unheard, heard, heard_fresh };
    /// Null if none fits. Otherwise it counts as said.
    const Line* pick(const SocialPerson& who, SpeakerId to, Label category, Hearing hearing);

    void save(SavedSocial& saved) const;
    void load(const SavedSocial& saved);
    template <class A>
    void archive(A& a) {
        a(time_of_day_, states_, last_lines_, said_, heard_until_);
    }
    template <class A>
    void archive_resume(A& a) {
        a(last_lines_, heard_until_);
    }

private:
    struct Query {
        const SocialPerson& who;
        SpeakerId to;
        Hearing hearing;
        /// As `Relationships::news_for`.
        double news = 0;
    };
    /// Only of the lines that rest.
    struct Said {
        Label id{};
        double at = 0;

        void archive(auto& a) { a(id, at); }
    };

    FactValue fact(const Query& query, Label name);
    bool holds(const Query& query, const LineSet& set, const LineSet::Group& group);
    void list_candidates(const Query& query, const LineSet& set);
    void list_by_set_facts(const Query& query, const LineSet& set);
    void list_under(const LineSet& set, Label fact, const FactValue& value);
    [[nodiscard]] bool is_ready(const Query& query, const Line& line) const;
    void note_said(const Line& line, Hearing hearing);

    const SocialContent& content_;
    const SocialHooks& hooks_;
    const SocialDice& dice_;

    double time_of_day_ = 12 * 3600;
    std::vector<Label> states_;
    /// By a category's label, the text said last.
    std::vector<Label> last_lines_;
    /// In order of id.
    std::vector<Said> said_;
    /// By a text's label.
    std::vector<double> heard_until_;

    // Only within `pick`.
    std::vector<std::pair<Label, FactValue>> facts_;
    std::vector<Index> candidates_;
    /// By a condition of the set: twice the number of the pick that last tried it, plus 1 if it held.
    std::vector<std::uint64_t> verdicts_;
    std::uint64_t picks_ = 0;
    std::string name_;
};

}  // namespace townsfolk
