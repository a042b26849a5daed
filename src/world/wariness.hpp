#pragma once

#include "circle_grid.hpp"
#include "dangers.hpp"
#include "saved_world.hpp"
#include "site.hpp"
#include "validation.hpp"

namespace townsfolk {

struct WorldState;

/// Which hazards people know of, and keeping them out of those. People are by body or by standing number.
class Wariness {
public:
    Wariness(WorldState& world, Millis now) : world_(world), slices_done_(slices_due(now)) {}

    /// Each body looks round for hazards once a second.
    void tick();
    /// A zone has hurt the body.
    void hurt(Index who);
    /// Passes on a zone near the site that the listener does not know of. False if there is none.
    bool warn(Index teller, Index listener, Site site);
    /// Tells the legs what to keep out of.
    void refresh(Index who);
    void forget_all(Index self);

    [[nodiscard]] bool knows_any(Index self) const { return self < known_.size() && known_[self][0] != 0; }
    /// Zones by their index, with `no_index` in the unused places at the end.
    using Avoided = std::array<Index, Dangers::capacity>;
    [[nodiscard]] Avoided avoided_by(Index who) const;
    /// The nearest ground that is clear of every zone.
    [[nodiscard]] std::optional<Site> way_out(Site from) const;
    [[nodiscard]] std::string explain(Index who) const;

    [[nodiscard]] std::vector<SavedKnownZones> save() const;
    /// After the standing system. False if it cannot be true.
    bool load(std::span<const SavedKnownZones> saved);
    template <class A>
    void archive_resume(A& a) {
        a(has_news_, slices_done_, zones_seen_, zones_changed_);
        known_.resize(has_news_.size());
    }

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(known_, has_news_, slices_done_, zones_seen_, zones_changed_);
        a.require(is_time(zones_changed_));
    }

private:
    /// The zones' serial numbers, with 0 in the unused places at the end.
    using Known = std::array<std::uint32_t, Dangers::capacity>;

    void index_zones();
    void make_room();
    void look_round(Index who);
    /// False if it knew already, or has nearer ones to think of.
    bool learn(Index self, Index zone, Site site);
    [[nodiscard]] bool is_bold(Index who) const;

    WorldState& world_;
    /// The zones, grown by the range from which they are seen; and their number and last serial then.
    CircleGrid in_sight_;
    std::array<std::uint32_t, 2> indexed_{};

    /// Empty until there is a zone.
    std::vector<Known> known_;
    /// Whether it has learnt of one since it last looked round.
    std::vector<std::uint8_t> has_news_;
    std::int64_t slices_done_;
    /// `indexed_`, and the slice in which it last changed.
    std::array<std::uint32_t, 2> zones_seen_{};
    std::int64_t zones_changed_ = 0;
};

}  // namespace townsfolk
