#include "social_profiles.hpp"

namespace townsfolk {

void SocialProfiles::on_content() {
    asleep_ = social_.label("sleep");
    role_labels_.clear();
    for (Index role = 0; role < count_of(street_.roles); ++role) {
        role_labels_.push_back({social_.label(needs_.vocabulary().roles[role]),
                                social_.label(street_.roles[role].faction),
                                social_.label(street_.roles[role].state)});
    }
    need_states_.clear();
    for (const Need& need : needs_.rules().needs) need_states_.push_back(social_.label(need.state));
    for (BodyIndex who{0}; who < bodies_.size(); ++who) refresh(who);
}

void SocialProfiles::refresh(BodyIndex who) {
    const Run& run = needs_.actors()[who].runs[0];
    // Someone on the way to a campfire is not yet at it.
    const bool has_state =
        run.tag != no_index && (run.tier != Tier::wish || needs_.actors().step_of(run).act != Act::go_to);
    const Index need = has_state ? needs_.rules().pairings[run.tag].need : no_index;
    activity_states_.reset(who) = need == no_index ? Label{} : need_states_[need];
}

SocialPerson SocialProfiles::of(BodyIndex who) const {
    const Mind& mind = needs_.mind(who);
    const RoleLabels& role = role_labels_[mind.role];
    const BodyRecord& own = bodies_[who];
    const Site site = movement_.site_of(who);
    return {.id = entity_of(bodies_.id_of(who)),
            .at = to_point(site.at),
            .layer = site.layer,
            .faction = own.faction == Label{} ? role.faction : own.faction,
            .state = state_of(who),
            .role = role.name,
            .is_alive = !mind.is_dead,
            .is_target = mind.is_passive};
}

HazardEntity SocialProfiles::for_hazards(BodyIndex who, std::array<std::string_view, 2>& tags) const {
    const SocialPerson person = of(who);
    tags = {social_.content().labels().text_of(person.role),
            social_.content().labels().text_of(person.faction)};
    return {person.id, person.at, person.layer, person.is_alive, bodies_[who].resistances, tags};
}

}  // namespace townsfolk
