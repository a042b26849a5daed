#pragma once

#include "lives_system.hpp"
#include "services/spawner.hpp"

namespace townsfolk {

/// A visitor has a row only while it is out of doors or has something to remember. Its identity is the number
/// in its id, from which its name and looks follow, and which is never used again.
class VisitorRows {
public:
    VisitorRows(std::uint64_t seed, const Clock& clock, People& people, const StandingSystem& standing,
                LivesSystem& lives, const Belongings& belongings, Spawner& spawner)
        : seed_(seed),
          clock_(clock),
          people_(people),
          standing_(standing),
          lives_(lives),
          belongings_(belongings),
          spawner_(spawner) {
        kept_.reserve(most_kept + 1);
    }

    /// Someone new.
    std::uint32_t new_identity() { return people_.unused_number(); }
    /// One whom a player has dealt with and who is due to come again, or `no_person`.
    PersonIndex take_returning();
    /// It is made if need be. `no_person` for one who has been removed for good.
    PersonIndex row_of(std::uint32_t identity);
    [[nodiscard]] std::uint32_t identity_of(PersonIndex who) const {
        return static_cast<std::uint32_t>(standing_.people().id_of(who));
    }
    void on_gone_in(PersonIndex who);
    void on_left_town(PersonIndex who);
    /// The same by identity, for one who is indoors.
    void on_left_town(std::uint32_t identity);

    void save(SavedCrowd& saved) const;
    void load(const SavedCrowd& saved);
    template <class A>
    void archive(A& a) {
        for (Kept& kept : kept_) a(kept.who, kept.comes_again);
    }

private:
    static constexpr std::size_t most_kept = 500;

    struct Kept {
        PersonIndex who;
        double comes_again = 0;
    };

    [[nodiscard]] bool is_dealt_with(PersonIndex who) const;
    [[nodiscard]] bool is_away(PersonIndex who) const {
        const Person& person = people_[who];
        return person.sort == PersonSort::visitor && !person.is_gone && person.outing == no_index &&
               person.at == no_place;
    }

    std::uint64_t seed_;
    const Clock& clock_;
    People& people_;
    const StandingSystem& standing_;
    LivesSystem& lives_;
    const Belongings& belongings_;
    Spawner& spawner_;
    /// Those who are out of town, in the order in which they left.
    std::vector<Kept> kept_;
};

}  // namespace townsfolk
