#pragma once

#include "places/places.hpp"
#include "rule.hpp"
#include "services/voices.hpp"
#include "services/witnesses.hpp"
#include "text.hpp"

namespace townsfolk {

/// Answers what the social system asks of standing, so that lines fit what people think and know.
class OpinionLinesRule final : public WorldRule, public Relationships {
public:
    OpinionLinesRule(const Bodies& bodies, const Players& players, const Places& places, SocialSystem& social,
                     StandingSystem& standing, const Sight& sight, Witnesses& witnesses, const Voices& voices,
                     EventQueue& events)
        : bodies_(bodies),
          players_(players),
          places_(places),
          social_(social),
          standing_(standing),
          sight_(sight),
          witnesses_(witnesses),
          voices_(voices),
          events_(events) {
        social.set_relationships(*this);
    }

    void on_content() override {
        greetings_ = {social_.label("greeting_admiring"), social_.label("greeting_friendly"),
                      social_.label("greeting_cold"), social_.label("greeting_cheery"),
                      social_.label("greeting_glum")};
    }

    [[nodiscard]] bool sees(SpeakerId who, SpeakerId other) const override {
        return sight_.is_clear(site_of(who), site_of(other));
    }

    [[nodiscard]] bool are_floors_apart(SpeakerId who, SpeakerId other) const override {
        return sight_.are_floors_apart(site_of(who), site_of(other));
    }

    [[nodiscard]] double regard(SpeakerId who, SpeakerId of) const override {
        return person(who) == no_person || person(of) == no_person
                   ? 0
                   : standing_.opinions().regard(person(who), person(of));
    }

    [[nodiscard]] double mood(SpeakerId who) const override {
        constexpr float noticeable = 0.15F;
        const float value = person(who) == no_person ? 0 : standing_.people().mood(person(who));
        return std::abs(value) < noticeable ? 0 : value;
    }

    [[nodiscard]] double leadership(SpeakerId who, SpeakerId of) const override {
        if (person(who) == no_person) return 0;
        return standing_.opinions().opinion(person(who), person(of)).leadership /
               (2 * standing_.rules().strong);
    }

    [[nodiscard]] Label greeting(SpeakerId who, SpeakerId to) const override {
        const double opinion = regard(who, to) / (0.4 * standing_.rules().strong);
        Label category{};
        if (opinion <= -1) {
            category = greetings_.cold;
        } else if (opinion >= 1) {
            const bool is_friend = standing_.opinions().opinion(person(who), person(to)).liking() > 0;
            category = is_friend ? greetings_.friendly : greetings_.admiring;
        } else if (const double feeling = mood(who); feeling != 0) {
            category = feeling > 0 ? greetings_.cheery : greetings_.glum;
        }
        return social_.content().has_lines(category) ? category : Label{};
    }

    [[nodiscard]] double news_for(SpeakerId who, SpeakerId to) const override {
        const std::optional<RememberedEvent> story = story_for(who, to);
        return !story ? 0 : story->gain + story->face < 0 ? -1 : 1;
    }

    std::string_view fill(SpeakerId who, SpeakerId to, std::string_view line, bool tells_story) override {
        const std::optional<RememberedEvent> story = tells_story ? story_for(who, to) : std::nullopt;
        std::string& text = events_.new_text();
        while (!line.empty()) {
            const auto takes = [&](std::string_view slot) {
                const bool is_next = line.starts_with(slot);
                line.remove_prefix(is_next ? slot.size() : 0);
                return is_next;
            };
            if (story && takes("{who}")) {
                story->of == person(who) ? static_cast<void>(text += "I")
                                         : standing_.people().append_called(text, story->of);
            } else if (story && takes("{what}")) {
                standing_.stories().append_deed(text, *story);
            } else if (story && takes("{where}")) {
                append_landmark(text, story->where);
            } else if (voices_.context().plan != no_index && takes("{plan}")) {
                append_spaced(text, standing_.topics()[voices_.context().plan]);
            } else {
                text += line.front();
                line.remove_prefix(1);
            }
        }
        if (story) tell(who, to, *story);
        return text;
    }

private:
    struct Greetings {
        Label admiring{}, friendly{}, cold{}, cheery{}, glum{};
    };

    [[nodiscard]] PersonIndex person(SpeakerId who) const {
        return bodies_.person_in(body_in(public_id_of(who)));
    }
    [[nodiscard]] Site site_of(SpeakerId who) const {
        return players_.exact_site(body_in(public_id_of(who)));
    }

    [[nodiscard]] std::optional<RememberedEvent> story_for(SpeakerId who, SpeakerId to) const {
        if (person(who) == no_person) return std::nullopt;
        return standing_.stories().story_for(person(who),
                                             voices_.context().repeats_old_news ? no_person : person(to));
    }

    /// Whoever stands by hears it too.
    void tell(SpeakerId who, SpeakerId to, const RememberedEvent& story) {
        constexpr float earshot = 3;
        const PersonIndex teller = person(who);
        if (person(to) != no_person) standing_.stories().tell(teller, person(to), story);
        for (const PersonIndex other : witnesses_.of(site_of(who), earshot, 8)) {
            if (other != teller) standing_.stories().tell(teller, other, story);
        }
    }

    void append_landmark(std::string& text, PlaceIndex place) const {
        const PlaceInfo* const info = places_.at(place);
        const auto& words = standing_.rules().place_words;
        const auto own = words.find(info == nullptr ? std::string_view() : info->kind);
        if (info != nullptr && !info->name.empty()) {
            text += info->name;
        } else if (own != words.end()) {
            text += own->second;
        } else if (info != nullptr) {
            append_spaced(text += "the ", info->kind);
        }
    }

    const Bodies& bodies_;
    const Players& players_;
    const Places& places_;
    SocialSystem& social_;
    StandingSystem& standing_;
    const Sight& sight_;
    Witnesses& witnesses_;
    const Voices& voices_;
    EventQueue& events_;
    Greetings greetings_;
};

}  // namespace townsfolk
