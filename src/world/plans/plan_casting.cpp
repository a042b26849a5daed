#include "plan_casting.hpp"

namespace townsfolk {

Presence PlanCasting::presence_of(PersonIndex person) const {
    if (!people_.is_of_crowd(person)) return Presence::onstage;
    const BodyIndex who = people_[person].body;
    if (who != no_body && (!is_skipping_ || is_engaged(needs_.actors()[who]))) return Presence::onstage;
    const bool is_of_town = people_.is_numbered(person) && !crowd_.has_residents()
                                ? !crowd_.size().is_fixed()
                                : census_.is_living(person);
    return is_of_town ? Presence::offstage : Presence::absent;
}

bool PlanCasting::can_act(BodyIndex who) const {
    const Mind& mind = needs_.mind(who);
    if (mind.is_dead || mind.is_inside || street_.roles[mind.role].is_fixed) return false;
    return mind.is_passive ||
           needs_.actors().judge(who, {.chain = chains::plan, .tier = Tier::duty, .score = 0.1F}) ==
               Verdict::accepted;
}

bool PlanCasting::can_join(PersonIndex person, PersonIndex proposer) const {
    const BodyIndex host = people_[proposer].body;
    const BodyIndex who = people_[person].body;
    if (host == no_body) return false;
    const Site site = players_.exact_site(host);
    if (who == no_body) return people_.is_of_crowd(person) && locator_.can_call_out(person, site, short_walk);
    if (!can_act(who) || profiles_.are_enemies(who, host)) return false;
    if (players_.find(who) != nullptr) return are_within(players_.exact_site(who), site, 30);
    const bool is_residents_plan = people_.is_of_crowd(proposer);
    const StreetRole& role = street_role(street_, needs_, who);
    if (!role.speaks ||
        (people_.is_of_crowd(person) && (is_residents_plan ? !role.makes_plans : !role.places.empty())))
        return false;
    return distance(players_.exact_site(who), site) <= (is_residents_plan ? short_walk : long_walk);
}

}  // namespace townsfolk
