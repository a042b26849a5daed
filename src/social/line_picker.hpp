#pragma once

#include "relationships.hpp"
#include "social_clock.hpp"
#include "social_content.hpp"

namespace townsfolk {

/// Picks a line whose conditions hold, and not the one that was said last.
class LinePicker {
public:
    /// All must outlive it.
    LinePicker(const SocialContent& content, const SocialHooks& hooks, const SocialDice& dice)
        : content_(content), hooks_(hooks), dice_(dice) {}

    void set_state(Label state, bool is_on);
    /// In seconds since midnight.
    void set_time_of_day(double seconds) { time_of_day_ = seconds; }
    /// Null if none fits.
    const Line* pick(const SocialPerson& who, SpeakerId to, Label category);

    void save(SavedSocial::Settings& saved) const;
    void load(const SavedSocial::Settings& saved);
    template <class A>
    void archive(A& a) {
        a(time_of_day_, states_, last_lines_);
    }
    template <class A>
    void archive_resume(A& a) {
        a(last_lines_);
    }

private:
    [[nodiscard]] bool fits(const Line& line, const SocialPerson& who, SpeakerId to, double news) const;

    const SocialContent& content_;
    const SocialHooks& hooks_;
    const SocialDice& dice_;

    double time_of_day_ = 12 * 3600;
    std::vector<Label> states_;
    /// By a category's label, the text said last.
    std::vector<Label> last_lines_;
};

}  // namespace townsfolk
