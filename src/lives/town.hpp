#pragma once

#include "census.hpp"
#include "facts.hpp"
#include "lives_environment.hpp"
#include "place_directory.hpp"

namespace townsfolk {

/// By a faster clock than this no walk would fit in a day, so plans are made as for this one.
inline constexpr double fastest_walked_clock = 72;

inline constexpr int adult_age = 18;

/// The kinds of tie that the town makes by itself, as words; `no_index` for one that content does not have.
struct UsualTies {
    Index partner = no_index, parent = no_index, sibling = no_index, a_friend = no_index, rival = no_index,
          colleague = no_index;
};

/// All that a day is worked out from. The parts of lives share it.
struct Town {
    Town(LivesEnvironment& owner, std::uint64_t its_seed) : environment(owner), seed(its_seed) {}

    LivesEnvironment& environment;
    std::uint64_t seed;
    LivesRules rules;
    PlaceDirectory places;
    Census census;
    Facts facts;
    UsualTies ties;

    /// Numbers the rules' names, after they or the census have been replaced.
    void index_rules();

    /// Null if it has none, or one that content no longer has.
    [[nodiscard]] const Job* job_of(PersonIndex who) const {
        const Index word = census[who].job;
        return word < jobs_.size() ? jobs_[word] : nullptr;
    }
    [[nodiscard]] const TieKind* tie_kind(Index word) const {
        return word < ties_.size() ? ties_[word] : nullptr;
    }
    /// Unless content has no such kind.
    void tie(PersonIndex who, PersonIndex other, Index kind);

    [[nodiscard]] bool is_door(PlaceIndex place) const;
    [[nodiscard]] bool is_minded(PersonIndex who) const {
        return static_cast<float>(census[who].age) <= rules.minded_until;
    }
    /// The one who stays with a household's young children, and so has few hours for anything else.
    [[nodiscard]] bool is_minder(PersonIndex who) const;
    [[nodiscard]] bool hold(const Circumstances& circumstances, PersonIndex who) const;

    /// What a distance that suits a real clock comes to by this one.
    [[nodiscard]] double shortened(double metres) const;
    /// Seconds of the town clock, with a little to spare.
    [[nodiscard]] Seconds time_to_walk(double metres, float pace) const;
    [[nodiscard]] Seconds time_between(PlaceIndex from, PlaceIndex to, float pace, bool exactly) const {
        return from == to ? 0 : time_to_walk(environment.metres_between(from, to, exactly), pace);
    }

private:
    /// By word.
    std::vector<const Job*> jobs_;
    std::vector<const TieKind*> ties_;
};

}  // namespace townsfolk
