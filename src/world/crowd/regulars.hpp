#pragma once

#include <numeric>

#include "people/people.hpp"
#include "standing_system.hpp"

namespace townsfolk {

/// Where the numbered people have no days, as in a fixed mix or a level with no homes, they go out in turn.
class Regulars {
public:
    Regulars(const People& people, const StandingSystem& standing) : people_(people), standing_(standing) {}

    /// `no_person` if all are out.
    PersonIndex next() {
        const Index count = people_.numbered_count();
        // Far apart, so that neighbours do not all set out at once.
        Index stride = static_cast<Index>(0.618 * count) + 1;
        while (count > 0 && std::gcd(stride, count) != 1) ++stride;
        for (Index tried = 0; tried < count; ++tried) {
            const PersonIndex who = std::exchange(next_, PersonIndex{(next_ + stride) % count});
            if (is_free(who)) return who;
        }
        return no_person;
    }

    /// Adds to a party of one until it has so many. Friends are asked first.
    void add_company(auto& party, Index size, Dice& dice) const {
        constexpr int tries_for_friends = 3;
        constexpr int most_tries = 24;
        const PersonIndex first = party.members().front();
        for (int tries = 0; tries < most_tries && party.members().size() < size; ++tries) {
            const PersonIndex other = tries < tries_for_friends
                                          ? standing_.opinions().pick_company(first, dice)
                                          : standing_.people().neighbour_of(first, 12, dice);
            if (people_.is_numbered(other) && is_free(other) &&
                std::ranges::count(party.members(), other) == 0 && standing_.people().wants_company(other) &&
                standing_.opinions().are_on_speaking_terms(other, first))
                party.add(other);
        }
    }

    void save(SavedCrowd& saved) const { saved.size.next_out = next_; }
    void load(const SavedCrowd& saved) { next_ = PersonIndex{saved.size.next_out}; }
    template <class A>
    void archive(A& a) {
        a(next_);
        a.require(people_.numbered_count() == 0 || people_.is_numbered(next_));
    }

private:
    [[nodiscard]] bool is_free(PersonIndex who) const {
        return people_[who].outing == no_index && people_[who].at == no_place && !people_[who].is_gone;
    }

    const People& people_;
    const StandingSystem& standing_;
    PersonIndex next_{0};
};

}  // namespace townsfolk
