#pragma once

#include "dangers.hpp"
#include "hazard_system.hpp"
#include "locomotion.hpp"
#include "saved_world.hpp"
#include "social_profiles.hpp"
#include "standing_system.hpp"

namespace townsfolk {

/// In metres; below 0 inside the zone.
inline double metres_outside(const Zone& zone, Site site) {
    return distance(zone.at, to_point(site.at)) - zone.radius;
}

/// Which hazards each person knows of, and keeps out of.
class KnownHazards {
public:
    KnownHazards(const People& people, const Bodies& bodies, Movement& movement, const Locomotion& locomotion,
                 const NeedsSystem& needs, const StandingSystem& standing, const HazardSystem& hazards,
                 const SocialProfiles& profiles)
        : people_(people),
          bodies_(bodies),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          standing_(standing),
          hazards_(hazards),
          profiles_(profiles) {}

    /// It takes no memory until this is first called.
    void make_room();
    [[nodiscard]] bool is_in_use() const { return !known_.empty(); }
    void reserve(Index bodies) { dares_.reserve(bodies); }

    /// False if it knew already, or has nearer ones to think of than this from `site`.
    bool learn(PersonIndex who, Index zone, Site site);
    [[nodiscard]] bool would_learn(PersonIndex who, Index zone, Site site) const {
        return place_for(who, zone, site) != no_index;
    }
    static constexpr Index most_known = 8;
    /// The zones that someone knows of and that are near enough to be worth telling of.
    struct Warnings {
        std::array<Index, most_known> zones{};
        Index count = 0;

        [[nodiscard]] bool empty() const { return count == 0; }
        [[nodiscard]] std::span<const Index> all() const { return std::span(zones).first(count); }
    };
    [[nodiscard]] Warnings warnings_of(PersonIndex teller, Site site) const;
    [[nodiscard]] bool is_news(const Warnings& warnings, PersonIndex listener, Site site) const {
        return std::ranges::any_of(warnings.all(),
                                   [&](Index zone) { return would_learn(listener, zone, site); });
    }
    /// Passes on a zone near the site that the listener does not know of. Returns the metres to it.
    std::optional<double> warn(PersonIndex teller, PersonIndex listener, Site site);
    void forget_all(PersonIndex who);
    void prefetch_for(PersonIndex who) const {
        if (who >= known_.size()) return;
        prefetch(&known_[who]);
        prefetch(&has_news_[who]);
    }
    /// Whether it has learnt of one since `take_news`.
    [[nodiscard]] bool has_news(PersonIndex who) const { return has_news_[who] != 0; }
    void take_news(PersonIndex who) { has_news_[who] = 0; }
    [[nodiscard]] bool knows_any(PersonIndex who) const { return who < known_.size() && known_[who][0] != 0; }
    [[nodiscard]] bool knows(PersonIndex who, Index zone) const {
        return std::ranges::count(known_[who], hazards_.serial_of(zone)) > 0;
    }

    /// Someone who dares is in a plan that leads into a hazard.
    void set_dares(BodyIndex who, bool dares) { dares_.reset(who) = dares ? 1 : 0; }
    [[nodiscard]] bool dares(BodyIndex who) const { return dares_[who] != 0; }
    /// Nobody is in flight, or leads others into a hazard.
    [[nodiscard]] bool is_bold(BodyIndex who) const;
    [[nodiscard]] bool is_escaping(BodyIndex who) const;
    /// A resident's dog knows what its owner does.
    [[nodiscard]] PersonIndex knower_of(BodyIndex who) const {
        return bodies_[who].person != no_person ? bodies_[who].person : bodies_[who].dog_of;
    }
    /// Zones by their index, with `no_index` in the unused places at the end.
    using Avoided = std::array<Index, Dangers::capacity>;
    [[nodiscard]] Avoided avoided_by(BodyIndex who) const;
    /// False if `update_avoidance` would change nothing.
    [[nodiscard]] bool is_avoidance_stale(BodyIndex who) const;
    /// Tells the body's navigation what to keep out of.
    void update_avoidance(BodyIndex who);
    [[nodiscard]] std::string explain(BodyIndex who) const;

    [[nodiscard]] std::vector<SavedKnownZones> save() const;
    /// False if it cannot be true.
    bool load(std::span<const SavedKnownZones> saved);
    template <class A>
    void archive_resume(A& a) {
        a(has_news_);
        known_.resize(has_news_.size());
    }
    template <class A>
    void archive(A& a) {
        a(known_, has_news_, dares_);
    }

private:
    /// The zones' serial numbers, with 0 in the unused places at the end.
    using Known = std::array<std::uint32_t, most_known>;

    /// `no_index` for an unused place, and for a zone that is gone.
    [[nodiscard]] Index zone_of(std::uint32_t serial) const {
        return serial == 0 ? no_index : hazards_.zone_of(serial);
    }

    /// Where among those that it knows it would keep one; `no_index` if it would not.
    [[nodiscard]] Index place_for(PersonIndex who, Index zone, Site site) const;
    [[nodiscard]] Dangers dangers_for(BodyIndex who) const;

    const People& people_;
    const Bodies& bodies_;
    Movement& movement_;
    const Locomotion& locomotion_;
    const NeedsSystem& needs_;
    const StandingSystem& standing_;
    const HazardSystem& hazards_;
    const SocialProfiles& profiles_;
    /// By person.
    std::vector<Known> known_;
    std::vector<std::uint8_t> has_news_;
    PerBody<std::uint8_t> dares_;
};

}  // namespace townsfolk
