#pragma once

#include "checks.hpp"
#include "commands/command_checks.hpp"
#include "commands/commands.hpp"
#include "places/places.hpp"
#include "rule.hpp"

namespace townsfolk {

/// Lets the host tell someone a story, which then spreads like any other.
class RumourRule final : public WorldRule {
public:
    RumourRule(People& people, const Places& places, NeedsSystem& needs, StandingSystem& standing)
        : people_(people), places_(places), needs_(needs), standing_(standing) {}

    Result<Made> run(const TellStory& command) {
        const StoryDefinition& story = command.story;
        const Result<PersonIndex> who = person_called(people_, "who", command.who);
        const Result<PersonIndex> about = person_called(people_, "about", story.about);
        const Result<PersonIndex> by = story.by.empty() ? no_person : person_called(people_, "by", story.by);
        const Result<PersonIndex> from =
            story.from.empty() ? no_person : person_called(people_, "from", story.from);
        for (const auto* const person : {&who, &about, &by, &from}) {
            if (!*person) return person->error();
        }
        if (*who == *about || *who == *by)
            return Error{.place = "who",
                         .cause = "\"" + command.who + "\" is in the story, and knows better"};
        const PlaceId place = places_.find(story.place);
        if (place == PlaceId{} && !story.place.empty())
            return Error{.place = "place", .cause = "no place has the id \"" + story.place + "\""};
        Result<StandingChange> change = change_in(story);
        if (!change) return change.error();
        change->who = *about;
        const Deed* const deed = standing_.rules().deed_of(change->topic);
        // For a wrong, that is how it is said to have had no victim.
        change->by = *by == *about && (deed == nullptr || deed->gravity == 0) ? no_person : *by;
        change->where = place_in(place);
        if (people_.is_of_crowd(*who)) people_[*who].is_dealt_with = true;
        return Made{.story = standing_.reputation().make_up(*change, *who, *from)};
    }

private:
    Result<StandingChange> change_in(const StoryDefinition& story) {
        if (story.gain == 0 && story.face == 0) {
            Result<StandingChange> deed = standing_.reputation().change_for(std::nullopt, 0, story.what);
            if (deed) return deed;
            return Error{.place = "what",
                         .cause = deed.error().cause + " Words of your own need a gain or a face."};
        }
        if (Status valid = all_of(
                {check_range("gain", story.gain, -1000, 1000), check_range("face", story.face, -1000, 1000)});
            !valid)
            return valid.error();
        if (needs_.vocabulary().words.size() >= Vocabulary::most_words)
            return Error{.place = "what", .cause = "is one name too many"};
        Result<StandingChange> change =
            standing_.reputation().change_for(story.gain != 0 ? Measure::gain : Measure::face, 0, story.what);
        if (!change) return change;
        // Now, so that a tick in which it is told need not.
        needs_.word(story.what);
        change->gain = static_cast<float>(story.gain);
        change->face = static_cast<float>(story.face);
        return change;
    }

    People& people_;
    const Places& places_;
    NeedsSystem& needs_;
    StandingSystem& standing_;
};

}  // namespace townsfolk
