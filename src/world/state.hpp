#pragma once

#include "command_list.hpp"
#include "commands/recorder.hpp"
#include "rule_list.hpp"

namespace townsfolk {

/// All that a `World` is. Only the files beside this one, and those of saving, see the whole of it.
struct WorldState : WorldParts {
    WorldState(std::shared_ptr<const BuiltLevel> built, const WorldDefinition& definition,
               const Clock& start);

    /// For so many bodies, so that a tick does not allocate.
    void reserve(Index capacity);

    /// What makes a load exact, beyond the durable sections, under the same library.
    template <class A>
    void archive_resume(A& a) {
        std::apply([&](auto&... part) { (part.archive_resume(a), ...); },
                   std::tie(bodies, players, places, crowd, needs, social, standing));
        rules.for_each([&](auto& rule) { rule.archive_resume(a); });
        a(road_traffic, look_rounds, events);
    }
    /// The same for what also needs the same ground.
    template <class A>
    void archive_walking(A& a) {
        a(movement, locomotion, parked_vehicles, wayfinder);
        a.require(!A::loads || (RangeCheck::passes(parked_vehicles) && parked_vehicles.put_back()));
        a(walkable.obstacles);
    }

    /// For the hash, and to check ranges.
    template <class A>
    void archive(A& a) {
        for (std::size_t system = 0; system < system_names.size(); ++system)
            archive_system(a, static_cast<System>(system));
        a(settings, clock, events);
    }
    template <class A>
    void archive_system(A& a, System system) {
        rules.for_each([&](auto& rule) {
            if (rule.system == system) rule.archive(a);
        });
        switch (system) {
            case System::crowd: return a(people, bodies, players, places, lives, belongings, crowd);
            case System::movement:
                return a(movement, locomotion, road_traffic, parked_vehicles, wayfinder, walkable.obstacles,
                         walkable.closures);
            case System::needs: return a(needs);
            case System::social: return a(social);
            case System::standing: return a(standing, look_rounds);
            case System::hazards: return a(hazards);
        }
    }

    WorldRules rules{*this};
    WorldCommands commands{*this};

    // The rest is the host's, and no part of the simulation.
    std::vector<std::uint8_t> host_data;
    std::unique_ptr<Recorder> recorder;
    /// Ticks that `advance` has been given time for and not yet run; less than one.
    double ticks_owed = 0;
};

}  // namespace townsfolk
