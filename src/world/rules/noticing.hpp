#pragma once

#include "people/players.hpp"
#include "rule.hpp"
#include "services/look_rounds.hpp"
#include "talk/sightings.hpp"

namespace townsfolk {

/// People notice those whom they know, and can later say where they saw them.
class NoticingRule final : public WorldRule, public Onlooking {
public:
    static constexpr System system = System::social;

    NoticingRule(const Clock& clock, const People& people, const Bodies& bodies, const Players& players,
                 const Movement& movement, const NeedsSystem& needs, const StandingSystem& standing,
                 const Sight& sight, Sightings& sightings)
        : clock_(clock),
          people_(people),
          bodies_(bodies),
          players_(players),
          movement_(movement),
          needs_(needs),
          standing_(standing),
          sight_(sight),
          sightings_(sightings) {}

    bool look_round(BodyIndex who) override {
        // With no player there is nobody to ask.
        if (players_.all().empty()) return false;
        const Site here = movement_.site_of(who);
        const auto notice = [&](PersonIndex known) {
            const BodyIndex other = people_[known].body;
            if (other == no_body) return;
            const Site there = movement_.site_of(other);
            if (are_within(here, there, standing_.rules().witness_range) &&
                is_alive_outdoors(needs_.mind(other)) && sight_.is_clear(here, there))
                sightings_.note(who, {known, there, static_cast<std::uint32_t>(clock_.town_time())});
        };
        const Opinions& opinions = standing_.opinions();
        for (const Acquaintance& known : opinions.memory_of(bodies_[who].person).people()) notice(known.who);
        for (const Tie& tie : opinions.ties_of(bodies_[who].person)) notice(tie.other);
        return false;
    }
    void on_body_reset(BodyIndex who) override { sightings_.forget(who); }
    void reserve(Index bodies) override { sightings_.reserve(bodies); }

    void save_body(BodyIndex who, SavedCharacter& saved) const override {
        saved.sightings.clear();
        for (const Sightings::Sighting& seen : sightings_.of(who)) {
            if (seen.who != no_person) saved.sightings.push_back({Index{seen.who}, seen.site, seen.second});
        }
    }
    void load_body(BodyIndex who, const SavedCharacter& saved) override {
        sightings_.forget(who);
        for (const SavedCharacter::Sighting& seen : saved.sightings)
            sightings_.note(who, {PersonIndex{seen.who}, seen.site, seen.time});
    }
    void archive(auto& a) { a(sightings_); }

private:
    const Clock& clock_;
    const People& people_;
    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const StandingSystem& standing_;
    const Sight& sight_;
    Sightings& sightings_;
};

}  // namespace townsfolk
