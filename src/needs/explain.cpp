#include <utility>

#include "needs_system.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

std::string time_text(Millis time) {
    const Millis seconds = (time + 500) / 1000;
    return seconds < 120    ? std::to_string(seconds) + " s"
           : seconds < 7200 ? std::to_string(seconds / 60) + " min"
                            : std::to_string(seconds / 3600) + " h";
}

std::string listed(SmallSet set, const NameTable& names) {
    std::string text;
    for (const Index member : set) text.append(text.empty() ? "" : ", ").append(names[member]);
    return text;
}

constexpr std::array<std::string_view, 22> miss_texts{
    "",
    "the roll of its chance failed",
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
    "someone whom it avoids was there",
    "its day left no time for it",
    "it was locked",
    "an obstacle stood on it",
    "it is for those who are in its place",
    "a hazard was there",
    "its keeper was not at work",
    "it was too far on foot",
    "its keeper will not serve it"};

constexpr std::array<std::string_view, 13> ending_texts{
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

constexpr std::array<std::string_view, shock_names.size()> shock_texts{
    "it heard a shot or a blast",
    "a vehicle hit it",
    "a hazard hurt it",
    "it seeks the other's company",
    "it looks up to the other",
    "the other has shamed it",
    "a hazard hurt it, and there was no quick way out",
    "its companion has died",
    "its companion is gone",
    "there has been violence here",
    "there has been violence here, and a door is near",
    "it has come upon a street in alarm",
    "its child is near the violence",
    "the other has a weapon drawn",
    "the other aims a weapon at it",
    "it knows of a wrong that the other did",
    "somebody lies dead",
    "somebody whom it loves is dead",
    "it has a wrong to report",
    "it has found an officer to tell",
    "it thinks highly of the other",
    "it thinks little of the other",
    "it is a bully, and thinks little of the other",
    "it feels for the other"};

std::string_view reason_without_need(const Run& run, bool is_of_day) {
    if (run.chain == chains::dead) return "it is dead";
    if (run.chain == chains::board) return "its turn to board has come";
    if (run.chain == chains::follow) return "they keep each other company";
    if (run.tier == Tier::duty) return "it has a part in a plan";
    if (is_of_day) return "that is what is due now";
    const bool was_sent =
        run.tier == Tier::host || run.chain == chains::errand || run.chain == chains::last_errand;
    return was_sent ? "the host told it to" : "that is its role, and nothing is more pressing";
}

/// Puts one person's activities and needs into words.
class Explainer {
public:
    Explainer(const NeedsContent& content, const Actors& actors, const Minds& minds,
              const std::function<std::string(Target)>& name_of, Site site)
        : rules_(content.rules()),
          vocabulary_(content.vocabulary()),
          actors_(actors),
          minds_(minds),
          name_of_(name_of),
          site_(site) {}

    [[nodiscard]] std::string explain(BodyIndex who) const;

private:
    [[nodiscard]] std::string explain_step(const Run& run, bool is_sheltering) const;
    [[nodiscard]] std::string explain_run(BodyIndex who, Index track) const;
    [[nodiscard]] std::string explain_need(BodyIndex who, Index need) const;

    const Rules& rules_;
    const Vocabulary& vocabulary_;
    const Actors& actors_;
    const Minds& minds_;
    const std::function<std::string(Target)>& name_of_;
    Site site_;
};

std::string walk_text(Aim aim, float metres_to_goal) {
    switch (aim) {
        case Aim::post: return "walking back to its post";
        case Aim::start: return "walking back to where it started";
        case Aim::mark: return "walking to the next point of its round";
        case Aim::pavement: return "walking to the pavement";
        case Aim::target:
        case Aim::beside:
        case Aim::door: return "walking there";
        default: return "walking to a spot " + to_text(std::ceil(metres_to_goal)) + " m away";
    }
}

std::string Explainer::explain_step(const Run& run, bool is_sheltering) const {
    const Step& step = actors_.step_of(run);
    const std::string name(vocabulary_.text_of(step.name));
    const std::string left =
        run.wake == never ? "" : ", for " + time_text(run.wake - actors_.now()) + " more";
    if (run.phase == Phase::barred) return "a hazard bars every way there, so it waits";
    if (run.phase == Phase::retry) return "a step has failed, so it waits a moment";
    if (run.phase == Phase::queue) {
        int place = 1;
        const Occupancy& occupancy = actors_.occupancy();
        for (BodyIndex other = occupancy[run.target.place].first_queued; actors_[other].runs.data() != &run;
             other = occupancy.next_in_queue(other))
            ++place;
        return "number " + std::to_string(place) + " in the queue" +
               (run.wake == never ? ", and will not leave it" : ", with patience" + left.substr(1));
    }
    switch (step.act) {
        case Act::go_to:
            return run.slot != no_index ? "walking to slot " + std::to_string(run.slot + 1)
                                        : walk_text(step.aim, distance(site_, run.goal));
        case Act::wander: return "wandering" + left;
        case Act::flee: return "running away" + left;
        case Act::follow: return "walking with a companion";
        case Act::play: return "playing \"" + name + "\"" + left;
        case Act::say: return "speaking" + left;
        case Act::go_inside:
            return "indoors" + (is_sheltering ? ", until the hazard at the door has gone" : left);
        case Act::host: return "waiting for the host to finish \"" + name + "\"";
        default: return "waiting" + left;
    }
}

std::string Explainer::explain_run(BodyIndex who, Index track) const {
    const Run& run = actors_[who].runs[track];
    std::string text(vocabulary_.text_of(run.activity));
    const bool is_of_day = vocabulary_.is_loose(run.chain);
    if (text.empty())
        text = run.tier == Tier::host              ? "the host's order"
               : is_of_day                         ? "its day"
               : run.chain == actors_[who].routine ? "its routine"
                                                   : "an errand";
    if (run.target != Target{})
        text += (run.target.person != no_body ? " with " : " at ") +
                name_of_(run.target.person != no_body ? Target{.person = run.target.person} : run.target);
    text += ", for " + time_text(actors_.now() - run.began) + ": " +
            explain_step(run, actors_.is_sheltering(who));
    if (run.chain >= chains::count && !is_of_day) {
        text += " (step " + std::to_string(run.step + 1) + " of " +
                std::string(vocabulary_.chains[run.chain]) + ")";
    }
    if (run.tag == no_index)
        return text + "\n             because " + std::string(reason_without_need(run, is_of_day));
    const bool answers = run.chain == rules_.pairings[run.tag].answer;
    const Index need = rules_.pairings[run.tag].need;
    const std::optional<Shock> shock = need == no_index ? std::nullopt : rules_.needs[need].shock;
    const std::string why =
        answers ? "the other has the need, and this one offers it"
        : shock ? std::string(shock_texts[static_cast<std::size_t>(*shock)])
                : "the need was at " + to_text(run.score) +
                      (run.target == Target{} ? ", and it takes no object"
                       : run.score >= Want::urgent
                           ? ", which is urgent, so an offer was sought out"
                           : ", an offer came within range, and the roll of its chance succeeded");
    return text + "\n             because " + why;
}

std::string Explainer::explain_need(BodyIndex who, Index need) const {
    const Need& rule = rules_.needs[need];
    std::string text = std::string(vocabulary_.needs[need]) + " " + to_text(minds_.urgency(who, need));
    const SmallSet states = actors_.states();
    const SmallSet items = actors_[who].items;
    const auto add = [&](const char* lead, SmallSet set, const NameTable& names) {
        if (!set.empty()) text += lead + listed(set, names);
    };
    switch (minds_.sleep_of(who, need)) {
        case Sleep::awake: return text + (minds_.urgency(who, need) >= Want::urgent ? ", urgent" : "");
        case Sleep::afraid: return text + ", silenced by fear";
        case Sleep::timid: return text + ", takes a bravery of " + to_text(rule.least_bravery);
        case Sleep::cooling:
            return text + ", left alone for " +
                   time_text(Millis{minds_.wants(who)[need].quiet_until} * 1000 - actors_.now());
        case Sleep::slight: return text + ", too slight to act on";
        case Sleep::switched_off: break;
    }
    add(", off until ", rule.condition.when - states, vocabulary_.states);
    add(", off during ", rule.condition.unless & states, vocabulary_.states);
    add(", off without ", rule.condition.has - items, vocabulary_.items);
    add(", off while it has ", rule.condition.lacks & items, vocabulary_.items);
    return text;
}

std::string Explainer::explain(BodyIndex who) const {
    const Mind& mind = minds_[who];
    const Actor& actor = actors_[who];
    std::string text = name_of_({.person = who}) + ", " + std::string(vocabulary_.roles[mind.role]) + "\n";
    std::string_view last_heading;
    const auto line = [&](std::string_view heading, const std::string& content) {
        const std::string_view shown = std::exchange(last_heading, heading) == heading ? "" : heading;
        text.append(shown).append(13 - shown.size(), ' ').append(content).append("\n");
    };
    for (Index track = 0; track < track_count; ++track) {
        if (actor.runs[track].is_on()) line("Doing", explain_run(who, track));
    }
    if (last_heading.empty()) line("Doing", "nothing of its own; the host moves it");
    if (actor.last_activity != Name{}) {
        line("Before", std::string(vocabulary_.text_of(actor.last_activity)) + " " +
                           std::string(ending_texts[static_cast<std::size_t>(actor.last_ending)]) + ", " +
                           time_text(actors_.now() - actor.last_ended) + " ago");
    }
    for (const Missed& missed : minds_.details(who).missed) {
        if (missed.why == Miss::none) continue;
        const std::string with = missed.target.person != no_body
                                     ? " with " + name_of_({.person = missed.target.person})
                                 : missed.target.place != no_place ? " at " + name_of_(missed.target)
                                                                   : "";
        line("Passed over", std::string(vocabulary_.needs[missed.need]) + with + ", " +
                                time_text(actors_.now() - Millis{missed.second} * 1000) +
                                " ago: " + std::string(miss_texts[static_cast<std::size_t>(missed.why)]));
    }
    for (const Index need : mind.needs) line("Needs", explain_need(who, need));
    if (!mind.offers.empty()) line("Offers", listed(mind.offers, vocabulary_.needs));
    if (!actor.items.empty()) line("Has", listed(actor.items, vocabulary_.items));
    line("Feels", "fear " + to_text(minds_.fear(who)) + ", bravery " + to_text(mind.bravery));
    return text;
}

}  // namespace

std::string NeedsSystem::explain(BodyIndex who, const std::function<std::string(Target)>& name_of) const {
    return Explainer(content_, actors_, minds_, name_of, environment_.where(who)).explain(who);
}

}  // namespace townsfolk
