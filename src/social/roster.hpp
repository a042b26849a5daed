#pragma once

#include <span>
#include <vector>

#include "maths.hpp"
#include "speaker_id.hpp"

namespace townsfolk {

/// The people of one update, as the owner listed them. It is empty between updates.
class Roster {
public:
    void set(std::span<const SocialPerson> people) {
        people_ = people;
        by_id_.clear();
    }
    void reserve(std::size_t count) { by_id_.reserve(count); }

    [[nodiscard]] std::span<const SocialPerson> all() const { return people_; }
    [[nodiscard]] const SocialPerson& operator[](Index position) const { return people_[position]; }
    [[nodiscard]] Index size() const { return count_of(people_); }
    /// Null if the person is not listed. `hint` is where it was last, and is mended.
    const SocialPerson* find(SpeakerId id, Index& hint);

private:
    std::span<const SocialPerson> people_;
    /// Positions in order of id, made only when a hint has failed.
    std::vector<Index> by_id_;
};

}  // namespace townsfolk
