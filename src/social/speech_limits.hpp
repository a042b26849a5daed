#pragma once

#include <array>

#include "id_index.hpp"
#include "roster.hpp"
#include "saved_social.hpp"
#include "social_clock.hpp"

namespace townsfolk {

/// When each may speak again. Nobody has two lines up at once, and no player hears a babble.
class SpeechLimits {
public:
    /// Only those who have spoken lately have one.
    struct Cooldowns {
        SpeakerId id{};
        double busy_until = 0;
        double greets_from = 0;
        double remarks_from = 0;
        Index hint = 0;

        template <class A>
        void archive(A& a) {
            a(id, busy_until, greets_from, remarks_from);
        }
    };

    /// Both must outlive it.
    SpeechLimits(const SocialClock& clock, Roster& people) : clock_(clock), people_(people) {}

    void reserve(std::size_t people);
    [[nodiscard]] std::size_t capacity() const { return cooldowns_.capacity(); }
    /// Forgets everybody's cooldowns.
    void clear();

    /// Each update begins with one of these two, and then `silence_the_dead` and `forget_the_rested`.
    void find_targets();
    void track_earshots();
    void silence_the_dead();
    void forget_the_rested();
    /// Positions in the roster, as of `find_targets`.
    [[nodiscard]] std::span<const Index> targets() const { return targets_; }
    /// Since `clear_silenced`.
    [[nodiscard]] std::span<const EntityId> silenced() const { return silenced_; }
    void clear_silenced() { silenced_.clear(); }

    [[nodiscard]] bool can_speak(const SocialPerson& who) const;
    /// With a few metres to spare, since both may be on the move.
    [[nodiscard]] bool is_overheard(const SocialPerson& who) const;
    void start_line(const SocialPerson& who, double duration_ms);
    /// False if it had none up.
    bool end_line(SpeakerId who) { return std::exchange(edit_cooldowns(who).busy_until, 0) > clock_.now; }
    /// False if it has greeted lately. Either way it does not for so many milliseconds from now.
    bool take_greeting(SpeakerId who, double cooldown);
    [[nodiscard]] const Cooldowns& cooldowns_of(SpeakerId id) const;
    Cooldowns& edit_cooldowns(SpeakerId id);

    void save(SavedSocial& saved) const;
    void load(const SavedSocial& saved);
    template <class A>
    void archive(A& a) {
        a(cooldowns_, earshots_);
    }
    template <class A>
    void archive_resume(A& a) {
        a(earshots_);
    }

private:
    struct Earshot {
        SpeakerId id{};
        Point at;
        int layer = 0;
        /// When the last three lines in it started, oldest first.
        std::array<double, 3> starts{-1e9, -1e9, -1e9};
        Index hint = 0;

        template <class A>
        void archive(A& a) {
            a(id, at, layer, starts, hint);
        }
    };

    void index_cooldowns();

    const SocialClock& clock_;
    Roster& people_;

    std::vector<Cooldowns> cooldowns_;
    IdIndex index_;
    std::vector<Earshot> earshots_;
    std::vector<Index> targets_;
    std::vector<EntityId> silenced_;
};

}  // namespace townsfolk
