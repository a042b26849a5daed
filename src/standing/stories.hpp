#pragma once

#include "opinions.hpp"
#include "standing_stage.hpp"

namespace townsfolk {

/// Gossip: what is worth telling, what a listener makes of it, and how it is worded.
class Stories {
public:
    /// All must outlive it.
    Stories(const StandingContent& content, const StandingClock& clock, const StandingPeople& people,
            Opinions& opinions, StandingStage& stage)
        : content_(content), clock_(clock), people_(people), opinions_(opinions), stage_(stage) {}

    /// The best that the listener has not heard, as the listener would remember it. `no_person` has heard
    /// none.
    [[nodiscard]] std::optional<RememberedEvent> story_for(PersonIndex teller, PersonIndex listener) const;
    /// As a listener would remember it.
    [[nodiscard]] RememberedEvent retold(PersonIndex teller, RememberedEvent story) const;
    void tell(PersonIndex teller, PersonIndex listener, const RememberedEvent& story);
    void swap_stories(PersonIndex who, PersonIndex other);
    /// How much it is worth telling now, against `newsworthy`.
    [[nodiscard]] float worth_of(const RememberedEvent& event) const;
    void append_deed(std::string& text, const RememberedEvent& event) const;
    [[nodiscard]] std::string sentence_of(const RememberedEvent& event) const;

private:
    [[nodiscard]] bool knows_worse(PersonIndex who, const RememberedEvent& story) const;
    [[nodiscard]] bool would_hear(PersonIndex listener, const RememberedEvent& story, float worth) const;

    const StandingContent& content_;
    const StandingClock& clock_;
    const StandingPeople& people_;
    Opinions& opinions_;
    StandingStage& stage_;
};

}  // namespace townsfolk
