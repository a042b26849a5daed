#pragma once

#include "rules.hpp"
#include "text.hpp"

// The reasons that explanations give. `{it}`, `{its}` and `{him}` stand for the one who is explained.

namespace townsfolk {

inline constexpr std::array<std::string_view, 22> miss_texts{
    "",
    "{it} did not feel like it",
    "it was closed, or its offer was switched off",
    "every slot was taken, and the queue was not worth joining",
    "a building or the like was in the way",
    "using it had failed a short while before",
    "something of a higher tier was under way",
    "what was under way had not yet run its least time",
    "it was not clearly more urgent than what was done instead",
    "it is urgent, but nothing in reach offers it",
    "the other was busy",
    "they walk in company",
    "stopping there would have been in others' way",
    "someone whom {it} avoids was there",
    "{its} day left no time for it",
    "it was locked",
    "an obstacle stood on it",
    "it is for those who are in its place",
    "a hazard was there",
    "its keeper was not at work",
    "it was too far on foot",
    "its keeper will not serve {him}"};

inline constexpr std::array<std::string_view, 13> ending_texts{
    "was done",
    "was interrupted",
    "ended because the object was removed",
    "ended because the other person was removed",
    "failed: there was no way there",
    "failed: the way was blocked",
    "failed: it took too long",
    "was given up: there was no room",
    "ended because a state or an item changed, or the place closed",
    "was dropped in fright",
    "ended because its steps were edited or its place was moved",
    "failed, by the host's word",
    "failed: the host has not registered one of its steps"};

inline constexpr std::array<std::string_view, shock_names.size()> shock_texts{
    "{it} heard a shot or a blast",
    "a vehicle hit {him}",
    "a hazard hurt {him}",
    "{it} seeks the other's company",
    "{it} looks up to the other",
    "the other has shamed {him}",
    "a hazard hurt {him}, and there was no quick way out",
    "{its} companion has died",
    "{its} companion is gone",
    "there has been violence here",
    "there has been violence here, and a door is near",
    "{it} has come upon a street in alarm",
    "{its} child is near the violence",
    "the other has a weapon drawn",
    "the other aims a weapon at {him}",
    "{it} knows of a wrong that the other did",
    "somebody lies dead",
    "somebody whom {it} loves is dead",
    "{it} has a wrong to report",
    "{it} has found an officer to tell",
    "{it} thinks highly of the other",
    "{it} thinks little of the other",
    "{it} is a bully, and thinks little of the other",
    "{it} feels for the other"};

inline std::string reason_without_need(const Run& run, std::string_view activity, bool is_of_day) {
    if (run.chain == chains::dead) return "{it} is dead";
    if (run.chain == chains::board) return "{its} turn to board has come";
    if (run.chain == chains::follow) return "they keep each other company";
    if (activity == "dialogue") return "the player is talking to {him}";
    if (activity == "converse") return "{it} has stopped for a chat";
    if (activity == "wait_for_companion") return "{its} companion is held up";
    if (run.tier == Tier::duty) {
        std::string text = activity.empty() ? "{it} has a part in a plan" : "{it} has a part in a plan to ";
        append_spaced(text, activity);
        return text;
    }
    if (run.chain == chains::errand && run.tier == Tier::wish)
        return "someone there offers what {it} urgently needs";
    if (is_of_day) return "that is what is due now";
    const bool was_sent =
        run.tier == Tier::host || run.chain == chains::errand || run.chain == chains::last_errand;
    return was_sent ? "the game told {him} to" : "that is what {it} does when nothing is more pressing";
}

}  // namespace townsfolk
