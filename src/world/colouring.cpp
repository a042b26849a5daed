#include "state.hpp"

// What the social system asks of standing, so that lines fit what people think and know.

namespace townsfolk {

Index Mingling::self_of(SpeakerId who) const {
    return who == no_speaker ? no_index : world_.characters[person_of(public_id_of(who)).index].self;
}

double Mingling::regard(SpeakerId who, SpeakerId of) const {
    return self_of(who) == no_index || self_of(of) == no_index
               ? 0
               : world_.standing.opinions().regard(self_of(who), self_of(of));
}

double Mingling::mood(SpeakerId who) const {
    constexpr float noticeable = 0.15F;
    const float value = self_of(who) == no_index ? 0 : world_.standing.people().mood(self_of(who));
    return std::abs(value) < noticeable ? 0 : value;
}

double Mingling::leadership(SpeakerId who, SpeakerId of) const {
    if (self_of(who) == no_index) return 0;
    return world_.standing.opinions().opinion(self_of(who), self_of(of)).leadership /
           (2 * world_.standing.rules().strong);
}

Label Mingling::greeting(SpeakerId who, SpeakerId to) const {
    const double opinion = regard(who, to) / (0.4 * world_.standing.rules().strong);
    Label category{};
    if (opinion <= -1) {
        category = categories_.cold;
    } else if (opinion >= 1) {
        const bool is_friend = world_.standing.opinions().opinion(self_of(who), self_of(to)).liking() > 0;
        category = is_friend ? categories_.friendly : categories_.admiring;
    } else if (const double feeling = mood(who); feeling != 0) {
        category = feeling > 0 ? categories_.cheery : categories_.glum;
    }
    return world_.social.content().has_lines(category) ? category : Label{};
}

std::optional<RememberedEvent> Mingling::story_for(SpeakerId who, SpeakerId to) const {
    if (self_of(who) == no_index) return std::nullopt;
    return world_.standing.stories().story_for(self_of(who), goes_over_old_news_ ? no_index : self_of(to));
}

double Mingling::news_for(SpeakerId who, SpeakerId to) const {
    const std::optional<RememberedEvent> story = story_for(who, to);
    return !story ? 0 : story->gain + story->face < 0 ? -1 : 1;
}

std::string_view Mingling::fill(SpeakerId who, SpeakerId to, std::string_view line, bool tells_story) {
    StandingSystem& standing = world_.standing;
    const Index teller = self_of(who);
    const std::optional<RememberedEvent> story = tells_story ? story_for(who, to) : std::nullopt;
    std::string& text = world_.journal.new_text();
    while (!line.empty()) {
        const auto takes = [&](std::string_view slot) {
            const bool is_next = line.starts_with(slot);
            line.remove_prefix(is_next ? slot.size() : 0);
            return is_next;
        };
        if (story && takes("{who}")) {
            story->of == teller ? static_cast<void>(text += "I")
                                : standing.people().append_called(text, story->of);
        } else if (story && takes("{what}")) {
            standing.stories().append_deed(text, *story);
        } else if (story && takes("{where}")) {
            world_.onlookers.append_landmark(text, story->where);
        } else if (plan_in_mind_ != no_index && takes("{plan}")) {
            append_spaced(text, standing.topics()[plan_in_mind_]);
        } else {
            text += line.front();
            line.remove_prefix(1);
        }
    }
    if (!story) return text;
    // Whoever stands by hears it too.
    constexpr float earshot = 3;
    if (self_of(to) != no_index) standing.stories().tell(teller, self_of(to), *story);
    for (const Index other :
         world_.onlookers.of(world_.where(person_of(public_id_of(who)).index), earshot, 8)) {
        if (other != teller) standing.stories().tell(teller, other, *story);
    }
    return text;
}

}  // namespace townsfolk
