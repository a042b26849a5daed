#include "barks.hpp"

#include "text.hpp"

namespace townsfolk {

/// How long it is up goes by the line as it is written, so that the language has no effect on what happens.
Utterance Barks::start_line(const SocialPerson& who, SpeakerId to, Utterance speech) {
    Relationships* const world = speech.line == nullptr ? nullptr : hooks_.relationships;
    const auto filled = [&](std::string_view text, std::string_view language) {
        return world != nullptr && text.find('{') != std::string_view::npos
                   ? world->fill(speaker_of(who), to, text, language)
                   : text;
    };
    speech.text = filled(speech.written, {});
    speech.duration_ms = static_cast<double>(time_to_read(speech.text));
    if (const std::string& language = content_.language(); !language.empty())
        speech.text =
            filled(content_.rules().phrasebook.text(language, speech.line_id, {}, speech.written), language);
    if (world != nullptr && speech.line->needs.tells_story) world->tell_story(speaker_of(who), to);
    limits_.start_line(who, speech.duration_ms);
    return speech;
}

bool Barks::talks_as_townsperson(const SocialPerson& who) const {
    return content_.rules().everybody_talks ||
           (hooks_.relationships != nullptr && hooks_.relationships->is_townsperson(speaker_of(who)));
}

std::optional<Utterance> Barks::line_of(const SocialPerson& who, SpeakerId to, Label category) {
    using enum LinePicker::Hearing;
    const bool is_urgent = std::ranges::count(content_.categories().urgent, category) > 0;
    if (!is_urgent && hooks_.relationships != nullptr &&
        !hooks_.relationships->may_chat(speaker_of(who), category == content_.categories().news))
        return std::nullopt;
    const bool may_repeat = is_urgent && std::ranges::count(content_.categories().said_once, category) == 0;
    const Line* const line = lines_.pick(who, to, category,
                                         !limits_.is_overheard(who)                 ? unheard
                                         : !may_repeat && talks_as_townsperson(who) ? heard_fresh
                                                                                    : heard);
    if (line == nullptr) return std::nullopt;
    // Every faction's gossip is told as the one category, and so is every turn of an exchange.
    std::string_view name = content_.labels().text_of(category);
    if (name.starts_with("remark_gossip:") || name.starts_with("chat:"))
        name = name.substr(0, name.find(':'));
    return start_line(who, to,
                      {{who.id, public_id_of(to), {}, content_.labels().text_of(line->id), name},
                       content_.labels().text_of(line->text),
                       line});
}

Spoken Barks::speak(const SocialPerson& who, SpeakerId to, Label category) {
    if (!limits_.can_speak(who)) return Spoken::blocked;
    const std::optional<Utterance> speech = line_of(who, to, category);
    if (speech) speech_.push_back(*speech);
    return speech ? Spoken::said : Spoken::nothing_to_say;
}

std::optional<Utterance> Barks::say(const SocialPerson& who, const SocialPerson& to,
                                    std::string_view category, std::string_view text) {
    if (!limits_.can_speak(who)) return std::nullopt;
    return start_line(who, speaker_of(to), {{who.id, to.id, text, text, category}, text});
}

std::optional<Utterance> Barks::say_one_of(const SocialPerson& who, const SocialPerson& to, Label category) {
    if (!limits_.can_speak(who) || (category == content_.categories().any_greeting &&
                                    content_.relation(who.faction, to.faction) == Relation::hostile))
        return std::nullopt;
    if (category != content_.categories().any_greeting) return line_of(who, speaker_of(to), category);
    if (to.is_target && talks_as_townsperson(who) &&
        !limits_.take_greeting(speaker_of(who), content_.rules().greeting_cooldown))
        return std::nullopt;
    return line_of(who, speaker_of(to), greeting_for(who, to));
}

Label Barks::greeting_for(const SocialPerson& who, const SocialPerson& to) const {
    if (const Label tinted = hooks_.relationships == nullptr
                                 ? Label{}
                                 : hooks_.relationships->greeting(speaker_of(who), speaker_of(to));
        tinted != Label{})
        return tinted;
    if (const auto own = content_.rules().greeting_of_state.find(who.state);
        own != content_.rules().greeting_of_state.end())
        return own->second;
    return content_.relation(who.faction, to.faction) == Relation::allied ? content_.categories().friendly
                                                                          : content_.categories().neutral;
}

}  // namespace townsfolk
