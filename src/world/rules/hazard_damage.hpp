#pragma once

#include "output/event_queue.hpp"
#include "rule.hpp"
#include "services/hazard_exit.hpp"
#include "services/known_hazards.hpp"

namespace townsfolk {

/// Zones hurt and frighten those inside them, who then run for the nearest way out.
class HazardDamageRule final : public WorldRule {
public:
    HazardDamageRule(const Clock& clock, const Surface& surface, const Movement& movement, NeedsSystem& needs,
                     HazardSystem& hazards, const SocialProfiles& profiles, const Sight& sight,
                     KnownHazards& known_hazards, EventQueue& events)
        : clock_(clock),
          surface_(surface),
          movement_(movement),
          needs_(needs),
          hazards_(hazards),
          profiles_(profiles),
          sight_(sight),
          known_hazards_(known_hazards),
          events_(events) {}

    /// Returns the number of zones.
    std::size_t tick() {
        const double elapsed = clock_.millis_in_tick();
        exposed_.clear();
        if (hazards_.is_damage_due(elapsed)) list_exposed();
        hazards_.update(elapsed, exposed_);

        const HazardEvents& news = hazards_.events();
        Events& events = events_.pending();
        for (const HazardDamage& damage : news.damage) {
            events.damage.push_back(
                {events_.next(person_of(damage.who)), damage.zone, damage.type, damage.damage});
            needs_.reactions().frighten(body_in(damage.who), 0.5F);
            escape(body_in(damage.who));
        }
        for (const Artefact& artefact : news.collected)
            events.artefacts.push_back({events_.next({}), artefact, true});
        for (const Artefact& artefact : news.spawned)
            events.artefacts.push_back({events_.next({}), artefact, false});
        for (const std::string_view zone : news.expired)
            events.expired_zones.push_back({events_.next({}), zone});
        return hazards_.zones().size();
    }

private:
    void list_exposed() {
        const std::span<const Motion> motions = movement_.motions();
        tags_.resize(motions.size());
        for (BodyIndex who{0}; who < count_of(motions); ++who) {
            if (motions[who].moved != Moved::absent &&
                hazards_.zone_at(to_point(motions[who].position), motions[who].layer) != nullptr)
                exposed_.push_back(profiles_.for_hazards(who, tags_[who]));
        }
    }

    void escape(BodyIndex who) {
        Actors& actors = needs_.actors();
        if (needs_.mind(who).is_passive || known_hazards_.dares(who) ||
            actors[who].runs[0].tier > Tier::danger || needs_.reactions().is_reacting_to(who, Shock::hazard))
            return;
        // The bold press on, but even they do not stand about in it.
        if (known_hazards_.is_bold(who) && movement_.navigator().walkers().trip(who).order != Order::stand)
            return;
        const std::optional<Site> exit = hazard_exit(movement_.site_of(who), hazards_, surface_, sight_);
        if (!exit || !needs_.reactions().shock(who, Shock::hazard, *exit)) return;
        if (hazards_.zone_at(to_point(actors[who].post.at), actors[who].post.layer) != nullptr)
            actors.set_post(who, *exit);
        known_hazards_.update_avoidance(who);
    }

    const Clock& clock_;
    const Surface& surface_;
    const Movement& movement_;
    NeedsSystem& needs_;
    HazardSystem& hazards_;
    const SocialProfiles& profiles_;
    const Sight& sight_;
    KnownHazards& known_hazards_;
    EventQueue& events_;
    std::vector<HazardEntity> exposed_;
    /// By body: what those view.
    std::vector<std::array<std::string_view, 2>> tags_;
};

}  // namespace townsfolk
