#include "barks.hpp"

#include "text.hpp"

namespace townsfolk {

Utterance Barks::start_line(const SocialPerson& who, Utterance speech) {
    speech.duration_ms = static_cast<double>(time_to_read(speech.text));
    limits_.start_line(who, speech.duration_ms);
    return speech;
}

std::optional<Utterance> Barks::line_of(const SocialPerson& who, SpeakerId to, Label category) {
    const Line* const line = lines_.pick(who, to, category);
    if (line == nullptr) return std::nullopt;
    // Every faction's gossip is told as the one category.
    const std::string_view name = content_.labels().text_of(category);
    const std::string_view written = content_.labels().text_of(line->text);
    const bool has_slots = hooks_.relationships != nullptr && written.find('{') != std::string_view::npos;
    return start_line(
        who,
        {{who.id, public_id_of(to),
          has_slots ? hooks_.relationships->fill(speaker_of(who), to, written, line->tells_story) : written,
          content_.labels().text_of(line->id),
          name.starts_with("remark_gossip:") ? content_.labels().text_of(content_.categories().gossip)
                                             : name},
         written});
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
    return start_line(who, {{who.id, to.id, text, text, category}, text});
}

std::optional<Utterance> Barks::say_one_of(const SocialPerson& who, const SocialPerson& to, Label category) {
    if (!limits_.can_speak(who) || (category == content_.categories().any_greeting &&
                                    content_.relation(who.faction, to.faction) == Relation::hostile))
        return std::nullopt;
    return line_of(who, speaker_of(to),
                   category == content_.categories().any_greeting ? greeting_for(who, to) : category);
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
