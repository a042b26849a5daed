#include <utility>

#include "needs_system.hpp"
#include "reasons.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

std::string time_text(Millis time) {
    const Millis seconds = (time + 500) / 1000;
    return seconds < 120    ? std::to_string(seconds) + " s"
           : seconds < 7200 ? std::to_string(seconds / 60) + " min"
                            : std::to_string(seconds / 3600) + " h";
}

std::string in_words(std::string_view name) {
    std::string text;
    append_spaced(text, name);
    return text;
}

std::string listed(SmallSet set, const NameTable& names) {
    std::string text;
    for (const Index member : set) text.append(text.empty() ? "" : ", ").append(names[member]);
    return text;
}

/// Puts one person's activities and needs into words.
class Explainer {
public:
    Explainer(const NeedsContent& content, const Actors& actors, const Minds& minds, const Naming& naming,
              Site site)
        : rules_(content.rules()),
          vocabulary_(content.vocabulary()),
          actors_(actors),
          minds_(minds),
          naming_(naming),
          site_(site) {}

    [[nodiscard]] std::string explain(BodyIndex who) const;
    [[nodiscard]] Gist gist(BodyIndex who) const;

private:
    [[nodiscard]] std::string with_pronouns(std::string_view text) const;
    [[nodiscard]] std::string called(Target target) const {
        return naming_.called(target.person != no_body ? Target{.person = target.person} : target);
    }
    [[nodiscard]] std::string walk_text(Aim aim, Site goal) const;
    [[nodiscard]] std::string pursuit(const Run& run) const;
    [[nodiscard]] std::string reason(const Run& run) const;
    [[nodiscard]] std::string explain_step(const Run& run, bool is_sheltering) const;
    [[nodiscard]] std::string explain_run(BodyIndex who, Index track) const;
    [[nodiscard]] std::string explain_need(BodyIndex who, Index need) const;

    const Rules& rules_;
    const Vocabulary& vocabulary_;
    const Actors& actors_;
    const Minds& minds_;
    const Naming& naming_;
    Site site_;
};

std::string Explainer::with_pronouns(std::string_view text) const {
    constexpr std::array<std::array<std::string_view, 4>, 3> pronouns{
        {{"{it}", "it", "she", "he"}, {"{its}", "its", "her", "his"}, {"{him}", "it", "her", "him"}}};
    std::string filled(text);
    for (const auto& forms : pronouns) {
        for (std::size_t at = filled.find(forms[0]); at != std::string::npos; at = filled.find(forms[0], at))
            filled.replace(at, forms[0].size(), forms[1 + static_cast<std::size_t>(naming_.sex)]);
    }
    return filled;
}

std::string Explainer::walk_text(Aim aim, Site goal) const {
    switch (aim) {
        case Aim::post: return with_pronouns("walking back to {its} post");
        case Aim::start: return with_pronouns("walking back to where {it} started");
        case Aim::mark: return with_pronouns("walking to the next point of {its} round");
        case Aim::pavement: return "walking to the pavement";
        case Aim::target:
        case Aim::beside:
        case Aim::door: return "walking there";
        default:
            return "walking to a spot " + to_text(std::ceil(distance(site_, goal))) + " m away" +
                   naming_.vicinity(goal);
    }
}

std::string Explainer::explain_step(const Run& run, bool is_sheltering) const {
    const Step& step = actors_.step_of(run);
    const std::string name(vocabulary_.text_of(step.name));
    const std::string left =
        run.wake == never ? "" : ", for " + time_text(run.wake - actors_.now()) + " more";
    if (run.phase == Phase::barred) return "a hazard bars every way there, so it waits";
    if (run.phase == Phase::retry)
        return run.wake - actors_.now() > 1000 ? "its way is barred, so it strolls and will try again"
                                               : "it could not go on as it meant to, so it waits a moment";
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
                                        : walk_text(step.aim, run.goal);
        case Act::wander: return "wandering" + left;
        case Act::flee: return "running away" + left;
        case Act::follow: return "walking with a companion";
        case Act::play: return "playing \"" + name + "\"" + left;
        case Act::say: return "speaking" + left;
        case Act::go_inside:
            return "indoors" + (is_sheltering ? ", until the danger at the door has gone" : left);
        case Act::host: return "waiting for the host to finish \"" + name + "\"";
        default: return "waiting" + left;
    }
}

std::string Explainer::explain_run(BodyIndex who, Index track) const {
    const Run& run = actors_[who].runs[track];
    if (run.chain == chains::dead) return "lying dead, for " + time_text(actors_.now() - run.began);
    std::string text = in_words(vocabulary_.text_of(run.activity));
    const bool is_of_day = vocabulary_.is_loose(run.chain);
    if (text.empty())
        text = with_pronouns(run.tier == Tier::host              ? "the host's order"
                             : is_of_day                         ? "{its} day"
                             : run.chain == actors_[who].routine ? "{its} routine"
                                                                 : "an errand");
    if (run.target != Target{})
        text += (run.target.person != no_body ? " with " : " at ") + called(run.target);
    text += ", for " + time_text(actors_.now() - run.began) + ": " +
            explain_step(run, actors_.is_sheltering(who));
    if (run.chain >= chains::count && !is_of_day) {
        text += " (step " + std::to_string(run.step + 1) + " of " +
                std::string(vocabulary_.chains[run.chain]) + ")";
    }
    const bool has_score = run.tag != no_index && run.chain != rules_.pairings[run.tag].answer;
    return text + "\n             because " + reason(run) +
           (has_score ? " (the need was at " + to_text(run.score) + ")" : "");
}

