#pragma once

#include "json_writer.hpp"
#include "search_hints.hpp"
#include "slot_filler.hpp"

namespace townsfolk {

/// Writes all that a person knows as JSON. Every word in it that a player may read is content, in the
/// language in force.
class Knowledge {
public:
    Knowledge(const Clock& clock, const People& people, const Places& places, const LivesSystem& lives,
              const StandingSystem& standing, const SocialSystem& social, const LineFacts& facts,
              SlotFiller& slots, const SearchHints& hints)
        : clock_(clock),
          people_(people),
          places_(places),
          lives_(lives),
          standing_(standing),
          social_(social),
          facts_(facts),
          slots_(slots),
          hints_(hints) {}

    std::string of(PersonIndex who);

private:
    void write_self(JsonWriter& json, PersonIndex who);
    void write_day(JsonWriter& json, PersonIndex who);
    void write_acquaintance(JsonWriter& json, PersonIndex who, const Acquaintance& known);
    void write_search(JsonWriter& json, PersonIndex who, PersonIndex other);
    void write_story(JsonWriter& json, PersonIndex who, RememberedEvent event);
    /// These two write null for none.
    void write_person(JsonWriter& json, std::string_view key, PersonIndex who);
    void write_place(JsonWriter& json, std::string_view key, PlaceIndex place);
    void write_name(JsonWriter& json, PersonIndex who);
    SlotFiller::Context context_of(PersonIndex who) const {
        return {.speaker = who, .language = social_.content().language()};
    }

    const Clock& clock_;
    const People& people_;
    const Places& places_;
    const LivesSystem& lives_;
    const StandingSystem& standing_;
    const SocialSystem& social_;
    const LineFacts& facts_;
    SlotFiller& slots_;
    const SearchHints& hints_;
};

}  // namespace townsfolk
