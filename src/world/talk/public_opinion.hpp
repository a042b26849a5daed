#pragma once

#include "services/allegiances.hpp"
#include "slot_filler.hpp"

namespace townsfolk {

/// What a faction, a district or the town thinks of someone.
class PublicOpinion {
public:
    PublicOpinion(const Ground& ground, const People& people, const Places& places, const Movement& movement,
                  const NeedsSystem& needs, const LivesSystem& lives, const StandingSystem& standing,
                  const SocialSystem& social, const Allegiances& allegiances, SlotFiller& slots)
        : ground_(ground),
          people_(people),
          places_(places),
          movement_(movement),
          needs_(needs),
          lives_(lives),
          standing_(standing),
          social_(social),
          allegiances_(allegiances),
          slots_(slots) {}

    /// An empty faction or district is any.
    Result<Renown> of(PersonIndex who, std::string_view faction, std::string_view district);

private:
    [[nodiscard]] bool lives_in(PersonIndex who, const Terrain& terrain) const;
    std::string sentence_of(PersonIndex knower, RememberedEvent event);

    const Ground& ground_;
    const People& people_;
    const Places& places_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const LivesSystem& lives_;
    const StandingSystem& standing_;
    const SocialSystem& social_;
    const Allegiances& allegiances_;
    SlotFiller& slots_;
};

}  // namespace townsfolk
