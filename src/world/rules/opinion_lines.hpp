#pragma once

#include "rule.hpp"
#include "services/attention.hpp"
#include "services/troubles.hpp"
#include "services/voices.hpp"
#include "services/witnesses.hpp"
#include "talk/slot_filler.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace townsfolk {

/// Answers what the social system asks of the other systems, so that lines fit what people are, think and
/// know.
class OpinionLinesRule final : public WorldRule, public Relationships {
public:
    OpinionLinesRule(const Bodies& bodies, const Players& players, const Movement& movement,
                     const NeedsSystem& needs, SocialSystem& social, StandingSystem& standing,
                     const Sight& sight, Witnesses& witnesses, const SocialProfiles& profiles,
                     const Voices& voices, const Attention& attention, const LineFacts& facts,
                     SlotFiller& slots, const Troubles& troubles, EventQueue& events)
        : bodies_(bodies),
          players_(players),
          movement_(movement),
          needs_(needs),
          social_(social),
          standing_(standing),
          sight_(sight),
          witnesses_(witnesses),
          profiles_(profiles),
          voices_(voices),
          attention_(attention),
          facts_(facts),
          slots_(slots),
          troubles_(troubles),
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
        if (opinion <= -1 || bears_grudge(person(who), person(to))) {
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

    std::string_view fill(SpeakerId who, SpeakerId to, std::string_view line,
                          std::string_view language) override {
        std::string& text = events_.new_text();
        slots_.append(
            text, line,
            {person(who), body(who), body(to), story_for(who, to), voices_.context().plan, language});
        return text;
    }
    /// Whoever stands by hears it too.
    void tell_story(SpeakerId who, SpeakerId to) override {
        constexpr float earshot = 3;
        const std::optional<RememberedEvent> story = story_for(who, to);
        if (!story) return;
        const PersonIndex teller = person(who);
        if (person(to) != no_person) standing_.stories().tell(teller, person(to), *story);
        for (const PersonIndex other : witnesses_.of(site_of(who), earshot, 8)) {
            if (other != teller) standing_.stories().tell(teller, other, *story);
        }
    }

    [[nodiscard]] FactValue fact(SpeakerId who, SpeakerId to, std::string_view name) const override {
        if (name != "story" && name != "gravity") return facts_.value(body(who), body(to), name);
        const std::optional<RememberedEvent> story = story_for(who, to);
        if (name == "gravity")
            return {.number = !story || !story->is(RememberedEvent::wrong) ? 0 : gravity_of(story->topic)};
        // As the listener would remember it, so it has been told once more.
        return {!story                                                 ? ""
                : story->of == person(who) || story->by == person(who) ? "own"
                : story->retellings == 1                               ? "seen"
                                                                       : "heard"};
    }
    [[nodiscard]] std::array<const Facts::Values*, 3> set_facts(SpeakerId who, SpeakerId to) const override {
        return facts_.set_facts(body(who), body(to));
    }
    [[nodiscard]] bool is_townsperson(SpeakerId who) const override {
        return facts_.is_townsperson(body(who));
    }
    [[nodiscard]] bool may_chat(SpeakerId who, bool is_news) const override {
        const BodyIndex own = body(who);
        const std::optional<RememberedEvent> story = is_news ? story_for(who, no_speaker) : std::nullopt;
        const bool is_grave = story && story->is(RememberedEvent::wrong);
        return (attention_.of(own) == Attention::Kind::none || voices_.context().conversation != 0) &&
               (is_grave || (!needs_.minds().is_afraid(own) && !troubles_.is_grim(site_of(who)))) &&
               (!facts_.is_townsperson(own) || !profiles_.is_asleep(own));
    }
    [[nodiscard]] SpeakerId listener_for(SpeakerId who) const override {
        constexpr float beside = 2.5F;
        const Site here = site_of(who);
        SpeakerId found = no_speaker;
        movement_.for_each_near(here, beside, [&](BodyIndex other) {
            if (other != body(who) && sight_.are_within(here, movement_.site_of(other), beside) &&
                is_alive_outdoors(needs_.mind(other)) && facts_.are_acquainted(body(who), other))
                found = speaker_for(other);
        });
        return found;
    }

    /// How it would greet each player, where that is not the usual way.
    [[nodiscard]] std::string explain(BodyIndex who) const override {
        std::string text;
        for (const Player& player : players_.all()) {
            const PersonIndex own = bodies_[who].person;
            const PersonIndex other = bodies_[player.who].person;
            const Label category = own == no_person || own == other
                                       ? Label{}
                                       : greeting(speaker_for(who), speaker_for(player.who));
            if (category == Label{}) continue;
            const bool is_mood = category == greetings_.cheery || category == greetings_.glum;
            text += headed_line(
                "Greets",
                bodies_.name_of(player.who) + " with " +
                    std::string(social_.content().labels().text_of(category)) +
                    (is_mood ? ", by its mood of " + to_text(standing_.people().mood(own))
                             : ", by a regard of " + to_text(standing_.opinions().regard(own, other))));
            for (const RememberedEvent& event : standing_.opinions().memory_of(own).events()) {
                if (!is_mood && event.by == other && !event.is(RememberedEvent::wrong))
                    text += headed_line("", to_text(event.gain + event.face) + " of it since " +
                                                standing_.stories().sentence_of(event));
            }
        }
        return text;
    }

private:
    struct Greetings {
        Label admiring{}, friendly{}, cold{}, cheery{}, glum{};
    };

    /// No good that the other does to third parties makes up for it.
    [[nodiscard]] bool bears_grudge(PersonIndex who, PersonIndex other) const {
        return who != no_person && other != no_person &&
               (standing_.opinions().blames(who, other) ||
                standing_.opinions().opinion(who, other).liking() < -standing_.rules().strong);
    }
    /// Hearsay weighs less with the listener, but a killing is still spoken of as one.
    [[nodiscard]] float gravity_of(Index topic) const {
        const Deed* const deed = standing_.rules().deed_of(topic);
        return deed == nullptr ? 0 : deed->gravity;
    }
    static BodyIndex body(SpeakerId who) { return body_in(public_id_of(who)); }
    [[nodiscard]] SpeakerId speaker_for(BodyIndex who) const {
        return SpeakerId{entity_of(bodies_.id_of(who))};
    }
    [[nodiscard]] PersonIndex person(SpeakerId who) const { return bodies_.person_in(body(who)); }
    [[nodiscard]] Site site_of(SpeakerId who) const { return players_.exact_site(body(who)); }

    [[nodiscard]] std::optional<RememberedEvent> story_for(SpeakerId who, SpeakerId to) const {
        if (person(who) == no_person) return std::nullopt;
        return standing_.stories().story_for(person(who), person(to));
    }

    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    SocialSystem& social_;
    StandingSystem& standing_;
    const Sight& sight_;
    Witnesses& witnesses_;
    const SocialProfiles& profiles_;
    const Voices& voices_;
    const Attention& attention_;
    const LineFacts& facts_;
    SlotFiller& slots_;
    const Troubles& troubles_;
    EventQueue& events_;
    Greetings greetings_;
};

}  // namespace townsfolk
