#include "plan_director.hpp"

namespace townsfolk {
namespace {

/// The steps of every plan's chain.
constexpr Index going_step = 0;
constexpr Index doing_step = 2;
/// Someone this many metres from the place is at it.
constexpr float presence = 8;

}  // namespace

void PlanDirector::apply_content() {
    chains_.assign(standing_.topics().size(), chains::plan);
    for (const PlanRule& rule : standing_.rules().plans) {
        const auto chain = needs_.vocabulary().chains.find("plans." + rule.name);
        if (chain && needs_.rules().chains[*chain].fingerprint != 0) chains_[rule.topic] = *chain;
        // Now, so that a tick need not.
        needs_.word(rule.name);
        needs_.word(rule.effect.event);
    }
}

bool PlanDirector::is_acting(BodyIndex who) const {
    const Run& run = needs_.actors()[who].runs[0];
    return run.is_on() && run.tier == Tier::duty && run.tag == no_index && run.chain != chains::board;
}

bool PlanDirector::is_still_in(PersonIndex person) const {
    const BodyIndex who = people_[person].body;
    return who != no_body && (needs_.mind(who).is_passive ? !needs_.mind(who).is_dead : is_acting(who));
}

bool PlanDirector::has_arrived(PersonIndex person, Site site) const {
    const BodyIndex who = people_[person].body;
    if (needs_.mind(who).is_passive) return are_within(players_.exact_site(who), site, presence);
    return needs_.actors()[who].runs[0].step > going_step;
}

bool PlanDirector::is_near(PersonIndex person, Site site) const {
    return are_within(movement_.site_of(people_[person].body), site, presence);
}

/// In a ring on open ground. On a path they stand in a row, which leaves the way free.
Site PlanDirector::stand_for(Site site, Index nth, Index count) const {
    const auto spot = surface_.nearest_spot(site);
    if (!spot || count <= 1) return site;
    Point way = direction_at(360.0 * nth / count) * (0.6 + 0.12 * count);
    if (spot->strip != no_index)
        way = surface_.strips()[spot->strip].line.direction() * (nth % 2 == 0 ? -0.5 * nth : 0.5 * (nth + 1));
    return moved(spot->site(), to_vec(way));
}

Site PlanDirector::meeting_point(PersonIndex proposer) const {
    const BodyIndex host = people_[proposer].body;
    return players_.find(host) != nullptr
               ? players_.exact_site(host)
               : Passage::out_of_the_way(movement_.walkable(), locomotion_.pavement_near(host));
}

BodyIndex PlanDirector::call(PersonIndex person) {
    if (people_[person].body == no_body && people_.is_of_crowd(person)) crowd_.call_out(person);
    const BodyIndex who = people_[person].body;
    return who != no_body && !needs_.mind(who).is_passive && casting_.can_act(who) ? who : no_body;
}

Cast PlanDirector::gather(ActivePlan& plan, Site meeting) {
    Cast cast;
    if (plan.artefact == 0) plan.site = Passage::out_of_the_way(movement_.walkable(), plan.site);
    if (const BodyIndex target = plan.target == no_person ? no_body : call(plan.target); target != no_body) {
        plan.site = locomotion_.pavement_near(target);
        needs_.actors().propose(target, {.chain = chains::plan,
                                         .tier = Tier::duty,
                                         .score = 0.2F,
                                         .target = {.person = people_[plan.proposer()].body},
                                         .goal = plan.site});
        cast.target = plan.target;
    }
    for (Index nth = 0; const PersonIndex member : plan.members.all()) {
        const BodyIndex who = call(member);
        const Site goal = nth == 0 ? meeting : stand_for(meeting, nth, plan.members.size());
        ++nth;
        if (who == no_body) continue;
        needs_.actors().propose(who, {.chain = chains_[plan.topic],
                                      .activity = needs_.word(standing_.topics()[plan.topic]),
                                      .tier = Tier::duty,
                                      .score = 0.2F,
                                      .target = {.person = people_.body_of(plan.target)},
                                      .goal = goal});
        cast.members.add(member);
    }
    return cast;
}

void PlanDirector::send(Cast& cast, const ActivePlan& plan, Site site) {
    constexpr float running = 2.4F;
    // The host can end a plan at any time, when some may have gone since the cast was last counted.
    const Party counted = cast.members;
    for (const PersonIndex member : counted.all()) {
        if (people_[member].body == no_body || !is_acting(people_[member].body)) cast.members.remove(member);
    }
    // They keep to the slowest's pace, and so stay together.
    float pace = running;
    for (const PersonIndex member : cast.members.all())
        pace = std::min(pace, locomotion_.pace_of(people_[member].body));
    const bool is_run = plan.artefact != 0;
    const Index first = plan.target == no_person ? 0 : 1;
    for (Index nth = first; const PersonIndex member : cast.members.all()) {
        const BodyIndex who = people_[member].body;
        known_hazards_.set_dares(who, is_run);
        known_hazards_.update_avoidance(who);
        needs_.actors().direct(who, going_step, stand_for(site, nth++, first + cast.members.size()),
                               is_run ? running : pace);
    }
}

void PlanDirector::start_doing(const Cast& cast, Site site) {
    for (const PersonIndex member : cast.members.all()) {
        const BodyIndex who = people_[member].body;
        needs_.actors().direct(who, doing_step, site, 0);
        movement_.navigator().orders().face(
            who, unit(offset(movement_.site_of(who).at, site.at), movement_.motions()[who].facing));
    }
}

void PlanDirector::release(PersonIndex person, Ending ending) {
    const BodyIndex who = people_.body_of(person);
    if (who == no_body) return;
    known_hazards_.set_dares(who, false);
    if (is_acting(who)) needs_.actors().end(who, 0, ending);
}

void PlanDirector::release_all(Cast& cast, Ending ending) {
    const Cast released = std::exchange(cast, {});
    for (const PersonIndex member : released.members.all()) release(member, ending);
    release(released.target, ending);
}

}  // namespace townsfolk
