#include "wrongs.hpp"

namespace townsfolk {

bool Wrongs::find_story(const Deed& deed, const Act& act, Site site, RememberedEvent& story) {
    constexpr Millis same_occasion = 15'000;
    const PersonIndex victim = is_someone(act.victim) ? bodies_[act.victim].person : no_person;
    const PersonIndex doer = bodies_.person_in(act.doer);
    const PlaceIndex where = places_.landmarks().at(site);
    const bool has_victim = victim != no_person && victim != doer;
    const auto same = std::ranges::find_if(recent_, [&](const Recent& one) {
        return one.at >= 0 && clock_.millis() < one.at + same_occasion && one.story.topic == deed.topic &&
               one.story.subject() == doer &&
               (has_victim ? one.story.of == victim
                           : one.story.is(RememberedEvent::other_wording) && one.story.where == where);
    });
    story = same != recent_.end() ? same->story : standing_.reputation().new_wrong(deed, victim, doer, where);
    story.where = where;
    if (same != recent_.end()) return false;
    *std::ranges::min_element(recent_, {}, &Recent::at) = {story, clock_.millis()};
    return true;
}

void Wrongs::notice(BodyIndex who, const Wrong& wrong) {
    if (who == wrong.doer || !witnesses_.is_alert(who)) return;
    const float range = incidents_.is_officer(who)
                            ? std::max(standing_.rules().witness_range, street_.report_radius)
                            : standing_.rules().witness_range;
    const auto is_outdoors = [&](BodyIndex body) { return body != no_body && !needs_.mind(body).is_inside; };
    const bool sees = wrong.deed.is_seen && (wrong.victim == no_body || is_outdoors(wrong.victim)) &&
                      witnesses_.sees(who, wrong.site, range);
    if (!sees &&
        !(wrong.deed.is_heard && are_within(players_.exact_site(who), wrong.site, street_.alarm_radius)))
        return;
    // Whoever has seen it looks round for the doer, and so sees farther.
    const bool sees_doer = sees && is_outdoors(wrong.doer) &&
                           witnesses_.sees(who, players_.exact_site(wrong.doer),
                                           std::max(range, 2 * standing_.rules().witness_range));
    RememberedEvent known = sees_doer ? wrong.story : Reputation::without_doer(wrong.story);
    if (!sees) known.of = no_person;
    const PersonIndex person = bodies_[who].person;
    if (standing_.opinions().memory_of(person).wants(known, static_cast<std::uint32_t>(standing_.now())))
        standing_.opinions().learn(person, known);
    if (sees) seen_by_.push_back(who);
}

void Wrongs::commit(const Act& act) {
    const Deed* const deed = standing_.rules().deed_named(act.deed);
    if (deed == nullptr || deed->gravity == 0) return;
    const Site site =
        act.site ? *act.site : players_.exact_site(act.victim != no_body ? act.victim : act.doer);
    Wrong wrong{*deed,    {}, site,         act.victim == act.doer ? no_body : act.victim,
                act.doer, {}, act.incident, act.is_reported};
    const bool is_new = find_story(*deed, act, site, wrong.story);
    seen_by_.clear();
    for (const Player& player : players_.all()) notice(player.who, wrong);
    movement_.for_each_near(site,
                            std::max({standing_.rules().witness_range, street_.report_radius,
                                      deed->is_heard ? street_.alarm_radius : 0}),
                            [&](BodyIndex who) {
                                if (players_.find(who) == nullptr) notice(who, wrong);
                            });
    wrong.witnesses = seen_by_;
    if (is_new && wrong.story.of != no_person)
        standing_.report({StandingKind::wronged, wrong.story.of, bodies_.person_in(act.doer), deed->topic,
                          deed->gravity, static_cast<int>(seen_by_.size())});
    if (act.incident == Incident::deed && deed->is_seen && deed->gravity >= standing_.rules().reported_from)
        wrong.is_reported = !is_new || incidents_.report({site, Incident::deed, bodies_.id_of(wrong.victim),
                                                          bodies_.id_of(act.doer), needs_.word(deed->name)});
    listeners_.notify(&WorldListener::on_wrong, wrong);
}

bool Wrongs::is_valid() const {
    return std::ranges::all_of(recent_, [&](const Recent& one) {
        return is_none_or_below(one.story.of, standing_.people().size()) &&
               is_none_or_below(one.story.by, standing_.people().size());
    });
}

}  // namespace townsfolk
