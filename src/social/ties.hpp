#pragma once

#include "townsfolk/social.hpp"

namespace townsfolk {

/// What a world knows of how its people stand with each other. A listener of 0 is anybody.
class Ties {
public:
    [[nodiscard]] virtual bool sees(EntityId who, EntityId other) const = 0;
    /// Above 0 for a good opinion or mood, and below for a bad one.
    [[nodiscard]] virtual double regard(EntityId who, EntityId of) const = 0;
    [[nodiscard]] virtual double mood(EntityId who) const = 0;
    /// From 1 up it follows the other, and from -1 down it interrupts.
    [[nodiscard]] virtual double leadership(EntityId who, EntityId of) const = 0;
    /// The category, if opinion or mood calls for another than the usual.
    [[nodiscard]] virtual Label greeting(EntityId who, EntityId to) const = 0;
    /// Above 0 if it has good news for the listener, below for bad, and 0 for none.
    [[nodiscard]] virtual double news_for(EntityId who, EntityId to) const = 0;
    /// A line that is now said, with its slots filled. The view lasts until the step's events are gone.
    virtual std::string_view fill(EntityId who, EntityId to, std::string_view line, bool tells_story) = 0;

protected:
    ~Ties() = default;
};

}  // namespace townsfolk
