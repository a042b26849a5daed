#pragma once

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
    /// A line that is now said, with its slots filled. The view lasts until the step's events are gone.
    virtual std::string_view fill(SpeakerId who, SpeakerId to, std::string_view line, bool tells_story) = 0;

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
