#include "state.hpp"

// Who can take part in a plan, where it is done, and what it leaves behind.

namespace townsfolk {
namespace {

/// In metres: how far people go for a plan of their own, and for an artefact.
constexpr float short_walk = 150;
constexpr float long_walk = 300;

}  // namespace

Presence Staging::presence_of(PersonIndex self) const {
    if (self >= world_.standing.people().resident_count()) return Presence::onstage;
    const Index who = world_.body_of_self[self];
    if (who != no_index && (!is_skipping_ || world_.is_engaged(who))) return Presence::onstage;
    return world_.crowd.is_fixed() ? Presence::absent : Presence::offstage;
}

bool Staging::can_join(PersonIndex self, PersonIndex proposer) const {
    const Index host = world_.body_of_self[proposer];
    const Index who = world_.body_of_self[self];
    if (host == no_index) return false;
    const Site site = world_.exact_site(host);
    const bool is_residents = proposer < world_.standing.people().resident_count();
    if (who == no_index)
        return self < world_.standing.people().resident_count() &&
               world_.crowd.can_call_out(self, site, short_walk, world_.watchers());
    if (!can_act(who) || world_.are_enemies(who, host)) return false;
    if (world_.player_at(who) != nullptr) return are_within(world_.exact_site(who), site, 30);
    const StreetRole& role = world_.street.roles[world_.needs.mind(who).role];
    if (!role.speaks || (self < world_.standing.people().resident_count() &&
                         (is_residents ? !role.makes_plans : !role.places.empty())))
        return false;
    return distance(world_.where(who), site) <= (is_residents ? short_walk : long_walk);
}

PersonIndex Staging::someone_near(PersonIndex self, Dice& dice) const {
    const std::span<const PersonIndex> near =
        world_.onlookers.of(world_.exact_site(world_.body_of_self[self]), 25, 24);
    return near.empty() ? no_person : near[dice.below(count_of(near))];
}

/// In a ring on open ground. On a path they stand in a row, which leaves the way free.
Site Staging::stand_for(Site site, Index nth, Index count) const {
    const auto spot = world_.ground.surface.nearest_spot(site);
    if (!spot || count <= 1) return site;
    Point way = direction_at(360.0 * nth / count) * (0.6 + 0.12 * count);
    if (spot->strip != no_index)
        way = world_.ground.surface.strips()[spot->strip].line.direction() *
              (nth % 2 == 0 ? -0.5 * nth : 0.5 * (nth + 1));
    return moved(spot->site(), to_vec(way));
}

float Staging::appeal_of(Site site, Site from, bool is_public) const {
    if (world_.hazards.zone_at(to_point(site.at), site.layer) != nullptr) return -1e9F;
    const auto audience =
        static_cast<float>(world_.onlookers.of(site, world_.standing.rules().witness_range, 12).size());
    return audience * (is_public ? 1.0F : -3.0F) - distance(site, from) / 25;
}

bool Staging::find_artefact(ActivePlan& active_plan, Site from) const {
    float least = active_plan.is_from_host ? 1e9F : long_walk;
    const std::uint64_t own = std::exchange(active_plan.artefact, 0);
    for (const Artefact& artefact : world_.hazards.artefacts()) {
        // A wide zone can reach beyond the edge of the world.
        if (!is_in_range(artefact.at)) continue;
        const Site site = Site::of({artefact.at, artefact.layer});
        const std::span<const ActivePlan> others = world_.standing.plans().all();
        if (distance(site, from) >= least ||
            (artefact.instance != own &&
             std::ranges::find(others, artefact.instance, &ActivePlan::artefact) != others.end()))
            continue;
        // One may lie a step off the path.
        const auto spot = world_.ground.surface.nearest_spot({site.at, site.layer, from.height}, 3);
        if (!spot) continue;
        least = distance(site, from);
        active_plan.site = spot->site();
        active_plan.artefact = artefact.instance;
    }
    return active_plan.artefact != 0;
}

bool Staging::find_place(ActivePlan& active_plan, const PlanRule& plan, Index who) const {
    const Site here = world_.exact_site(who);
    const PlaceLayouts& layouts = world_.needs.actors().layouts();
    const bool is_resident = active_plan.proposer() < world_.standing.people().resident_count();
    // The few nearest, by distance and number.
    std::array<std::pair<float, Index>, 4> nearest;
    nearest.fill({active_plan.is_from_host ? 1e9F : short_walk, no_index});
    for (const PlaceInfo& place : world_.places.all()) {
        const std::pair found(static_cast<float>(distance(place.at, to_point(here.at))), place.handle.index);
        if (found >= nearest.back() || place.slots.empty() ||
            std::ranges::find(plan.places, place.kind) == plan.places.end())
            continue;
        if (!world_.needs.is_open(found.second) ||
            (place.kind == "home" && is_resident && !active_plan.is_from_host &&
             found.second != world_.crowd.home_of(active_plan.proposer())))
            continue;
        nearest.back() = found;
        std::ranges::sort(nearest);
    }
    float best = -1e8F;
    for (const auto& [metres, place] : nearest) {
        const float appeal =
            place == no_index ? best : appeal_of(layouts[place].front(), here, active_plan.is_public);
        if (appeal <= best) continue;
        best = appeal;
        active_plan.where = place;
        active_plan.site = layouts[place].site_beside();
    }
    return active_plan.where != no_index;
}

bool Staging::find_spot(ActivePlan& active_plan, const PlanRule& plan, Index who, Dice& dice) const {
    const Surface& surface = world_.ground.surface;
    const Site here = world_.exact_site(who);
    float best = -1e8F;
    for (int tries = 0; tries < 10; ++tries) {
        const auto spot = tries == 0 ? surface.nearest_spot(here)
                                     : world_.legs.somewhere(who, 0, active_plan.is_public ? 50 : 90, dice);
        if (!spot) continue;
        Site site = spot->site();
        // A party on a crossing or a narrow path is in everybody's way.
        float nuisance = 0;
        if (spot->region != no_index && surface.footing_by_walls(to_point(site.at), site.layer).depth < 1.2) {
            // So is one in a gateway.
            if (!active_plan.is_from_host) continue;
            nuisance = 3;
        }
        if (spot->strip != no_index) {
            const Surface::Strip& strip = surface.strips()[spot->strip];
            const bool is_awkward = world_.ground.crossing_of_strip[spot->strip] != no_index ||
                                    strip.half_width < 1.2 || !plan.effect.place.empty();
            if (is_awkward && !active_plan.is_from_host) continue;
            nuisance = is_awkward ? 50 : 3;
            const Point middle = strip.line.nearest(to_point(site.at));
            site.at = to_fixed(middle + unit(to_point(site.at) - middle, left_of(strip.line.direction())) *
                                            (strip.usable - 0.05));
        }
        if (const float appeal = appeal_of(site, here, active_plan.is_public) - nuisance; appeal > best) {
            best = appeal;
            active_plan.site = site;
        }
    }
    return best > -1e8F;
}

/// Near enough for gossip to name, without a search. What a player could see is not done unseen.
bool Staging::find_far_venue(ActivePlan& active_plan, const PlanRule& plan, Dice& dice) const {
    const Site from = world_.crowd.rough_site_of(active_plan.proposer()).value_or(Site{});
    active_plan.site = from;
    if (plan.effect.artefact) {
        // With no player everybody outdoors has a body, so only one of those can fetch it.
        if ((world_.crowd.all_have_bodies(!world_.players.empty()) && !is_skipping_) ||
            !find_artefact(active_plan, from))
            return false;
    } else if (!plan.effect.place.empty()) {
        const auto spot = world_.ground.patches.around(
            world_.ground.surface, dice, world_.ground.patches.mainland(), to_point(from.at), 0, short_walk);
        if (!spot || spot->region == no_index) return false;
        active_plan.site = spot->site();
    } else if (std::ranges::find(plan.places, "home") != plan.places.end()) {
        active_plan.where = world_.crowd.home_of(active_plan.proposer());
        return true;
    } else if (!plan.places.empty()) {
        const std::vector<Index>& places = places_[plan.topic];
        if (places.empty()) return false;
        for (int tries = 0; tries < 3; ++tries) {
            const Index place = places[dice.below(count_of(places))];
            const Site site = Site::of({world_.ground.places[place].at});
            if (tries > 0 && distance(site, from) >= distance(active_plan.site, from)) continue;
            active_plan.where = place;
            active_plan.site = site;
        }
    }
    return is_skipping_ || std::ranges::none_of(world_.players, [&](const Player& player) {
               return distance(Site::of(player.reported), active_plan.site) < player.view.range;
           });
}

bool Staging::find_near_venue(ActivePlan& active_plan, const PlanRule& plan, Dice& dice) const {
    const Index who = world_.body_of_self[active_plan.proposer()];
    if (is_skipping_ || !can_act(who) ||
        (!active_plan.is_from_host && active_plan.proposer() < world_.standing.people().resident_count() &&
         !world_.street.roles[world_.needs.mind(who).role].makes_plans))
        return false;
    if (plan.effect.artefact) return find_artefact(active_plan, world_.exact_site(who));
    if (active_plan.target != no_index) {
        const Index target = world_.body_of_self[active_plan.target];
        active_plan.site = world_.exact_site(target == no_index ? who : target);
        return true;
    }
    if (active_plan.where != no_index) {
        active_plan.site = world_.needs.actors().layouts()[active_plan.where].site_beside();
        return true;
    }
    return plan.places.empty() ? find_spot(active_plan, plan, who, dice) : find_place(active_plan, plan, who);
}

bool Staging::find_venue(ActivePlan& active_plan, const PlanRule& plan, Dice& dice) {
    const bool is_onstage = presence_of(active_plan.proposer()) == Presence::onstage;
    if (!(is_onstage ? find_near_venue(active_plan, plan, dice) : find_far_venue(active_plan, plan, dice)))
        return false;
    if (active_plan.where == no_index) active_plan.where = world_.onlookers.landmark_at(active_plan.site);
    return true;
}

void Staging::take_effect(const ActivePlan& active_plan, const PlanRule& plan) {
    const PlanEffect& effect = plan.effect;
    if (!effect.state.empty()) world_.needs.set_state(effect.state, effect.state_value);
    if (active_plan.artefact != 0) world_.hazards.collect(active_plan.artefact);
    // A long skip would otherwise raise events without end.
    constexpr std::size_t most_events = 1000;
    if (!effect.event.empty() && world_.journal.pending().raised.size() < most_events) {
        const PlaceInfo* const place = world_.place_at(active_plan.where);
        world_.journal.pending().raised.push_back(
            {{world_.journal.next(world_.clock.elapsed(), world_.handle_of_self(active_plan.proposer())),
              world_.needs.word(plan.name), place == nullptr ? PlaceId{} : place->handle,
              world_.handle_of_self(active_plan.target)},
             world_.needs.word(effect.event)});
    }
    // Nor does the town furnish itself without end.
    constexpr Index most_built = 12;
    if (effect.place.empty() || (places_built_ >= most_built && !active_plan.is_from_host)) return;
    const Point at = to_point(active_plan.site.at);
    const auto is_beside = [&](const PlaceInfo& place) {
        return distance(place.at, at) < 25 && place.kind == effect.place;
    };
    if (!active_plan.is_from_host && std::ranges::any_of(world_.places.all(), is_beside)) return;
    if (world_.run(Place{.kind = effect.place,
                         .at = at,
                         .layer = active_plan.site.layer,
                         .height = active_plan.site.height.metres()}) &&
        !active_plan.is_from_host)
        ++places_built_;
}

}  // namespace townsfolk
