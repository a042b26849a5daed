#pragma once

#include "barks.hpp"

namespace townsfolk {

/// Greetings to those who pass, and remarks.
class SmallTalk {
public:
    /// All must outlive it.
    SmallTalk(const SocialContent& content, const SocialHooks& hooks, const SocialClock& clock,
              const SocialDice& dice, const Roster& people, SpeechLimits& limits, Barks& barks)
        : content_(content),
          hooks_(hooks),
          clock_(clock),
          dice_(dice),
          people_(people),
          limits_(limits),
          barks_(barks) {}

    void greet();
    void remark();

    template <class A>
    void archive(A& a) {
        a(quiet_terrains_);
    }

private:
    /// Whoever has greeted a player leaves it at that while the player stays near.
    void keep_greeted();
    /// False if the terrain's turn is still open.
    bool make_remark(const SocialPerson& who, Dice& roll);
    [[nodiscard]] Label subject_for(const SocialPerson& who, SpeakerId to, double roll) const;

    const SocialContent& content_;
    const SocialHooks& hooks_;
    const SocialClock& clock_;
    const SocialDice& dice_;
    const Roster& people_;
    SpeechLimits& limits_;
    Barks& barks_;

    /// By a terrain's label, until when it is quiet.
    std::vector<double> quiet_terrains_;
    /// By a terrain's label, the lowest roll of this round and whose position that is.
    std::vector<std::pair<std::uint64_t, Index>> lowest_rolls_;
};

}  // namespace townsfolk
