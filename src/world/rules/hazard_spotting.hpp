#pragma once

#include "circle_grid.hpp"
#include "row_sieve.hpp"
#include "rule.hpp"
#include "services/known_hazards.hpp"
#include "services/sight.hpp"
#include "services/time_slicer.hpp"

namespace townsfolk {

/// Each body looks round for hazards once a second, or in four if it is far from every focus, and then keeps
/// out of those that its person knows of.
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

    void tick(const ParallelFor& parallel_for) {
        if (hazards_.zones().empty() && !known_.is_in_use()) return slices_.skip_due();
        slices_.for_each_due([&](std::int64_t slice) {
            index_zones();
            known_.make_room();
            if (std::exchange(zones_seen_, indexed_) != indexed_) zones_changed_ = slice;
            hazards_.index_zones();
            lookers_.choose(static_cast<Index>(slice % period), period, bodies_.size(), [&](BodyIndex who) {
                return !movement_.is_far(who) || slice < zones_changed_ + period ||
                       (slice / period + who / period) % 4 == 0;
            });
            for (const BodyIndex who : lookers_.sift(
                     sight_.threads_of(parallel_for), [&](BodyIndex one) { return has_cause(one, slice); },
                     [&](BodyIndex one) {
                         prefetch(&bodies_[one]);
                         prefetch(&movement_.motions()[one]);
                     },
                     [&](BodyIndex one) { known_.prefetch_for(known_.knower_of(one)); }))
                learn_and_avoid(who);
        });
    }

    void on_person_added(PersonIndex who) override { known_.forget_all(who); }
    void on_body_reset(BodyIndex who) override { known_.set_dares(who, false); }
    void on_body_added(BodyIndex who) override { known_.update_avoidance(who); }

    void reserve(Index bodies) override {
        known_.reserve(bodies);
        lookers_.reserve(bodies / period + 1);
    }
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

    /// Visits the zones that it sees and would learn of.
    void for_each_spotted(BodyIndex who, const auto& visit) const {
        const Site here = movement_.site_of(who);
        const Point point = to_point(here.at);
        if (!in_sight_.may_hold(point)) return;
        in_sight_.for_each_at(point, [&](Index index) {
            const Zone& zone = hazards_.zones()[index];
            const double away = metres_outside(zone, here);
            if (zone.layer != here.layer || away > sight_range ||
                !known_.would_learn(known_.knower_of(who), index, here))
                return;
            if (away <= felt_range || sight_.is_clear(here, {to_fixed(point + unit(zone.at - point) * away),
                                                             here.layer, here.height}))
                visit(index);
        });
    }

    [[nodiscard]] bool has_cause(BodyIndex who, std::int64_t slice) const {
        const PersonIndex person = known_.knower_of(who);
        if (person == no_person || movement_.motions()[who].moved == Moved::absent) return false;
        bool has_news = bodies_[who].person != no_person && known_.has_news(person);
        for_each_spotted(who, [&](Index) { has_news = true; });
        // What is learnt, and a zone that goes, count at once. Nerve and resistance can wait a few seconds,
        // and longer with nothing in sight.
        const DangerAvoidance& avoidance = movement_.navigator().dangers();
        const bool is_in_sight = in_sight_.may_hold(to_point(movement_.motions()[who].position));
        const std::int64_t seconds_between = is_in_sight ? 4 : 16;
        const bool is_due = (is_in_sight && bodies_[who].person == no_person) ||
                            slice < zones_changed_ + period ||
                            (slice / period + who / period) % seconds_between == 0 ||
                            (is_in_sight && !avoidance.knows_any(who)) ||
                            (avoidance.is_near_any(who) && known_.is_escaping(who));
        return has_news || (is_due && known_.is_avoidance_stale(who));
    }

    void learn_and_avoid(BodyIndex who) {
        const PersonIndex person = known_.knower_of(who);
        for_each_spotted(who, [&](Index zone) { known_.learn(person, zone, movement_.site_of(who)); });
        if (bodies_[who].person != no_person) known_.take_news(person);
        known_.update_avoidance(who);
    }

    const Bodies& bodies_;
    const Movement& movement_;
    const HazardSystem& hazards_;
    const Sight& sight_;
    KnownHazards& known_;
    TimeSlicer slices_;
    RowSieve<BodyIndex> lookers_;
    /// The zones, grown by the range from which they are seen; and their number and last serial then.
    CircleGrid in_sight_;
    std::array<std::uint32_t, 2> indexed_{};
    /// `indexed_`, and the slice in which it last changed.
    std::array<std::uint32_t, 2> zones_seen_{};
    std::int64_t zones_changed_ = 0;
};

}  // namespace townsfolk