std::string Explainer::reason(const Run& run) const {
    if (run.tag == no_index)
        return with_pronouns(
            reason_without_need(run, vocabulary_.text_of(run.activity), vocabulary_.is_loose(run.chain)));
    const Pairing& pairing = rules_.pairings[run.tag];
    if (run.chain == pairing.answer) return "the other asked";
    if (const std::optional<Shock> shock =
            pairing.need == no_index ? std::nullopt : rules_.needs[pairing.need].shock)
        return with_pronouns(shock_texts[static_cast<std::size_t>(*shock)]);
    return with_pronouns(run.score >= Want::urgent ? "the need was urgent"
                         : run.target == Target{}  ? "{it} felt like it"
                                                   : "{it} was passing and felt like it");
}

/// `queueing at a cash machine to draw cash`
std::string Explainer::pursuit(const Run& run) const {
    const Index need = rules_.pairings[run.tag].need;
    const std::string purpose = need != no_index && !rules_.needs[need].purpose.empty()
                                    ? " " + rules_.needs[need].purpose
                                    : " for \"" + in_words(vocabulary_.text_of(run.activity)) + "\"";
    const Step& step = actors_.step_of(run);
    const bool is_person = run.target.person != no_body;
    const bool is_walking = step.act == Act::go_to || step.act == Act::follow;
    if (run.chain == rules_.pairings[run.tag].answer)
        return "attending to " + (run.target == Target{} ? "someone" : called(run.target)) +
               naming_.vicinity(site_);
    if (run.target == Target{})
        return (step.act == Act::flee ? "running"
                : is_walking          ? "moving off"
                                      : "pausing") +
               naming_.vicinity(site_) + purpose;
    const bool is_leaving = step.act == Act::flee || (is_walking && step.aim == Aim::goal);
    const char* const verb = run.phase == Phase::queue ? "queueing at "
                             : is_leaving              ? "keeping clear of "
                             : is_walking              ? (is_person ? "going up to " : "walking to ")
                             : is_person               ? "facing "
                                                       : "at ";
    return verb + called(run.target) + (is_person ? naming_.vicinity(site_) : "") + purpose;
}

Gist Explainer::gist(BodyIndex who) const {
    const auto& runs = actors_[who].runs;
    for (const Run& run : runs) {
        if (run.is_on() && run.tag != no_index) return {pursuit(run) + ", because " + reason(run), true};
    }
    const Run& run = runs[0];
    const std::string here = naming_.vicinity(site_);
    if (!run.is_on()) return {with_pronouns("going where the game moves {him}") + here};
    if (run.chain == chains::dead) return {"lying dead" + here, true};
    const Act act = actors_.step_of(run).act;
    const std::string_view activity = vocabulary_.text_of(run.activity);
    const bool is_talking = activity == "converse" || activity == "dialogue";
    std::string text = is_talking ? "talking" : explain_step(run, actors_.is_sheltering(who));
    if (run.target.place != no_place && run.phase != Phase::barred && run.phase != Phase::retry) {
        text = (act == Act::go_to ? "walking to " : text + ", at ") + called(run.target);
    } else if (act != Act::go_to && !here.empty()) {
        text += "," + here;
    }
    return {text + ", because " + reason(run), run.tier >= Tier::duty || is_talking};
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
    std::string text = called({.person = who}) + ", " + std::string(vocabulary_.roles[mind.role]) + "\n";
    std::string_view last_heading;
    const auto line = [&](std::string_view heading, const std::string& content) {
        const std::string_view shown = std::exchange(last_heading, heading) == heading ? "" : heading;
        text.append(shown).append(13 - shown.size(), ' ').append(content).append("\n");
    };
    for (Index track = 0; track < track_count; ++track) {
        if (actor.runs[track].is_on()) line("Doing", explain_run(who, track));
    }
    if (last_heading.empty()) line("Doing", with_pronouns("nothing of {its} own; the host moves {him}"));
    if (actor.last_activity != Name{}) {
        line("Before", in_words(vocabulary_.text_of(actor.last_activity)) + " " +
                           std::string(ending_texts[static_cast<std::size_t>(actor.last_ending)]) + ", " +
                           time_text(actors_.now() - actor.last_ended) + " ago");
    }
    for (const Missed& missed : minds_.details(who).missed) {
        if (missed.why == Miss::none) continue;
        const std::string with = missed.target.person != no_body   ? " with " + called(missed.target)
                                 : missed.target.place != no_place ? " at " + called(missed.target)
                                                                   : "";
        line("Passed over", in_words(vocabulary_.needs[missed.need]) + with + ", " +
                                time_text(actors_.now() - Millis{missed.second} * 1000) +
                                " ago: " + with_pronouns(miss_texts[static_cast<std::size_t>(missed.why)]));
    }
    for (const Index need : mind.needs) line("Needs", explain_need(who, need));
    if (!mind.offers.empty()) line("Offers", listed(mind.offers, vocabulary_.needs));
    if (!actor.items.empty()) line("Has", listed(actor.items, vocabulary_.items));
    line("Feels", "fear " + to_text(minds_.fear(who)) + ", bravery " + to_text(mind.bravery));
    return text;
}

}  // namespace

std::string NeedsSystem::explain(BodyIndex who, const Naming& naming) const {
    return Explainer(content_, actors_, minds_, naming, environment_.where(who)).explain(who);
}

Gist NeedsSystem::gist(BodyIndex who, const Naming& naming) const {
    return Explainer(content_, actors_, minds_, naming, environment_.where(who)).gist(who);
}

}  // namespace townsfolk
