#pragma once

#include "town.hpp"

namespace townsfolk {

/// Gives people jobs, and fills the posts that fall empty.
class Employment {
public:
    explicit Employment(Town& town) : town_(town) {}

    /// For the first `count` rows of a new town, who live along the curve of homes. With `makes_ties`, those
    /// who work together become colleagues.
    void employ_all(Index count, bool makes_ties);
    /// By the dice, it may stay without.
    void find_job(PersonIndex who, bool takes_limited = true);
    /// With no job, it is given one that is done at `work`; with no place, one where the job is done. False
    /// if there is none.
    bool give(PersonIndex who, const Job* job, PlaceIndex work);
    void dismiss(PersonIndex who);
    /// Someone who lives near takes over its job, from tomorrow.
    void find_successor(PersonIndex who);
    /// Fills the posts of a place that is new, and returns those who have found work.
    std::vector<PersonIndex> staff(PlaceIndex place);

private:
    [[nodiscard]] PlaceIndex place_for(PersonIndex who, const Job& job, Dice& dice) const;
    /// Among the jobs that `suit`, by their weights and floor areas; null if there is none.
    const Job* draw_job(PersonIndex who, double roll, const auto& suits) const;
    [[nodiscard]] bool can_take(PersonIndex who, const Job& job, bool may_leave_a_job = false) const;
    /// One that it may leave is any but a place's own post.
    [[nodiscard]] PersonIndex nearest_free(const Job& job, PlaceIndex place,
                                           bool may_leave_a_job = false) const;
    void hire(PersonIndex who, const Job& job, PlaceIndex work, Index shift);
    [[nodiscard]] Index draw_shift(PersonIndex who, const Job& job, Dice& dice) const;
    /// From among the first `count` rows. False if nobody can take it.
    bool fill_post(const Job& job, const PlaceDirectory::Listing& listing, Index post, Index count);
    void fill_posts(Index count);
    void fill_rare_jobs(Index count);
    void tie_colleagues(Index count);

    Town& town_;
};

}  // namespace townsfolk
