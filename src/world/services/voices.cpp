#include "voices.hpp"

namespace townsfolk {

bool Voices::can_say(BodyIndex who) const {
    const Mind& mind = needs_.mind(who);
    return street_.roles[mind.role].speaks && !mind.is_passive && !mind.is_inside &&
           social_.limits().can_speak(profiles_.of(who));
}

bool Voices::say(BodyIndex who, BodyIndex to, Label category, LineContext context) {
    if (!can_say(who)) return false;
    context_ = context;
    const auto speech = social_.barks().say_one_of(profiles_.of(who), listener(to), category);
    if (speech) report(*speech);
    context_ = {};
    return speech.has_value();
}

void Voices::cut_short(BodyIndex who) {
    const SocialPerson person = profiles_.of(who);
    if (social_.barks().cut_short(person)) events_.add_walk(person_of(person.id), WalkEvent::Kind::silenced);
}

Millis Voices::say_step(BodyIndex who, BodyIndex to, const Step& step, Name line) {
    if (!street_role(street_, needs_, who).speaks) return 0;
    const Vocabulary& words = needs_.vocabulary();
    const auto category = social_.content().labels().find(words.text_of(step.lines_of));
    const bool has_lines =
        step.lines_of != Name{} && category && social_.content().has_lines(static_cast<Label>(*category));
    if (!has_lines && line == Name{}) return 0;
    const std::optional<Utterance> speech =
        has_lines ? social_.barks().say_one_of(profiles_.of(who), listener(to), static_cast<Label>(*category))
                  : social_.barks().say(profiles_.of(who), listener(to), words.text_of(step.name),
                                        words.text_of(line));
    if (!speech) return 0;
    report(*speech);
    return static_cast<Millis>(speech->duration_ms);
}

void Voices::report(const Utterance& speech) {
    const Name category = needs_.word(speech.category);
    // A translation may be gone by the time that it is delivered.
    const std::string_view filled = speech.text.data() == speech.written.data()
                                        ? ""
                                        : std::string_view(events_.new_text().append(speech.text));
    const Name written = needs_.word(speech.written);
    events_.add_speech({events_.next(person_of(speech.who)),
                        person_of(speech.to),
                        filled,
                        {},
                        category,
                        speech.duration_ms / 1000,
                        context_.conversation},
                       written, needs_.word(speech.line_id));
    listeners_.notify(&WorldListener::on_speech, category, body_in(speech.to));
    if (speech.line != nullptr)
        listeners_.notify(&WorldListener::on_line, body_in(speech.who), body_in(speech.to), *speech.line,
                          static_cast<Millis>(speech.duration_ms));
}

}  // namespace townsfolk
