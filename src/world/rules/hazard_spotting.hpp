#pragma once

#include "circle_grid.hpp"
#include "rule.hpp"
#include "services/known_hazards.hpp"
#include "services/sight.hpp"
#include "services/time_slicer.hpp"

namespace townsfolk {

/// Each body looks round for hazards once a second, and then keeps out of those that its person knows of.
class HazardSpottingRule final : public WorldRule {
public:
    static constexpr System system = System::hazards;

    HazardSpottingRule(const Clock& clock, const Bodies& bodies, const Movement& movement,
                       const HazardSystem& hazards, const Sight& sight, KnownHazards& known)
        : bodies_(bodies),
          movement_(movement),
          hazards_(hazards),
          sight_(sight),
          known_(known),
          slices_(clock) {}

    void tick() {
        if (hazards_.zones().empty() && !known_.is_in_use()) return slices_.skip_due();
        slices_.for_each_due([&](std::int64_t slice) {
            index_zones();
            known_.make_room();
            if (std::exchange(zones_seen_, indexed_) != indexed_) zones_changed_ = slice;
            for (auto row = static_cast<Index>(slice % period); row < bodies_.size(); row += period) {
                if (const BodyIndex later{row + 4 * period}; later < bodies_.size()) {
                    prefetch(&bodies_[later]);
                    prefetch(&movement_.motions()[later]);
                }
                look_round(BodyIndex{row}, slice);
            }
        });
    }

    void on_person_added(PersonIndex who) override { known_.forget_all(who); }
    void on_body_reset(BodyIndex who) override { known_.set_dares(who, false); }
    void on_body_added(BodyIndex who) override { known_.update_avoidance(who); }

    void reserve(Index bodies) override { known_.reserve(bodies); }
    [[nodiscard]] std::string explain(BodyIndex who) const override { return known_.explain(who); }
    void save(SavedWorld& saved) const override { saved.known_zones = known_.save(); }
    void save_body(BodyIndex who, SavedCharacter& saved) const override { saved.dares = known_.dares(who); }
    bool load(const SavedWorld& saved) override { return known_.load(saved.known_zones); }
    void load_body(BodyIndex who, const SavedCharacter& saved) override {
        known_.set_dares(who, saved.dares);
    }
    void archive_resume(auto& a) {
        known_.archive_resume(a);
        a(slices_, zones_seen_, zones_changed_);
    }
    void archive(auto& a) {
        a(known_, slices_, zones_seen_, zones_changed_);
        a.require(is_time(zones_changed_));
    }

private:
    static constexpr Index period = 30;
    /// In metres from a zone's edge.
    static constexpr double sight_range = 20;
    /// From so near, one is noticed round a corner too.
    static constexpr double felt_range = 2.5;

    void index_zones() {
        const std::span<const Zone> zones = hazards_.zones();
        const std::array now{count_of(zones), zones.empty() ? 0 : hazards_.serial_of(count_of(zones) - 1)};
        if (std::exchange(indexed_, now) == now) return;
        in_sight_.clear();
        for (Index zone = 0; zone < count_of(zones); ++zone) {
            if (zones[zone].damage_per_second > 0)
                in_sight_.add(zone, zones[zone].at, zones[zone].radius + sight_range);
        }
        in_sight_.finish();
    }

    void look_round(BodyIndex who, std::int64_t slice) {
        const PersonIndex person = known_.knower_of(who);
        if (person == no_person || movement_.motions()[who].moved == Moved::absent) return;
        const Site here = movement_.site_of(who);
        if (in_sight_.may_hold(to_point(here.at)))
            in_sight_.for_each_at(to_point(here.at), [&](Index zone) { look_at(zone, person, here); });
        // What is learnt, and a zone that goes, count at once. Nerve and resistance can wait a few seconds.
        constexpr std::int64_t seconds_between = 4;
        if (bodies_[who].person == no_person || known_.take_news(person) || slice < zones_changed_ + period ||
            (slice / period + who / period) % seconds_between == 0 ||
            !movement_.navigator().dangers().knows_any(who) ||
            (movement_.navigator().dangers().is_near_any(who) && known_.is_escaping(who)))
            known_.update_avoidance(who);
    }

    void look_at(Index index, PersonIndex person, Site here) {
        const Zone& zone = hazards_.zones()[index];
        const double away = metres_outside(zone, here);
        if (zone.layer != here.layer || away > sight_range || known_.knows(person, index)) return;
        const Point point = to_point(here.at);
        if (away <= felt_range ||
            sight_.is_clear(here, {to_fixed(point + unit(zone.at - point) * away), here.layer, here.height}))
            known_.learn(person, index, here);
    }

    const Bodies& bodies_;
    const Movement& movement_;
    const HazardSystem& hazards_;
    const Sight& sight_;
    KnownHazards& known_;
    TimeSlicer slices_;
    /// The zones, grown by the range from which they are seen; and their number and last serial then.
    CircleGrid in_sight_;
    std::array<std::uint32_t, 2> indexed_{};
    /// `indexed_`, and the slice in which it last changed.
    std::array<std::uint32_t, 2> zones_seen_{};
    std::int64_t zones_changed_ = 0;
};

}  // namespace townsfolk
