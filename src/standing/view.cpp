#include "standing_system.hpp"

// Questions about one person.

namespace townsfolk {
namespace {

Opinion opinion_from(const Acquaintance& known, const StandingSystem& system) {
    return {system.people().id_of(known.who), known.respect, known.leadership, known.mentor, known.lackey};
}

std::string called_by_number(const StandingSystem& system, PersonIndex who) {
    std::string text;
    system.people().append_called(text, who);
    return text;
}

/// With the id by which a made-up name is asked for.
std::string introduced(const StandingSystem& system, PersonIndex who) {
    const std::string id = who < system.people().resident_count() ? "#" + std::to_string(who + 1)
                                                                  : std::string(system.people().name_of(who));
    return called_by_number(system, who) + (id.starts_with('#') ? " (" + id + ")" : "");
}

std::string signed_text(double value) {
    return (value > 0 && to_text(value) != "0" ? "+" : "") + to_text(value);
}

std::string ago(double seconds) {
    const auto minutes = static_cast<std::int64_t>(seconds / 60);
    return minutes < 1      ? "just now"
           : minutes < 120  ? std::to_string(minutes) + " min ago"
           : minutes < 2880 ? std::to_string(minutes / 60) + " h ago"
                            : std::to_string(minutes / 1440) + " days ago";
}

std::string clock_text(double hours) {
    const auto minutes = static_cast<int>(hours * 60);
    return std::to_string(minutes / 60) + (minutes % 60 < 10 ? ":0" : ":") + std::to_string(minutes % 60);
}

struct Facet {
    std::string_view name;
    double Opinion::* sum;
    std::string_view if_good, if_bad;
};

constexpr std::array<Facet, 4> facets{
    {{"respect", &Opinion::respect, "would join their risky plans", "refuses their risky plans"},
     {"leadership", &Opinion::leadership, "follows them, and lets them hold the floor", "interrupts them"},
     {"mentor", &Opinion::mentor, "wants them in its own plans", "leaves them out of its plans"},
     {"lackey", &Opinion::lackey, "seeks their company", "avoids them"}}};

std::string explain_opinion(const StandingView& view, const StandingSystem& system, PersonIndex who,
                            PersonIndex of) {
    const Opinion opinion = opinion_from(system.opinions().opinion(who, of), system);
    const std::vector<Reason> reasons = view.reasons(system.people().id_of(who), opinion.of);
    std::string text = "Of " + introduced(system, of) + ": trust " + signed_text(opinion.trust()) +
                       ", liking " + signed_text(opinion.liking()) + "\n";
    const Acquaintance earned = system.opinions().earned(who, of);
    if (earned.blame + earned.dread > 0)
        text +=
            "  blame " + to_text(earned.blame) + ", dread " + to_text(earned.dread) +
            (system.opinions().blames(who, of) ? ": keeps away, and will not chat with, serve or join them\n"
                                               : "\n");
    for (const Facet& facet : facets) {
        double rest = opinion.*facet.sum;
        if (rest == 0) continue;
        text += "  " + std::string(facet.name) + " " + signed_text(rest);
        if (std::abs(rest) > system.rules().strong)
            text.append(": ").append(rest > 0 ? facet.if_good : facet.if_bad);
        if (facet.sum == &Opinion::lackey && system.opinions().would_order(who, of))
            text += ", and gives them orders";
        text += "\n";
        for (const Reason& reason : reasons) {
            if (reason.adds.*facet.sum == 0) continue;
            rest -= reason.adds.*facet.sum;
            text += "    " + signed_text(reason.adds.*facet.sum) + "  " + reason.text +
                    (reason.time == 0 ? "" : ", " + ago(system.now() - reason.time)) + "\n";
        }
        if (std::abs(rest) >= 0.005)
            text += "    " + signed_text(rest) +
                    (std::abs(opinion.*facet.sum) > system.rules().bound / 3
                         ? "  held back by the bound, or faded\n"
                         : "  older and slighter things\n");
    }
    for (const RememberedEvent& event : system.opinions().memory_of(who).events()) {
        if (event.by != of || (event.is(RememberedEvent::wrong) && event.face != 0)) continue;
        text += "  also knows that " + system.stories().sentence_of(event) + ", " +
                ago(system.now() - event.second) + "\n";
    }
    return text;
}

}  // namespace

std::vector<EntityId> StandingView::people() const {
    std::vector<EntityId> ids;
    for (PersonIndex who{0}; who < view_->people().size(); ++who) {
        if (view_->people().is_present(who)) ids.push_back(view_->people().id_of(who));
    }
    return ids;
}

std::string StandingView::called(EntityId who) const {
    const PersonIndex number = view_->people().find(who, true);
    return number == no_person ? std::string() : called_by_number(*view_, number);
}

Result<Feelings> StandingView::feelings_of(EntityId who) const {
    const Result<PersonIndex> number = view_->people().person("who", who);
    return number ? Result<Feelings>(view_->people().feelings_of(*number)) : number.error();
}

Result<Opinion> StandingView::opinion(EntityId who, EntityId of) const {
    const Result<PersonIndex> number = view_->people().person("who", who);
    const PersonIndex other = view_->people().find(of, true);
    if (!number || other == no_person)
        return number ? view_->people().person("of", of).error() : number.error();
    return opinion_from(view_->opinions().opinion(*number, other), *view_);
}

std::vector<Opinion> StandingView::opinions_of(EntityId who) const {
    const PersonIndex number = view_->people().find(who);
    if (number == no_person) return {};
    std::vector<Acquaintance> sorted;
    view_->opinions().for_each_opinion(number, [&](const Acquaintance& known) { sorted.push_back(known); });
    std::ranges::stable_sort(sorted, std::greater{}, &Acquaintance::weight);
    std::vector<Opinion> opinions;
    for (const Acquaintance& known : sorted) {
        if (known.weight() > 0) opinions.push_back(opinion_from(known, *view_));
    }
    return opinions;
}

std::vector<Reason> StandingView::reasons(EntityId who, EntityId of) const {
    const PersonIndex number = view_->people().find(who);
    const PersonIndex other = view_->people().find(of, true);
    std::vector<Reason> found;
    if (number == no_person) return found;
    for (RememberedEvent event : view_->opinions().memory_of(number).events()) {
        if (event.subject() != other || other == no_person) continue;
        Reason reason{{of, event.gain, event.face},
                      std::string(view_->topics()[event.topic]),
                      {},
                      double(event.second),
                      event.retellings};
        if (event.is(RememberedEvent::impression)) {
            reason.text = "was struck by how " +
                          std::string(event.gain + event.face > 0 ? "much " : "little ") + reason.what +
                          " they have";
        } else if (event.is(RememberedEvent::to_self)) {
            reason.adds = {of, 0, 0, event.gain, event.face};
            event.by = std::exchange(event.of, number);
            reason.text = view_->stories().sentence_of(event);
        } else if (event.is(RememberedEvent::wrong)) {
            const double own = event.is(RememberedEvent::personal) ? event.face : 0;
            reason.adds = {of, event.face, event.face, own, own};
            reason.text =
                (event.retellings == 0 ? "saw that " : "heard that ") + view_->stories().sentence_of(event);
        } else {
            reason.text =
                (event.retellings == 0 ? "saw that " : "heard that ") + view_->stories().sentence_of(event);
        }
        found.push_back(std::move(reason));
    }
    std::ranges::stable_sort(found, std::greater{}, &Reason::time);
    for (const Tie& tie : view_->opinions().ties_of(number)) {
        if (tie.other != other) continue;
        const TieOpinion adds = view_->people().biographies()->opinion_for(tie.kind);
        const std::string kind(view_->people().biographies()->name_of_tie(tie.kind));
        std::string text = called(of) + " is " + called(who) + "'s ";
        append_spaced(text, kind);
        found.push_back({{of, adds.respect, adds.leadership, adds.mentor, adds.lackey}, kind, text, 0, 0});
    }
    return found;
}

Result<std::string> StandingView::explain(EntityId who, EntityId of) const {
    const Result<PersonIndex> number = view_->people().person("who", who);
    if (!number) return number.error();
    if (of != 0) {
        const Result<Opinion> known = opinion(who, of);
        return known ? Result<std::string>(
                           explain_opinion(*this, *view_, *number, view_->people().find(of, true)))
                     : known.error();
    }
    constexpr std::array<const char*, 3> tempers{"", ", a bully", ", a carer"};
    const Feelings feelings = view_->people().feelings_of(*number);
    std::string text = "Standing     " + called(who) + tempers[static_cast<std::size_t>(feelings.temper)] +
                       ": confidence " + to_text(feelings.confidence) + ", mood " +
                       signed_text(feelings.mood) + "\n";
    // Visitors and the dead have no spells, and residents have real days.
    const Biographies* const world = view_->people().biographies();
    if (view_->people().life_of(*number) == nullptr && (world == nullptr || !world->is_of_crowd(*number)))
        text += "Day          in a crowd " + clock_text(feelings.crowd_from) + " to " +
                clock_text(feelings.crowd_until) + ", with friends " + clock_text(feelings.friends_from) +
                " to " + clock_text(feelings.friends_until) + ", else alone\n";
    // The strongest, and every player, of whom a designer will always ask.
    constexpr std::size_t most_explained = 5;
    const std::vector<Opinion> opinions = opinions_of(who);
    for (std::size_t rank = 0; const Opinion& known : opinions) {
        const PersonIndex other = view_->people().find(known.of, true);
        // A tie alone is told with the person's life.
        const bool is_earned = view_->opinions().earned(*number, other).weight() > 0;
        if ((is_earned && rank++ < most_explained) || view_->people().is_player(other))
            text += explain_opinion(*this, *view_, *number, other);
    }
    return text;
}

bool StandingView::has_heard(EntityId who, std::uint32_t story) const {
    const PersonIndex number = view_->people().find(who);
    if (number == no_person || story == 0) return false;
    return view_->opinions().memory_of(number).find_story(story) != nullptr;
}

std::vector<Plan> StandingView::known_plans() const {
    return {view_->rules().plans.begin(), view_->rules().plans.end()};
}

std::vector<PlanUnderWay> StandingView::plans() const {
    std::vector<PlanUnderWay> found;
    for (const ActivePlan& active : view_->plans().all()) {
        PlanUnderWay plan{.id = active.id,
                          .name = std::string(view_->topics()[active.topic]),
                          .target = view_->people().id_of(active.target),
                          .is_public = active.is_public,
                          .chance = view_->plans().chance_of(active)};
        for (const PersonIndex who : active.members.all()) plan.members.push_back(view_->people().id_of(who));
        for (const PersonIndex who : active.invited.all()) plan.invited.push_back(view_->people().id_of(who));
        found.push_back(std::move(plan));
    }
    return found;
}

}  // namespace townsfolk
