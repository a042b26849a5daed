#pragma once

#include "locomotion.hpp"
#include "people/bodies.hpp"
#include "place_access.hpp"
#include "sight.hpp"
#include "standing_system.hpp"
#include "voices.hpp"

namespace townsfolk {

/// Answers what activities and needs ask of bodies and the street.
class ActivityEnvironment final : public ActorEnvironment {
public:
    /// It only keeps them, so it can be made before the needs system, which is given it in turn.
    ActivityEnvironment(Bodies& bodies, Movement& movement, Locomotion& locomotion, Sight& sight,
                        NeedsSystem& needs, StandingSystem& standing, Voices& voices, PlaceAccess& access,
                        Wayfinder& wayfinder)
        : bodies_(bodies),
          movement_(movement),
          locomotion_(locomotion),
          sight_(sight),
          needs_(needs),
          standing_(standing),
          voices_(voices),
          access_(access),
          wayfinder_(wayfinder) {}

    [[nodiscard]] Site where(BodyIndex who) const override { return movement_.site_of(who); }
    [[nodiscard]] bool is_far(BodyIndex who) const override { return movement_.is_far(who); }
    [[nodiscard]] std::optional<Site> somewhere(BodyIndex who, Range metres, Dice& dice) const override;
    [[nodiscard]] std::optional<Site> straight_on(BodyIndex who, Vec2 heading, float metres) const override {
        return locomotion_.straight_on(who, heading, metres);
    }
    [[nodiscard]] Corners round_from(BodyIndex who, Site start, Range metres,
                                     std::uint64_t seed) const override;
    [[nodiscard]] Site pavement_near(BodyIndex who) const override { return locomotion_.pavement_near(who); }
    [[nodiscard]] bool is_open(PlaceIndex place) const override { return needs_.is_open(place); }
    [[nodiscard]] Access access_of(BodyIndex who, PlaceIndex place) const override;
    [[nodiscard]] bool is_within(BodyIndex who, Site site, float metres) const override {
        return sight_.are_within(where(who), site, metres);
    }
    [[nodiscard]] bool is_waiting(BodyIndex who) const override {
        return movement_.navigator().walkers().is_at_kerb(who) ||
               movement_.navigator().walkers().walk(who).is_at_link() ||
               movement_.navigator().turns().state_of(who) != TurnTaking::State::free;
    }
    Millis speak(BodyIndex who, BodyIndex to, const Step& step, Name line) override {
        return voices_.say_step(who, to, step, line);
    }
    [[nodiscard]] bool can_pause(BodyIndex who) const override {
        return movement_.navigator().walkers().can_pause(who);
    }
    [[nodiscard]] bool is_at(BodyIndex who, Site site, float metres) const override;
    [[nodiscard]] bool are_together(BodyIndex who, BodyIndex other) const override {
        return locomotion_.leader_of(who) == locomotion_.leader_of(other);
    }
    [[nodiscard]] bool has_sight(Site from, Site to) const override { return sight_.is_clear(from, to); }
    [[nodiscard]] float company_at(BodyIndex who, PlaceIndex place) const override;

    [[nodiscard]] bool is_safe(BodyIndex who, Site site) const override {
        return movement_.navigator().dangers().is_safe(who, site);
    }
    [[nodiscard]] bool is_safe(BodyIndex who) const override { return !access_.is_unsafe(where(who), {who}); }
    [[nodiscard]] bool is_under_fire(BodyIndex who) const override {
        return access_.is_under_fire(where(who));
    }
    [[nodiscard]] float walking_distance(BodyIndex who, Site site) const override;
    Index lay_queue(const PlaceLayout& layout, std::span<Site> sites) const override;
    [[nodiscard]] Site waiting_spot(BodyIndex who, const PlaceLayout& layout, Index ahead) const override;
    [[nodiscard]] bool meets_queue(BodyIndex who, PlaceIndex place) const override;

private:
    const Bodies& bodies_;
    const Movement& movement_;
    const Locomotion& locomotion_;
    const Sight& sight_;
    const NeedsSystem& needs_;
    const StandingSystem& standing_;
    Voices& voices_;
    const PlaceAccess& access_;
    const Wayfinder& wayfinder_;
};

}  // namespace townsfolk
