#pragma once

#include "actors.hpp"
#include "place_offers.hpp"

namespace townsfolk {

/// Calls for help. Each is a place for as long as it stands, with a ring of slots round someone.
class HelpCalls {
public:
    /// Both must outlive it.
    HelpCalls(Actors& actors, PlaceOffers& offers) : actors_(actors), offers_(offers) {}

    /// Once the lasting places are there, so that so many calls take no new memory.
    void reserve(Index count);
    /// However many call about one person, there is one call, and calling again only keeps it up.
    void call(BodyIndex subject, Site site, const Step& step);
    void drop_about(BodyIndex subject);
    /// Drops those whose time is up, unless someone is answering.
    void drop_lapsed();
    /// For a place that its owner is about to remove.
    void forget(PlaceIndex place);
    [[nodiscard]] bool is_empty() const { return calls_.empty(); }

    void save(PlaceIndex place, SavedObject& saved) const;
    void load(std::span<const SavedObject> saved);
    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive(A& a) {
        a(calls_);
    }

private:
    struct Call {
        PlaceIndex place;
        Millis lapses = never;

        template <class A>
        void archive(A& a) {
            a(place, lapses);
        }
    };

    void drop(PlaceIndex place);

    Actors& actors_;
    PlaceOffers& offers_;

    std::vector<Call> calls_;
    /// Kept for its memory.
    PlaceLayout draft_;
};

}  // namespace townsfolk
