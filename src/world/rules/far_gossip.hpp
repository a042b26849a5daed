#pragma once

#include <bit>

#include "crowd/crowd.hpp"
#include "rule.hpp"
#include "services/known_hazards.hpp"

namespace townsfolk {

/// People who are out without bodies meet somebody once a minute, and swap news and warnings.
class FarGossipRule final : public WorldRule {
public:
    static constexpr System system = System::standing;

    FarGossipRule(const Clock& clock, const People& people, const Crowd& crowd, StandingSystem& standing,
                  KnownHazards& known_hazards)
        : people_(people),
          crowd_(crowd),
          standing_(standing),
          known_hazards_(known_hazards),
          slices_(clock) {}

    void tick() {
        passers_.resize(std::bit_ceil(1 + people_.numbered_count() / 8));
        if (crowd_.views().all_have_bodies() || crowd_.size().is_fixed()) return slices_.skip_due();
        const Outings& outings = crowd_.outings();
        slices_.for_each_due([&](std::int64_t slice) {
            for (auto index = static_cast<Index>(slice % period); index < outings.size(); index += period) {
                const Outing& outing = outings[index];
                if (!outing.is_under_way() || outing.has_bodies) continue;
                for (const PersonIndex member : outing.members())
                    meet(member, outings.rough_site(index, standing_.now()), slice);
            }
        });
    }

    [[nodiscard]] bool is_valid() const override {
        return std::ranges::all_of(
            passers_, [&](const Passer& passer) { return is_none_or_below(passer.who, people_.size()); });
    }
    void archive_resume(auto& a) { archive(a); }
    void archive(auto& a) { a(slices_, passers_); }

private:
    static constexpr Index period = 60 * 30;

    /// Who last went through a part of town.
    struct Passer {
        PersonIndex who;
        std::uint64_t cell = 0;
        std::int64_t slice = 0;

        void archive(auto& a) {
            a(who, cell, slice);
            a.require(is_time(slice));
        }
    };

    /// It meets whoever was last in the same 32 m square, which takes no search.
    void meet(PersonIndex who, Site site, std::int64_t slice) {
        const std::uint64_t cell = (std::uint64_t{static_cast<std::uint32_t>(site.at.x >> 18)} << 32U) |
                                   static_cast<std::uint32_t>(site.at.y >> 18);
        const Passer last =
            std::exchange(passers_[scramble(cell) & (passers_.size() - 1)], {who, cell, slice});
        if (last.who == no_person || last.who == who || last.cell != cell || slice - last.slice > period)
            return;
        if (!standing_.people().is_present(last.who) ||
            !standing_.opinions().are_on_speaking_terms(who, last.who))
            return;
        standing_.stories().swap_stories(who, last.who);
        known_hazards_.warn(who, last.who, site);
        known_hazards_.warn(last.who, who, site);
    }

    const People& people_;
    const Crowd& crowd_;
    StandingSystem& standing_;
    KnownHazards& known_hazards_;
    TimeSlicer slices_;
    std::vector<Passer> passers_;
};

}  // namespace townsfolk
