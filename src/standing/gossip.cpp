#include "standing_system.hpp"

// Stories: what is worth telling, and what a listener makes of it.

namespace townsfolk {

float StandingSystem::worth_of(const Remembered& event) const {
    return event.story == 0 ? 0 : event.size() * halved((second() - event.second) / rules_.news_half_life);
}

/// Everyday news of a stranger has to be twice as good.
bool StandingSystem::would_hear(Index listener, const Remembered& story, float worth) const {
    const Recollection& memory = memory_of(listener);
    return (story.is(Remembered::notable) || worth >= 2 * rules_.newsworthy ||
            memory.find(story.of) != nullptr) &&
           memory.wants(story, second());
}

std::optional<Remembered> StandingSystem::story_for(Index teller, Index listener) const {
    std::optional<Remembered> best;
    float most = rules_.newsworthy;
    for (const Remembered& event :
         has_news(teller) ? memory_of(teller).events() : std::span<const Remembered>{}) {
        if (event.story == 0 || event.size() < most || event.of == listener) continue;
        const float worth = worth_of(event);
        if (worth < most) continue;
        Remembered story = event;
        if (event.is(Remembered::to_self)) {
            story.by = std::exchange(story.of, teller);
            story.flags &= static_cast<std::uint8_t>(~Remembered::to_self);
        }
        story.gain *= rules_.hearsay;
        story.face *= rules_.hearsay;
        story.retellings = static_cast<std::uint8_t>(std::min(255, story.retellings + 1));
        if (listener != no_index && (story.by == listener || !would_hear(listener, story, worth))) continue;
        most = worth;
        best = story;
    }
    return best;
}

void StandingSystem::tell(Index teller, Index listener, const Remembered& story) {
    if (listener == story.of || listener == story.by || !memory_of(listener).wants(story, second())) return;
    learn(listener, story);
    report({StandingKind::told, teller, listener, story.topic});
}

void StandingSystem::append_deed(std::string& text, const Remembered& event) const {
    const Index by = event.by;
    std::string_view words;
    if (event.topic < rules_.wordings.size()) {
        const Wording& wording = rules_.wordings[event.topic];
        words = event.is(Remembered::other_wording) ? wording.other
                : event.gain + event.face < 0       ? wording.bad
                                                    : wording.good;
        if (words.empty()) words = wording.good;
    }
    if (words.empty()) words = topics_[event.topic];
    const std::size_t slot = words.find("{by}");
    text += words.substr(0, slot);
    if (slot != std::string_view::npos) {
        by == no_index ? static_cast<void>(text += "somebody") : append_called(text, by);
        text += words.substr(slot + 4);
    } else if (by != no_index) {
        text += plan_of(event.topic) != nullptr ? " with " : " thanks to ";
        append_called(text, by);
    }
}

std::string StandingSystem::sentence_of(const Remembered& event) const {
    std::string text;
    append_called(text, event.of);
    append_deed(text += ' ', event);
    return text;
}

float StandingSystem::regard(Index who, Index of) const {
    const Acquaintance known = opinion(who, of);
    float sum = known.respect + known.leadership + known.liking();
    for (const Remembered& event : memory_of(who).events())
        sum += event.by == of ? event.gain + event.face : 0;
    return sum;
}

}  // namespace townsfolk
