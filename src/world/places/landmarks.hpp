#pragma once

#include "cell_lists.hpp"
#include "indexes.hpp"
#include "site.hpp"

namespace townsfolk {

/// Finds the place that gossip names a site by.
class Landmarks {
public:
    void add(PlaceIndex place, const PlaceInfo& info) {
        marks_.resize(std::max(count_of(marks_), place + 1));
        // A name says more than a kind, and one house is much like another.
        marks_[place] = {info.at, !info.name.empty() ? 0.0 : info.kind == "home" ? 60.0 : 20.0};
        grid_.add(0, listing_of(place));
    }

    void remove(PlaceIndex place) { grid_.remove(0, listing_of(place)); }

    /// `no_place` if none is near.
    [[nodiscard]] PlaceIndex at(Site site) const {
        PlaceIndex best;
        double least = 1e30;
        grid_.for_each(0, site.at, 0, [&](const CellLists::Listing& listing) {
            const Mark& mark = marks_[listing.item];
            const double away = distance(mark.at, to_point(site.at));
            if (away > range || away + mark.handicap >= least) return;
            least = away + mark.handicap;
            best = PlaceIndex{listing.item};
        });
        return best;
    }

private:
    /// In metres.
    static constexpr float range = 45;

    struct Mark {
        Point at;
        /// It counts as this many metres farther away.
        double handicap = 0;
    };

    [[nodiscard]] CellLists::Listing listing_of(PlaceIndex place) const {
        return {place, to_fixed(marks_[place].at), range + 1};
    }

    std::vector<Mark> marks_;
    /// In cells of 64 m.
    CellLists grid_{19};
};

}  // namespace townsfolk
