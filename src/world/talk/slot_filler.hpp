#pragma once

#include "line_facts.hpp"

namespace townsfolk {

/// Fills the slots of a line, in a language. Every word that it adds is content.
class SlotFiller {
public:
    SlotFiller(const Bodies& bodies, const Places& places, const StandingSystem& standing,
               const SocialSystem& social, const LineFacts& facts)
        : bodies_(bodies), places_(places), standing_(standing), social_(social), facts_(facts) {
        id_.reserve(128);
        name_.reserve(128);
    }

    struct Context {
        PersonIndex speaker;
        /// For the slots that tell of its own life, which need its body.
        BodyIndex body{};
        BodyIndex listener{};
        std::optional<RememberedEvent> story{};
        /// The topic for `{plan}`.
        Index plan = no_index;
        std::string_view language{};
    };
    void append(std::string& text, std::string_view line, const Context& context);
    /// Its story as a sentence.
    void append_story(std::string& text, const Context& context) {
        append(text, word("story", {}, context), context);
    }
    void append_name(std::string& text, PersonIndex who, bool is_whole, std::string_view form,
                     const Context& context);
    void append_place(std::string& text, PlaceIndex place, std::string_view form, const Context& context);

private:
    /// False for one that it has nothing for.
    bool append_slot(std::string& text, std::string_view slot, std::string_view form, const Context& context);
    void append_plan(std::string& text, Index topic, std::string_view form, const Context& context);
    void append_deed(std::string& text, std::string_view form, const Context& context);
    /// True if its words have a place for whoever caused it.
    bool append_wording(std::string& text, std::string_view form, const Context& context);
    /// The text whose id is these parts put together.
    std::string_view text_for(std::initializer_list<std::string_view> id, std::string_view form,
                              std::string_view written, const Context& context);
    std::string_view word(std::string_view name, std::string_view form, const Context& context);

    const Bodies& bodies_;
    const Places& places_;
    const StandingSystem& standing_;
    const SocialSystem& social_;
    const LineFacts& facts_;
    // Only within a call.
    std::string id_;
    std::string name_;
};

}  // namespace townsfolk
