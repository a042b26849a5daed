#pragma once

#include "conditions.hpp"
#include "crowd/crowd.hpp"
#include "services/social_profiles.hpp"

namespace townsfolk {

/// What a line's conditions can ask about people.
class LineFacts {
public:
    LineFacts(const Clock& clock, const People& people, const Bodies& bodies, const Places& places,
              const Movement& movement, const Locomotion& locomotion, const NeedsSystem& needs,
              const StandingSystem& standing, const LivesSystem& lives, const SocialSystem& social,
              const SocialProfiles& profiles, const Crowd& crowd)
        : clock_(clock),
          people_(people),
          bodies_(bodies),
          places_(places),
          movement_(movement),
          locomotion_(locomotion),
          needs_(needs),
          standing_(standing),
          lives_(lives),
          social_(social),
          profiles_(profiles),
          crowd_(crowd) {}

    /// `listener` may be `no_body`. Its text lasts until the world changes.
    [[nodiscard]] FactValue value(BodyIndex speaker, BodyIndex listener, std::string_view name) const;
    [[nodiscard]] std::array<const Facts::Values*, 3> set_facts(BodyIndex speaker, BodyIndex listener) const;

    [[nodiscard]] bool is_townsperson(BodyIndex who) const { return bodies_.is_of_crowd(who); }
    [[nodiscard]] bool is_child(BodyIndex who) const;
    [[nodiscard]] bool are_acquainted(BodyIndex who, BodyIndex other) const;
    /// `no_place` unless it is on its way to one.
    [[nodiscard]] PlaceIndex destination_of(BodyIndex who) const;
    [[nodiscard]] PlaceIndex work_of(PersonIndex who) const { return lives_.census().work_of(who); }
    /// The topic of the plan that it is in, unless that is aimed at somebody; otherwise `no_index`.
    [[nodiscard]] Index plan_of(PersonIndex who) const;
    /// Its partner, child or the like, unless that is dead or is `but`; otherwise `no_person`.
    [[nodiscard]] PersonIndex kin_of(BodyIndex who, std::string_view tie, BodyIndex but) const;

private:
    [[nodiscard]] FactValue of_person(BodyIndex who, BodyIndex other, PersonFact fact) const;
    [[nodiscard]] FactValue of_record(PersonIndex who, PersonIndex other, PersonFact fact) const;
    [[nodiscard]] std::string_view kind_of(PlaceIndex place) const;

    const Clock& clock_;
    const People& people_;
    const Bodies& bodies_;
    const Places& places_;
    const Movement& movement_;
    const Locomotion& locomotion_;
    const NeedsSystem& needs_;
    const StandingSystem& standing_;
    const LivesSystem& lives_;
    const SocialSystem& social_;
    const SocialProfiles& profiles_;
    const Crowd& crowd_;
    /// The speaker's and the listener's, since an id is put together when it is asked for.
    mutable std::array<std::string, 2> ids_;
};

}  // namespace townsfolk
