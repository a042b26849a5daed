#pragma once

#include "activity_signal.hpp"
#include "saved_world.hpp"
#include "shape_grid.hpp"
#include "standing_system.hpp"
#include "townsfolk/people.hpp"

namespace townsfolk {

struct WorldState;

/// Turns what happens in the street into gain and face, before those who could see it.
class Onlookers {
public:
    explicit Onlookers(WorldState& world);

    /// After the content has changed, or a load.
    void take_rules();
    /// Bodies have come or jumped, which the grid of neighbours will not show for a moment.
    void distrust_grid();

    /// The standing numbers of at most `most` people who can see the site. It lasts until the next call.
    std::span<const PersonIndex> of(Site site, float range, Index most = no_index);
    /// The same round a body, within the range that makes a witness.
    std::span<const PersonIndex> of_body(Index who, Index most = no_index);
    /// A place that gossip can name the site by, or `no_index`.
    [[nodiscard]] Index landmark_at(Site site) const;
    void append_landmark(std::string& text, Index place) const;

    /// Fills in who and where. `by` is a body, or `no_index`.
    void witness(StandingChange change, Index who, Index by, bool is_deed, Index most = no_index);
    /// Notes the deed, if any, that content ties to an activity's start, an event step or a line.
    void hear(const Signal& signal);
    void hear(Name category, Index listener);
    /// Does a tick's share of those.
    void tick();

    [[nodiscard]] std::vector<SavedStreet::Deed> save() const;
    void load(std::span<const SavedStreet::Deed> saved);
    template <class A>
    void archive_resume(A& a) {
        a(grid_is_good_from_);
    }

    template <class A>
    void archive(A& a) {
        a(pending_, grid_is_good_from_);
    }

private:
    enum class Cause : std::uint8_t { activity, event, line };

    struct Trigger {
        Cause cause = Cause::activity;
        Name name{};
        Index topic = 0;
    };

    struct Pending {
        PersonId who, by;
        Index topic = 0;

        template <class A>
        void archive(A& a) {
            a(who, by, topic);
        }
    };

    void set_off(Cause cause, Name name, Index who, Index by);

    WorldState& world_;
    ShapeGrid landmarks_{64};
    std::vector<Trigger> triggers_;
    std::vector<PersonIndex> found_;

    std::vector<Pending> pending_;
    std::uint64_t grid_is_good_from_ = 0;
};

}  // namespace townsfolk
