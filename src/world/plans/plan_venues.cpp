#include "plan_venues.hpp"

namespace townsfolk {

void PlanVenues::list_places() {
    suited_places_.assign(standing_.topics().size(), {});
    for (const PlanRule& rule : standing_.rules().plans) {
        suited_places_[rule.topic] = places_.of_kinds(rule.places);
        std::erase_if(suited_places_[rule.topic], [&](PlaceIndex place) {
            return places_[place].slots.empty() || places_.outer_of(place) != no_place;
        });
    }
}

float PlanVenues::appeal_of(Site site, Site from, bool is_public) const {
    if (hazards_.zone_at(to_point(site.at), site.layer) != nullptr) return -1e9F;
    const auto audience = static_cast<float>(witnesses_.of(site, standing_.rules().witness_range, 12).size());
    return audience * (is_public ? 1.0F : -3.0F) - distance(site, from) / 25;
}

bool PlanVenues::find_artefact(ActivePlan& plan, Site from) const {
    float least = plan.is_from_host ? 1e9F : long_walk;
    const std::uint64_t own = std::exchange(plan.artefact, 0);
    for (const Artefact& artefact : hazards_.artefacts()) {
        // A wide zone can reach beyond the edge of the world.
        if (!is_in_range(artefact.at)) continue;
        const Site site = Site::of({artefact.at, artefact.layer});
        const std::span<const ActivePlan> others = standing_.plans().all();
        if (distance(site, from) >= least ||
            (artefact.instance != own &&
             std::ranges::find(others, artefact.instance, &ActivePlan::artefact) != others.end()))
            continue;
        // One may lie a step off the path.
        const auto spot = ground_.surface.nearest_spot({site.at, site.layer, from.height}, 3);
        if (!spot) continue;
        least = distance(site, from);
        plan.site = spot->site();
        plan.artefact = artefact.instance;
    }
    return plan.artefact != 0;
}

bool PlanVenues::find_place(ActivePlan& plan, const PlanRule& rule, BodyIndex who) const {
    const Site here = players_.exact_site(who);
    const bool keeps_to_own_home = people_.is_of_crowd(plan.proposer()) && !plan.is_from_host;
    // The few nearest, by distance and number.
    std::array<std::pair<float, PlaceIndex>, 4> nearest;
    nearest.fill({plan.is_from_host ? 1e9F : short_walk, no_place});
    for (const PlaceInfo& place : places_.all()) {
        const std::pair found(static_cast<float>(distance(place.at, to_point(here.at))),
                              place_in(place.handle));
        if (found >= nearest.back() || place.slots.empty() ||
            std::ranges::find(rule.places, place.kind) == rule.places.end())
            continue;
        if (!needs_.is_open(found.second) || places_.outer_of(found.second) != no_place ||
            (place.kind == "home" && keeps_to_own_home && found.second != census_.home_of(plan.proposer())))
            continue;
        nearest.back() = found;
        std::ranges::sort(nearest);
    }
    const auto& layouts = needs_.actors().layouts();
    float best = -1e8F;
    for (const auto& [metres, place] : nearest) {
        const float appeal =
            place == no_place ? best : appeal_of(layouts[place].front(), here, plan.is_public);
        if (appeal <= best) continue;
        best = appeal;
        plan.where = place;
        plan.site = layouts[place].site_beside();
    }
    return plan.where != no_place;
}

bool PlanVenues::find_spot(ActivePlan& plan, const PlanRule& rule, BodyIndex who, Dice& dice) const {
    const Surface& surface = ground_.surface;
    const Site here = players_.exact_site(who);
    float best = -1e8F;
    for (int tries = 0; tries < 10; ++tries) {
        const auto spot = tries == 0 ? surface.nearest_spot(here)
                                     : locomotion_.somewhere(here, 0, plan.is_public ? 50 : 90, dice);
        if (!spot) continue;
        Site site = spot->site();
        // A party on a crossing or a narrow path is in everybody's way.
        float nuisance = 0;
        if (spot->region != no_index && surface.footing_by_walls(to_point(site.at), site.layer).depth < 1.2) {
            // So is one in a gateway.
            if (!plan.is_from_host) continue;
            nuisance = 3;
        }
        if (spot->strip != no_index) {
            const Surface::Strip& strip = surface.strips()[spot->strip];
            const bool is_awkward = ground_.crossing_of_strip[spot->strip] != no_index ||
                                    strip.half_width < 1.2 || !rule.effect.place.empty();
            if (is_awkward && !plan.is_from_host) continue;
            nuisance = is_awkward ? 50 : 3;
            const Point middle = strip.line.nearest(to_point(site.at));
            site.at = to_fixed(middle + unit(to_point(site.at) - middle, left_of(strip.line.direction())) *
                                            (strip.usable - 0.05));
        }
        if (const float appeal = appeal_of(site, here, plan.is_public) - nuisance; appeal > best) {
            best = appeal;
            plan.site = site;
        }
    }
    return best > -1e8F;
}

/// Near enough for gossip to name, without a search. What a player could see is not done unseen.
bool PlanVenues::find_offstage(ActivePlan& plan, const PlanRule& rule, Dice& dice) const {
    const Site from = locator_.rough_site_of(plan.proposer()).value_or(Site{});
    plan.site = from;
    if (rule.effect.artefact) {
        // With no player everybody outdoors has a body, so only one of those can fetch it.
        if ((crowd_.views().all_have_bodies() && !casting_.is_skipping()) || !find_artefact(plan, from))
            return false;
    } else if (!rule.effect.place.empty()) {
        const auto spot = ground_.patches.around(ground_.surface, dice, ground_.patches.mainland(),
                                                 to_point(from.at), 0, short_walk);
        if (!spot || spot->region == no_index) return false;
        plan.site = spot->site();
    } else if (std::ranges::find(rule.places, "home") != rule.places.end()) {
        plan.where = census_.home_of(plan.proposer());
        return true;
    } else if (!rule.places.empty()) {
        const std::vector<PlaceIndex>& places = suited_places_[rule.topic];
        if (places.empty()) return false;
        for (int tries = 0; tries < 3; ++tries) {
            const PlaceIndex place = places[dice.below(count_of(places))];
            const Site site = Site::of({places_[place].at});
            if (tries > 0 && distance(site, from) >= distance(plan.site, from)) continue;
            plan.where = place;
            plan.site = site;
        }
    }
    return casting_.is_skipping() || std::ranges::none_of(players_.all(), [&](const Player& player) {
               return distance(player.site(), plan.site) < player.view.range;
           });
}

bool PlanVenues::find_onstage(ActivePlan& plan, const PlanRule& rule, Dice& dice) const {
    const BodyIndex who = people_[plan.proposer()].body;
    if (casting_.is_skipping() || !casting_.can_act(who) ||
        (!plan.is_from_host && people_.is_of_crowd(plan.proposer()) &&
         (!street_role(street_, needs_, who).makes_plans || crowd_.is_clock_too_fast())))
        return false;
    if (rule.effect.artefact) return find_artefact(plan, players_.exact_site(who));
    if (plan.target != no_person) {
        const BodyIndex target = people_[plan.target].body;
        plan.site = players_.exact_site(target == no_body ? who : target);
        return true;
    }
    if (plan.where != no_place) {
        plan.site = needs_.actors().layouts()[plan.where].site_beside();
        return true;
    }
    return rule.places.empty() ? find_spot(plan, rule, who, dice) : find_place(plan, rule, who);
}

bool PlanVenues::find(ActivePlan& plan, const PlanRule& rule, Dice& dice) const {
    const bool is_onstage = casting_.presence_of(plan.proposer()) == Presence::onstage;
    if (!(is_onstage ? find_onstage(plan, rule, dice) : find_offstage(plan, rule, dice))) return false;
    if (plan.where == no_place) plan.where = places_.landmarks().at(plan.site);
    return true;
}

}  // namespace townsfolk
