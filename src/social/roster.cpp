#include "roster.hpp"

#include <algorithm>
#include <numeric>

namespace townsfolk {

const SocialPerson* Roster::find(SpeakerId id, Index& hint) {
    if (hint < people_.size() && speaker_of(people_[hint]) == id) return &people_[hint];
    const auto id_at = [&](Index person) { return speaker_of(people_[person]); };
    if (by_id_.empty()) {
        by_id_.resize(people_.size());
        std::iota(by_id_.begin(), by_id_.end(), Index{0});
        if (!std::ranges::is_sorted(by_id_, {}, id_at))
            std::ranges::sort(by_id_, {}, [&](Index person) { return std::pair(id_at(person), person); });
    }
    const auto found = std::ranges::lower_bound(by_id_, id, {}, id_at);
    if (found == by_id_.end() || id_at(*found) != id) return nullptr;
    hint = *found;
    return &people_[hint];
}

}  // namespace townsfolk
