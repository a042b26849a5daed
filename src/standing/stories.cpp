#include "stories.hpp"

namespace townsfolk {

float Stories::worth_of(const RememberedEvent& event) const {
    return event.story == 0
               ? 0
               : event.size() * halved((clock_.second() - event.second) / content_.rules().news_half_life);
}

/// Beside a killing, the shot and the threat that went with it are no news.
bool Stories::knows_worse(PersonIndex who, const RememberedEvent& story) const {
    constexpr std::int64_t same_occasion = 120;
    const Deed* const deed =
        story.is(RememberedEvent::wrong) ? content_.rules().deed_of(story.topic) : nullptr;
    return deed != nullptr &&
           std::ranges::any_of(opinions_.memory_of(who).events(), [&](const RememberedEvent& known) {
               if (!known.is(RememberedEvent::wrong) ||
                   std::abs(std::int64_t{known.second} - story.second) > same_occasion ||
                   (story.subject() != no_person && story.subject() != known.subject()))
                   return false;
               const Deed* const other = content_.rules().deed_of(known.topic);
               return other != nullptr && other->gravity > deed->gravity;
           });
}

/// Everyday news of a stranger has to be twice as good.
bool Stories::would_hear(PersonIndex listener, const RememberedEvent& story, float worth) const {
    const PersonMemory& memory = opinions_.memory_of(listener);
    return (story.is(RememberedEvent::notable) || worth >= 2 * content_.rules().newsworthy ||
            memory.find(story.of) != nullptr) &&
           memory.wants(story, clock_.second()) && !knows_worse(listener, story);
}

RememberedEvent Stories::retold(PersonIndex teller, RememberedEvent story) const {
    if (story.is(RememberedEvent::to_self)) {
        story.by = std::exchange(story.of, teller);
        story.flags &= static_cast<std::uint8_t>(~RememberedEvent::to_self);
    }
    story.gain *= content_.rules().hearsay;
    story.face *= content_.rules().hearsay;
    story.teller = people_.is_here_to_stay(teller) ? teller : no_person;
    story.retellings = static_cast<std::uint8_t>(std::min(255, story.retellings + 1));
    return story;
}

std::optional<RememberedEvent> Stories::story_for(PersonIndex teller, PersonIndex listener) const {
    std::optional<RememberedEvent> best;
    float most = content_.rules().newsworthy;
    for (const RememberedEvent& event : opinions_.has_news(teller) ? opinions_.memory_of(teller).events()
                                                                   : std::span<const RememberedEvent>{}) {
        if (event.story == 0 || event.size() < most || (event.of == listener && listener != no_person))
            continue;
        const float worth = worth_of(event);
        if (worth < most || knows_worse(teller, event)) continue;
        const RememberedEvent story = retold(teller, event);
        if (listener != no_person && (story.by == listener || !would_hear(listener, story, worth))) continue;
        most = worth;
        best = story;
    }
    return best;
}

void Stories::tell(PersonIndex teller, PersonIndex listener, const RememberedEvent& story) {
    if (listener == story.of || listener == story.by ||
        !opinions_.memory_of(listener).wants(story, clock_.second()))
        return;
    opinions_.learn(listener, story);
    stage_.report({StandingKind::told, teller, listener, story.topic});
}

void Stories::swap_stories(PersonIndex who, PersonIndex other) {
    for (const auto& [teller, listener] : {std::pair(who, other), std::pair(other, who)}) {
        if (const auto story = story_for(teller, listener)) tell(teller, listener, *story);
    }
}

void Stories::append_deed(std::string& text, const RememberedEvent& event) const {
    const PersonIndex by = event.by;
    std::string_view words;
    if (event.topic < content_.rules().wordings.size()) {
        const Wording& wording = content_.rules().wordings[event.topic];
        words = event.is(RememberedEvent::other_wording) ? wording.other
                : event.gain + event.face < 0            ? wording.bad
                                                         : wording.good;
        if (words.empty()) words = wording.good;
    }
    if (words.empty()) words = content_.topics()[event.topic];
    const std::size_t slot = words.find("{by}");
    text += words.substr(0, slot);
    if (slot != std::string_view::npos) {
        by == no_person ? static_cast<void>(text += "somebody") : people_.append_called(text, by);
        text += words.substr(slot + 4);
    } else if (by != no_person && !event.is(RememberedEvent::wrong)) {
        text += content_.plan_of(event.topic) != nullptr ? " with " : " thanks to ";
        people_.append_called(text, by);
    }
}

std::string Stories::sentence_of(const RememberedEvent& event) const {
    std::string text;
    people_.append_called(text, event.of);
    append_deed(text += ' ', event);
    return text;
}

}  // namespace townsfolk
