#pragma once

#include "listener.hpp"
#include "output/event_queue.hpp"
#include "social_profiles.hpp"

namespace townsfolk {

/// In metres.
inline constexpr float talking_range = 4;

/// What the slots of a line may be filled with, beyond what speaker and listener know.
struct LineContext {
    /// The topic for `{plan}`.
    Index plan = no_index;
    /// The one that it is a turn in, or 0.
    std::uint32_t conversation = 0;
};

/// Has people say lines, and tells the host and the rules of each. A listener may be `no_body`.
class Voices {
public:
    Voices(NeedsSystem& needs, const StreetRules& street, SocialSystem& social,
           const SocialProfiles& profiles, EventQueue& events, const Listeners& listeners)
        : needs_(needs),
          street_(street),
          social_(social),
          profiles_(profiles),
          events_(events),
          listeners_(listeners) {}

    /// After lines have been added, so that speaking does not allocate.
    void name_lines() {
        social_.content().for_each_word([&](std::string_view text) { needs_.word(text); });
    }

    [[nodiscard]] bool can_say(BodyIndex who) const;
    /// A line of the category, if the person is free to say one.
    bool say(BodyIndex who, BodyIndex to, Label category, LineContext context = {});
    /// Takes down the line that it has up, if any.
    void cut_short(BodyIndex who);
    /// The line of a `say` step. Returns for how long it is up, or 0 if it cannot be said now.
    Millis say_step(BodyIndex who, BodyIndex to, const Step& step, Name line);
    /// For a line that the social system has started by itself.
    void report(const Utterance& speech);
    /// The line that has just been said turns out to open a conversation.
    void number_last_line(std::uint32_t conversation) {
        events_.pending().speech.back().conversation = conversation;
    }
    /// Of the line that is being said.
    [[nodiscard]] const LineContext& context() const { return context_; }

private:
    [[nodiscard]] SocialPerson listener(BodyIndex to) const {
        return to == no_body ? SocialPerson{} : profiles_.of(to);
    }

    NeedsSystem& needs_;
    const StreetRules& street_;
    SocialSystem& social_;
    const SocialProfiles& profiles_;
    EventQueue& events_;
    const Listeners& listeners_;
    LineContext context_;
};

}  // namespace townsfolk
