#pragma once

#include "output/event_queue.hpp"
#include "rule.hpp"
#include "services/hazard_exits.hpp"
#include "services/known_hazards.hpp"
#include "services/locks.hpp"

namespace townsfolk {

/// Zones hurt and frighten those inside them, who then run for the nearest way out. With none near, they go
/// in at a door, or cower.
class HazardDamageRule final : public WorldRule {
public:
    static constexpr System system = System::hazards;

    HazardDamageRule(const Clock& clock, const Doors& doors, const Movement& movement, NeedsSystem& needs,
                     HazardSystem& hazards, const SocialProfiles& profiles, HazardExits& exits,
                     const Locks& locks, KnownHazards& known_hazards, EventQueue& events)
        : clock_(clock),
          doors_(doors),
          movement_(movement),
          needs_(needs),
          hazards_(hazards),
          profiles_(profiles),
          exits_(exits),
          locks_(locks),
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
            hurt_.push_back(body_in(damage.who));
        }
        if (!news.damage.empty()) {
            std::ranges::sort(hurt_);
            hurt_.erase(std::ranges::unique(hurt_).begin(), hurt_.end());
            batch_ = 32 + static_cast<Index>(count_of(hurt_) * elapsed / 1000);
        }
        let_some_escape();
        for (const Artefact& artefact : news.collected)
            events.artefacts.push_back({events_.next({}), artefact, true});
        for (const Artefact& artefact : news.spawned)
            events.artefacts.push_back({events_.next({}), artefact, false});
        for (const std::string_view zone : news.expired)
            events.expired_zones.push_back({events_.next({}), zone});
        return hazards_.zones().size();
    }

    void reserve(Index bodies) override {
        const Index usual_most = 64 + bodies / 32;
        std::apply([&](auto&... list) { (list.reserve(usual_most), ...); },
                   std::tie(hurt_, exposed_, inside_, tags_));
    }
    void on_removing_body(BodyIndex who) override { std::erase(hurt_, who); }
    void archive_resume(auto& a) { archive(a); }
    void archive(auto& a) { a(hurt_, batch_); }

private:
    void list_exposed() {
        const std::span<const Motion> motions = movement_.motions();
        inside_.clear();
        const auto consider = [&](BodyIndex who) {
            if (hazards_.zone_at(to_point(motions[who].position), motions[who].layer) != nullptr)
                inside_.push_back(who);
        };
        if (are_zones_few()) {
            for (const Zone& zone : hazards_.zones())
                movement_.for_each_near(Site::of({zone.at, zone.layer}), static_cast<float>(zone.radius),
                                        consider);
            std::ranges::sort(inside_);
            inside_.erase(std::ranges::unique(inside_).begin(), inside_.end());
        } else {
            for (BodyIndex who{0}; who < count_of(motions); ++who) {
                if (motions[who].moved != Moved::absent) consider(who);
            }
        }
        tags_.resize(std::max(tags_.size(), inside_.size()));
        for (const BodyIndex who : inside_)
            exposed_.push_back(profiles_.for_hazards(who, tags_[exposed_.size()]));
    }

    /// Whether to look round each zone is quicker than to look at each body.
    [[nodiscard]] bool are_zones_few() const {
        double square_metres = 0;
        for (const Zone& zone : hazards_.zones()) square_metres += square(2 * zone.radius + 10);
        return square_metres < 10 * static_cast<double>(movement_.motions().size());
    }

    /// To look for a way out is dear, so a great crowd does it over a second.
    void let_some_escape() {
        for (Index left = batch_; left > 0 && !hurt_.empty();) {
            const BodyIndex who = hurt_.back();
            hurt_.pop_back();
            if (who < movement_.motions().size() && movement_.motions()[who].moved != Moved::absent &&
                escape(who))
                --left;
        }
    }

    /// False if it had no need to look.
    bool escape(BodyIndex who) {
        // In metres. An edge that is farther off is not worth pressing on for, nor passing a door for.
        constexpr float near = 25;
        Actors& actors = needs_.actors();
        Reactions& reactions = needs_.reactions();
        const Run& run = actors[who].runs[0];
        if (needs_.mind(who).is_passive || known_hazards_.dares(who) || run.tier > Tier::danger ||
            reactions.is_reacting_to(who, Shock::hazard))
            return false;
        const bool is_trapped = reactions.is_reacting_to(who, Shock::trapped);
        if (is_trapped) actors.prolong(who, 6000);
        if (is_trapped && !is_time_to_look_again(who)) return false;
        const Site here = movement_.site_of(who);
        if (hazards_.zone_at(to_point(here.at), here.layer) == nullptr) return false;
        const std::optional<Site> exit = exits_.nearest(here, {who});
        const float metres = exit ? distance(here, *exit) : 1e9F;
        // The bold press on, but even they do not stand about in it.
        if (metres < near && known_hazards_.is_bold(who) &&
            movement_.navigator().walkers().trip(who).order != Order::stand)
            return true;
        const std::optional<Site> door = metres < near ? std::nullopt : refuge_for(who, metres / 2);
        if (!door && exit && reactions.shock(who, Shock::hazard, *exit)) {
            if (hazards_.zone_at(to_point(actors[who].post.at), actors[who].post.layer) != nullptr)
                actors.set_post(who, *exit);
        } else if (const Index need = reactions.strongest_reaction(who, Shock::trapped); need != no_index) {
            const Index otherwise = needs_.rules().needs[need].otherwise;
            if (door || (!is_trapped && otherwise != no_index))
                reactions.react(who, door ? need : otherwise, door.value_or(here));
        }
        known_hazards_.update_avoidance(who);
        return true;
    }

    /// Someone who cowers does so about every ten seconds.
    [[nodiscard]] bool is_time_to_look_again(BodyIndex who) const {
        const Run& run = needs_.actors()[who].runs[0];
        return run.phase == Phase::time && clock_.millis() > run.began + 5000 &&
               scramble(clock_.ticks + (std::uint64_t{who} << 32U)) % 16 == 0;
    }

    [[nodiscard]] std::optional<Site> refuge_for(BodyIndex who, float metres) const {
        constexpr float farthest = 80;
        const Site here = movement_.site_of(who);
        const PlaceIndex door = doors_.nearest_door(here, std::min(metres, farthest), [&](PlaceIndex place) {
            return !locks_.is_shut(place, {who});
        });
        const std::optional<Spot> spot =
            door == no_place ? std::nullopt : movement_.walkable().ground.surface.nearest_spot(here);
        return spot && movement_.walkable().ground.island_of(*spot) == doors_.island_of(door)
                   ? std::optional(doors_.front_of(door))
                   : std::nullopt;
    }

    const Clock& clock_;
    const Doors& doors_;
    const Movement& movement_;
    NeedsSystem& needs_;
    HazardSystem& hazards_;
    const SocialProfiles& profiles_;
    HazardExits& exits_;
    const Locks& locks_;
    KnownHazards& known_hazards_;
    EventQueue& events_;
    /// Those who have been hurt and have yet to react, and how many of them do in a tick.
    std::vector<BodyIndex> hurt_;
    Index batch_ = 0;
    std::vector<HazardEntity> exposed_;
    std::vector<BodyIndex> inside_;
    /// What those view.
    std::vector<std::array<std::string_view, 2>> tags_;
};

}  // namespace townsfolk
