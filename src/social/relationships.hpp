#pragma once

#include "conditions.hpp"
#include "facts.hpp"
#include "speaker_id.hpp"

namespace townsfolk {

/// What a world knows of how its people stand with each other. A listener of `no_speaker` is anybody.
class Relationships {
public:
    [[nodiscard]] virtual bool sees(SpeakerId who, SpeakerId other) const = 0;
    [[nodiscard]] virtual bool are_floors_apart(SpeakerId who, SpeakerId other) const = 0;
    /// Above 0 for a good opinion or mood, and below for a bad one.
    [[nodiscard]] virtual double regard(SpeakerId who, SpeakerId of) const = 0;
    [[nodiscard]] virtual double mood(SpeakerId who) const = 0;
    /// From 1 up it follows the other, and from -1 down it interrupts.
    [[nodiscard]] virtual double leadership(SpeakerId who, SpeakerId of) const = 0;
    /// The category, if opinion or mood calls for another than the usual.
    [[nodiscard]] virtual Label greeting(SpeakerId who, SpeakerId to) const = 0;
    /// Above 0 if it has good news for the listener, below for bad, and 0 for none.
    [[nodiscard]] virtual double news_for(SpeakerId who, SpeakerId to) const = 0;
    /// A line with its slots filled in a language. The view lasts until the step's events are gone.
    virtual std::string_view fill(SpeakerId who, SpeakerId to, std::string_view line,
                                  std::string_view language) = 0;
    /// A line that holds a story is now said.
    virtual void tell_story(SpeakerId who, SpeakerId to) = 0;

    [[nodiscard]] virtual FactValue fact(SpeakerId who, SpeakerId to, std::string_view name) const = 0;
    /// Those that have been set for the world, the speaker and the listener. Any may be null.
    [[nodiscard]] virtual std::array<const Facts::Values*, 3> set_facts(SpeakerId who,
                                                                        SpeakerId to) const = 0;
    /// It lives in the town or visits it.
    [[nodiscard]] virtual bool is_townsperson(SpeakerId who) const = 0;
    /// It is not afraid, asleep or taken up with someone. News of a wrong is told in spite of fear.
    [[nodiscard]] virtual bool may_chat(SpeakerId who, bool is_news) const = 0;
    /// Someone beside it who would listen to a remark, or `no_speaker`.
    [[nodiscard]] virtual SpeakerId listener_for(SpeakerId who) const = 0;

protected:
    ~Relationships() = default;
};

/// Whom the social system asks what it does not know.
struct SocialHooks {
    SocialCallbacks callbacks;
    /// Null if it is used alone.
    Relationships* relationships = nullptr;
};

}  // namespace townsfolk
