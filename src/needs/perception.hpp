#pragma once

#include "chooser.hpp"
#include "chunks.hpp"
#include "help_calls.hpp"
#include "point_grid.hpp"

namespace townsfolk {

/// Lets each person look round for offers once a second. That goes by the clock and not by the tick, so the
/// tick rate changes no odds.
class Perception {
public:
    /// All must outlive it.
    Perception(const Rules& rules, const ActorEnvironment& environment, const Actors& actors,
               const PlaceOffers& places, Minds& minds, Chooser& chooser, std::uint64_t seed)
        : rules_(rules),
          environment_(environment),
          actors_(actors),
          places_(places),
          minds_(minds),
          chooser_(chooser),
          seed_(seed) {}

    void reserve(Index people) {
        lookers_.reserve(people / slices + 8);
        choices_.reserve(people / slices + 8);
        offers_.reserve(most_offers);
    }
    /// Returns how many looked. Calls lapse at the start of a round. With threads, the environment is asked
    /// from them.
    std::size_t update(HelpCalls& calls, const ParallelFor& parallel_for);

    /// After a load, so that it has nothing to catch up.
    void start_from_now();
    [[nodiscard]] bool is_valid(Index people) const {
        return rows_noted_ <= people && near_people_.is_valid(people) && far_people_.is_valid(people);
    }
    template <class A>
    void archive(A& a) {
        a(near_people_, far_people_, near_offers_, far_offers_, seen_states_, states_changed_, looks_taken_,
          rows_noted_, near_offers_noted_, far_offers_noted_);
        a.require(looks_taken_ >= 0 && is_time(looks_taken_));
    }

private:
    static constexpr Index slices = 30;
    static constexpr Index most_offers = 256;

    struct Looker {
        BodyIndex who;
        bool has_choice = false;
    };

    /// What is fetched for a few people before any of them looks.
    struct Look {
        BodyIndex who;
        Site here;
        std::span<const CellLists::Listing> places;
    };

    /// Notes where the rows up to `end` are, for the next map.
    void note_people(Index end);
    void map_people();
    std::size_t look_round_in(Index slice, const ParallelFor& parallel_for);
    void look_together(Index first, Index last);
    void look_round(const Look& look, Choice& best);
    void meet_places(const Look& look, SmallSet awake, Choice& best);
    void meet_place(const Look& look, const CellLists::Listing& listing, SmallSet awake, Choice& best);
    void meet_people(const Look& look, SmallSet awake, bool has_urgent, Choice& best);
    void meet_person(const Look& look, BodyIndex other, Index need, bool must, Choice& best);
    /// The nearest person between so many metres, or `no_body`.
    [[nodiscard]] BodyIndex nearest_to_offer(BodyIndex who, Index need, float beyond, float within) const;
    void go_towards_offer(BodyIndex who, const Proposal& wanted);
    void seek(BodyIndex who, Site here, Index need, Choice& best);
    /// In metres, more for a queue and less for a friend. Nothing if something speaks against the place.
    [[nodiscard]] std::optional<float> cost_of(BodyIndex who, Index need, PlaceIndex place, float metres,
                                               float limit, Missed& missed) const;
    /// What was chosen as the crow flies, or if that is far on foot something better, or nothing.
    Choice on_foot(BodyIndex who, const Choice& choice);
    /// Those near one that is a long way round are likely to be so too.
    void put_off_near(std::span<std::pair<float, PlaceIndex>> offers, PlaceIndex far, float metres) const;

    const Rules& rules_;
    const ActorEnvironment& environment_;
    const Actors& actors_;
    const PlaceOffers& places_;
    Minds& minds_;
    Chooser& chooser_;
    std::uint64_t seed_;

    /// People who offer something, as of the last full second, and all that they offer.
    PointGrid near_people_{15};
    PointGrid far_people_{19};
    SmallSet near_offers_;
    SmallSet far_offers_;
    /// The next map is begun a few slices early, so that no tick has it all to do.
    Index rows_noted_ = 0;
    SmallSet near_offers_noted_;
    SmallSet far_offers_noted_;
    SmallSet seen_states_;
    Millis states_changed_ = 0;
    /// How many slices of the people have looked round.
    std::int64_t looks_taken_ = 0;
    std::vector<Looker> lookers_;
    /// By looker. Only those that it has are up to date.
    std::vector<Choice> choices_;
    /// Only within `on_foot`: costs as the crow flies.
    std::vector<std::pair<float, PlaceIndex>> offers_;
};

}  // namespace townsfolk
