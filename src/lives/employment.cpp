#include "employment.hpp"

#include <bit>

namespace townsfolk {
namespace {

bool is_done_at(const Job& job, std::string_view kind) {
    return std::ranges::count(job.kinds, kind) > 0;
}

}  // namespace

const Job* Employment::draw_job(PersonIndex who, double roll, const auto& suits) const {
    const auto weight_of = [&](const Job& job) {
        return job.weight > 0 && job.suits(town_.census[who].age) && suits(job)
                   ? job.weight * town_.places.area_of(job.kinds)
                   : 0;
    };
    double left = 0;
    double least = 0;
    for (const Job& job : town_.rules.jobs) {
        left += roll * weight_of(job);
        // Where a rare job of the street is the only work, it stays rare, or half a village would be
        // watchmen.
        if (!job.role.empty() && weight_of(job) > 0)
            least = std::max(least, roll * weight_of(job) / job.weight);
    }
    left = std::max(left, least / 2);
    for (const Job& job : town_.rules.jobs) {
        const double weight = weight_of(job);
        if (weight > 0 && left <= weight) return &job;
        left -= weight;
    }
    return nullptr;
}

PlaceIndex Employment::place_for(PersonIndex who, const Job& job, Dice& dice) const {
    const PlaceIndex home = town_.census.home_of(who);
    if (home == no_place) return no_place;
    const Point from = town_.places.position_of(home);
    if (!job.is_at_nearest)
        return town_.places.pick(job.kinds, from, town_.shortened(1.4 * town_.rules.commute), dice);
    PlaceIndex best;
    for (const std::string& kind : job.kinds) {
        const PlaceIndex place = town_.places.nearest(kind, from, [](PlaceIndex /*place*/) { return true; });
        if (best == no_place || (place != no_place && distance(town_.places.position_of(place), from) <
                                                          distance(town_.places.position_of(best), from)))
            best = place;
    }
    return best;
}

Index Employment::draw_shift(PersonIndex who, const Job& job, Dice& dice) const {
    const bool is_minder = town_.is_minder(who) && std::ranges::any_of(job.shifts, &Shift::is_for_parents);
    Index chosen = 0;
    double total = 0;
    for (Index shift = 0; shift < count_of(job.shifts); ++shift) {
        if (is_minder && !job.shifts[shift].is_for_parents) continue;
        total += job.shifts[shift].weight;
        if (dice.fraction() * total <= job.shifts[shift].weight) chosen = shift;
    }
    return chosen;
}

void Employment::hire(PersonIndex who, const Job& job, PlaceIndex work, Index shift) {
    Record& record = town_.census[who];
    record.job = town_.census.words().intern(job.name);
    record.work = work;
    record.shift = static_cast<std::uint8_t>(shift);
}

void Employment::dismiss(PersonIndex who) {
    Record& record = town_.census[who];
    record.job = no_index;
    record.work = no_place;
    record.shift = 0;
    record.works_from = -1;
}

void Employment::find_job(PersonIndex who, bool takes_limited) {
    Dice dice(town_.seed, Purpose::job, who);
    if (town_.census[who].age >= adult_age && !dice.chance(town_.rules.in_work)) return;
    const bool is_minder = town_.is_minder(who);
    // Spread evenly and not by chance, so that a small town has its officer too.
    const double roll =
        static_cast<double>((scramble(town_.seed) + who * 0xc13fa9a902a6328fULL) >> 11U) * 0x1p-53;
    const Job* const job = draw_job(who, roll, [&](const Job& offered) {
        return (takes_limited || offered.area_each == 0) &&
               (!is_minder || std::ranges::any_of(offered.shifts, &Shift::is_for_parents));
    });
    const PlaceIndex work = job == nullptr ? no_place : place_for(who, *job, dice);
    if (work != no_place) hire(who, *job, work, draw_shift(who, *job, dice));
}

bool Employment::give(PersonIndex who, const Job* job, PlaceIndex work) {
    const Record& record = town_.census[who];
    Dice dice(town_.seed, Purpose::job, who, 1);
    if (job == nullptr) {
        const auto is_here = [&](const Job& offered) {
            return is_done_at(offered, town_.places.kind_of(work));
        };
        const auto post = std::ranges::find_if(town_.rules.jobs, [&](const Job& offered) {
            return offered.per_place > 0 && is_here(offered) &&
                   (offered.suits(record.age) || (record.is_cast && record.age >= adult_age));
        });
        const Job* const drawn = draw_job(who, dice.fraction(), [&](const Job& offered) {
            return is_here(offered) && (offered.role.empty() || !record.is_cast);
        });
        job = post != town_.rules.jobs.end() && (record.is_cast || drawn == nullptr) ? &*post : drawn;
    } else if (work == no_place) {
        work = place_for(who, *job, dice);
    }
    if (job == nullptr || work == no_place) return false;
    hire(who, *job, work, record.is_cast ? 0 : draw_shift(who, *job, dice));
    return true;
}

bool Employment::can_take(PersonIndex who, const Job& job, bool may_leave_a_job) const {
    const Job* const own = town_.job_of(who);
    const Record& record = town_.census[who];
    return town_.census.is_living(who) && !record.is_cast &&
           (record.work == no_place || (may_leave_a_job && own != nullptr && own->per_place == 0)) &&
           record.schedule == no_index && job.suits(record.age) && town_.census.home_of(who) != no_place &&
           !town_.is_minder(who);
}

PersonIndex Employment::nearest_free(const Job& job, PlaceIndex place, bool may_leave_a_job) const {
    PersonIndex best;
    double least = 1e30;
    for (const Household& household : town_.census.households()) {
        if (!town_.places.are_joined(household.home, place)) continue;
        const double away =
            distance(town_.places.position_of(household.home), town_.places.position_of(place));
        for (const PersonIndex who : household.members()) {
            if (away >= least || !can_take(who, job, may_leave_a_job)) continue;
            least = away;
            best = who;
        }
    }
    return best;
}

void Employment::find_successor(PersonIndex who) {
    const Job* const job = town_.census.is_resident(who) ? town_.job_of(who) : nullptr;
    const PlaceIndex work = town_.census.work_of(who);
    if (job == nullptr || work == no_place || job->ages.high < adult_age) return;
    PersonIndex heir = nearest_free(*job, work);
    if (heir == no_person && job->per_place > 0) heir = nearest_free(*job, work, true);
    if (heir == no_person) return;
    hire(heir, *job, work, town_.census[who].shift);
    town_.census[heir].works_from = static_cast<std::int32_t>(day_of(town_.environment.now()) + 1);
}

std::vector<PersonIndex> Employment::staff(PlaceIndex place) {
    std::vector<PersonIndex> hired;
    for (const Job& job : town_.rules.jobs) {
        for (int post = 0; post < job.per_place && is_done_at(job, town_.places.kind_of(place)); ++post) {
            const PersonIndex who = nearest_free(job, place);
            if (who == no_person) continue;
            hire(who, job, place, static_cast<Index>(post));
            hired.push_back(who);
        }
    }
    // The first of its kind brings work that there was none of.
    const std::string_view kind = town_.places.kind_of(place);
    const auto is_offered = [&](const Job& job) { return job.weight > 0 && is_done_at(job, kind); };
    if (town_.places.of_kind(kind).size() != 1 || std::ranges::none_of(town_.rules.jobs, is_offered))
        return hired;
    const Census& census = town_.census;
    for (const PersonIndex who : census.residents_that(
             [&](PersonIndex one) { return census[one].work == no_place && !census[one].is_cast; })) {
        find_job(who);
        if (census[who].work != no_place) hired.push_back(who);
    }
    return hired;
}

bool Employment::fill_post(const Job& job, const PlaceDirectory::Listing& listing, Index post, Index count) {
    const auto order_of = [&](Index who) {
        return order_on_curve(town_.places.position_of(town_.census.home_of(PersonIndex{who})));
    };
    Index middle = 0;
    for (Index step = std::bit_ceil(count); step > 0; step /= 2) {
        if (middle + step < count && order_of(middle + step) <= listing.order) middle += step;
    }
    // Not from the very next door, or nobody would see a keeper walk to work.
    const Index shift = Dice(town_.seed, Purpose::job, listing.place, 2 + post)
                            .below(static_cast<Index>(town_.shortened(200)));
    for (Index tried = 0; tried < std::min<Index>(count, 4000); ++tried) {
        const PersonIndex who{
            (tried % 2 == 0 ? middle + shift % count + tried / 2 : middle + count - tried / 2) % count};
        if (!can_take(who, job)) continue;
        hire(who, job, listing.place, post);
        return true;
    }
    return false;
}

/// Every place gets its first keeper before any gets a second. They take a quarter of the people at most.
void Employment::fill_posts(Index count) {
    std::vector<std::pair<const Job*, const PlaceDirectory::Listing*>> posts;
    Index left = count / 4 + 1;
    for (int post = 0; left > 0 && (post == 0 || !posts.empty()); ++post) {
        posts.clear();
        for (const Job& job : town_.rules.jobs) {
            for (const std::string& kind : job.per_place > post ? job.kinds : std::vector<std::string>{}) {
                for (const PlaceDirectory::Listing& listing : town_.places.of_kind(kind))
                    posts.emplace_back(&job, &listing);
            }
        }
        // If there are too few people, the gaps fall all over the town.
        Dice dice(town_.seed, Purpose::job, no_index, static_cast<std::uint64_t>(post));
        for (Index nth = 0; nth < count_of(posts) && left > 0; ++nth) {
            if (dice.below(count_of(posts) - nth) < left &&
                fill_post(*posts[nth].first, *posts[nth].second, static_cast<Index>(post), count))
                --left;
        }
    }
}

/// A job that shows in the street has someone on its first shift, in all but the smallest town.
void Employment::fill_rare_jobs(Index count) {
    constexpr Index least_town = 300;
    for (const Job& job : town_.rules.jobs) {
        if (count < least_town || job.role.empty() || job.weight <= 0) continue;
        PersonIndex spare;
        bool is_done = false;
        for (PersonIndex who{0}; who < count && !is_done; ++who) {
            const Job* const own = town_.job_of(who);
            is_done = own == &job && town_.census[who].shift == 0;
            if (own == nullptr && can_take(who, job)) spare = who;
        }
        if (is_done || spare == no_person) continue;
        Dice dice(town_.seed, Purpose::job, spare, 1);
        if (const PlaceIndex work = place_for(spare, job, dice); work != no_place) hire(spare, job, work, 0);
    }
}

void Employment::tie_colleagues(Index count) {
    std::vector<PersonIndex> waiting(town_.places.size());
    for (PersonIndex who{0}; who < count; ++who) {
        const Record& record = town_.census[who];
        if (record.work == no_place || record.age < adult_age) continue;
        const PersonIndex other = std::exchange(waiting[record.work], who);
        if (other == no_person || std::ranges::count(record.ties, other, &Tie::other) > 0) continue;
        town_.tie(who, other, town_.ties.colleague);
        waiting[record.work] = no_person;
    }
}

void Employment::employ_all(Index count, bool makes_ties) {
    if (count == 0 || town_.census.home_of(PersonIndex{0}) == no_place) return;
    fill_posts(count);
    std::vector<float> area_taken(town_.places.size());
    for (PersonIndex who{0}; who < count; ++who) {
        if (town_.census[who].work != no_place) continue;
        find_job(who);
        const PlaceIndex work = town_.census[who].work;
        if (work == no_place || town_.job_of(who)->area_each == 0) continue;
        area_taken[work] += town_.job_of(who)->area_each;
        if (area_taken[work] <= town_.places.area_of(work)) continue;
        dismiss(who);
        find_job(who, false);
    }
    fill_rare_jobs(count);
    if (makes_ties) tie_colleagues(count);
}

}  // namespace townsfolk
