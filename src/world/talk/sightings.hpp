#pragma once

#include "people/bodies.hpp"
#include "site.hpp"

namespace townsfolk {

/// Whom each body has lately seen in the street, of the people whom it knows.
class Sightings {
public:
    struct Sighting {
        PersonIndex who;
        Site site;
        /// Of the town clock.
        std::uint32_t second = 0;

        void archive(auto& a) { a(who, site, second); }
    };
    using Latest = std::array<Sighting, 4>;

    void reserve(Index bodies) { latest_.reserve(bodies); }
    void forget(BodyIndex who) { latest_.reset(who); }
    /// In place of the last of the same person, or else of the oldest.
    void note(BodyIndex who, const Sighting& seen) {
        Latest& own = latest_[who];
        const auto same = std::ranges::find(own, seen.who, &Sighting::who);
        *(same != own.end() ? same : std::ranges::min_element(own, {}, [](const Sighting& one) {
            return std::pair(one.who != no_person, one.second);
        })) = seen;
    }
    /// Those that are not in use are of `no_person`.
    const Latest& of(BodyIndex who) const { return latest_[who]; }

    void archive(auto& a) { a(latest_); }

private:
    PerBody<Latest> latest_;
};

}  // namespace townsfolk
