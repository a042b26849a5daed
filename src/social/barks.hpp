#pragma once

#include <optional>

#include "line_picker.hpp"
#include "speech_limits.hpp"

namespace townsfolk {

struct Utterance : Speech {
    /// The line before a world filled its slots.
    std::string_view written{};
    /// Null for the words of a step.
    const Line* line = nullptr;
};

enum class Spoken : std::uint8_t { said, blocked, nothing_to_say };

/// Every line that anybody says goes through here.
class Barks {
public:
    /// All must outlive it.
    Barks(const SocialContent& content, const SocialHooks& hooks, LinePicker& lines, SpeechLimits& limits)
        : content_(content), hooks_(hooks), lines_(lines), limits_(limits) {}

    /// For a line of another system's. Nothing, if the speaker or the earshot is not free.
    std::optional<Utterance> say(const SocialPerson& who, const SocialPerson& to, std::string_view category,
                                 std::string_view text);
    /// The same with a line of the category; `greeting` is whichever greeting fits.
    std::optional<Utterance> say_one_of(const SocialPerson& who, const SocialPerson& to, Label category);
    /// False if it had no line up.
    bool cut_short(const SocialPerson& who) { return limits_.end_line(speaker_of(who)); }
    /// For the system's own lines, which go into `speech`.
    Spoken speak(const SocialPerson& who, SpeakerId to, Label category);
    /// Whether it says nothing that has been heard lately, and nothing to nobody.
    [[nodiscard]] bool talks_as_townsperson(const SocialPerson& who) const;
    [[nodiscard]] Label greeting_for(const SocialPerson& who, const SocialPerson& to) const;

    [[nodiscard]] std::span<const Utterance> speech() const { return speech_; }
    void clear() { speech_.clear(); }
    void reserve(std::size_t lines) { speech_.reserve(lines); }

private:
    Utterance start_line(const SocialPerson& who, SpeakerId to, Utterance speech);
    std::optional<Utterance> line_of(const SocialPerson& who, SpeakerId to, Label category);

    const SocialContent& content_;
    const SocialHooks& hooks_;
    LinePicker& lines_;
    SpeechLimits& limits_;

    std::vector<Utterance> speech_;
};

}  // namespace townsfolk
