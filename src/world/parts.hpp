#pragma once

#include "closures.hpp"
#include "commands/command_checks.hpp"
#include "crowd/locator.hpp"
#include "output/phase_timer.hpp"
#include "parked_vehicles.hpp"
#include "plans/plan_effects.hpp"
#include "plans/plan_stages.hpp"
#include "road_traffic.hpp"
#include "services/activity_environment.hpp"
#include "services/hazard_exits.hpp"
#include "services/incident_reports.hpp"
#include "services/lives_in_town.hpp"
#include "services/locks.hpp"
#include "services/look_rounds.hpp"
#include "services/placed_obstacles.hpp"
#include "services/prompts.hpp"
#include "services/weapons.hpp"
#include "services/wrongs.hpp"
#include "talk/encounters.hpp"
#include "talk/knowledge.hpp"
#include "talk/public_opinion.hpp"

namespace townsfolk {

/// The data, systems and services of a world. It only holds them, and hands each what it uses.
struct WorldParts {
    WorldParts(std::shared_ptr<const BuiltLevel> built, const WorldDefinition& definition,
               const Clock& start);
    WorldParts(const WorldParts&) = delete;
    WorldParts& operator=(const WorldParts&) = delete;

    std::shared_ptr<const BuiltLevel> level;
    const Ground& ground = level->ground;
    WorldSettings settings;
    Clock clock;
    Listeners listeners;

    // The tables.
    People people;
    Bodies bodies{people};
    Places places{ground};

    // The systems.
    Walkable walkable{ground};
    Movement movement{walkable, settings.seed, clock.ticks_per_second, settings.detail};
    Locomotion locomotion{ground, movement, settings.seed};
    RoadTraffic road_traffic{ground, movement};
    ParkedVehicles parked_vehicles{walkable, movement};
    Players players{movement};
    StreetRules street;
    ActivityEnvironment environment{bodies,   movement, locomotion, sight,    needs,
                                    standing, voices,   access,     wayfinder};
    NeedsSystem needs{environment, settings.seed, clock.start_time};
    SocialSystem social;
    StandingSystem standing{settings.seed, clock.town_time()};
    HazardSystem hazards;
    Wayfinder wayfinder{walkable};
    LivesInTown lives_in_town{clock, ground, wayfinder, people, places, needs, street, lives, spawner};
    LivesSystem lives{lives_in_town, settings.seed};

    // What goes out to the host.
    EventQueue events{clock};
    EventReporter reporter{events, bodies, places, movement, needs, standing};
    BodyPublisher publisher{clock, bodies, players, movement, needs};
    Warnings warnings{level->warnings};
    PhaseTimer timer;

    // What rules and commands share.
    Sight sight;
    SignalPump signals{needs, standing, reporter, publisher, listeners};
    SocialProfiles profiles{bodies, movement, needs, street, social};
    Voices voices{needs, street, social, profiles, events, listeners};
    Witnesses witnesses{bodies, players, movement, needs, standing, street, sight, profiles};
    KnownHazards known_hazards{people, bodies, movement, locomotion, needs, standing, hazards, profiles};
    IncidentReports incidents{bodies, players, movement, needs, street, witnesses, sight, events};
    Wrongs wrongs{clock,  bodies,   players,   places,    movement, needs,
                  street, standing, witnesses, incidents, listeners};
    Weapons weapons;
    Troubles troubles{clock, street, sight, players, needs, weapons};
    Prompts prompts{needs};
    LookRounds look_rounds{clock, bodies, movement, needs, sight};
    Belongings belongings{people, bodies, needs};
    PlacedObstacles placed_obstacles{walkable, movement};
    KeyHolders key_holders{people, bodies, places, locomotion, needs,
                           street, social, lives,  profiles,   belongings};
    Allegiances allegiances{people, needs, social, lives, key_holders};
    Locks locks{clock, walkable, places, key_holders};
    Exposure exposure{people, hazards, lives.census(), profiles, belongings, key_holders};
    Keepers keepers{needs, street};
    ServiceRefusals refusals{bodies, needs, street, lives, standing};
    PlaceAccess access{walkable, wayfinder, people,   bodies,  places,   needs,
                       hazards,  locks,     exposure, keepers, refusals, troubles};
    HazardExits hazard_exits{ground, hazards, wayfinder};
    Spawner spawner{settings, people,   bodies, players,    movement,  locomotion, needs,    street,
                    social,   standing, lives,  belongings, publisher, signals,    listeners};
    PlaceEditor place_editor{*level, places, bodies, needs, warnings, listeners};
    CommandChecks checks{ground.surface, bodies, needs, street, warnings};

    // The crowd.
    CrowdBodies crowd_bodies{settings.seed, clock, ground.surface, places,         bodies,  movement,
                             locomotion,    needs, street,         lives.census(), spawner, events};
    Crowd crowd{settings.seed, clock, ground,   wayfinder, access, places,     people,  bodies,
                players,       needs, standing, lives,     street, belongings, spawner, crowd_bodies};
    Locator locator{clock, ground.surface, people, bodies, places, movement, needs, lives, crowd};

    // Talk.
    Attention attention{publisher};
    Halts halts{movement, needs};
    LineFacts line_facts{clock, people,   bodies, places, movement, locomotion,
                         needs, standing, lives,  social, profiles, crowd};
    SlotFiller slots{bodies, places, standing, social, line_facts};
    Sightings sightings;
    SearchHints search_hints{clock, people, places, lives, standing, sightings};
    Knowledge knowledge{clock, people, places, lives, standing, social, line_facts, slots, search_hints};
    Encounters encounters{bodies,   movement, locomotion, needs, street,     social,  standing,
                          profiles, sight,    attention,  halts, line_facts, troubles};
    PublicOpinion public_opinion{ground, people,   places, movement,    needs,
                                 lives,  standing, social, allegiances, slots};

    // Plans that are acted out.
    PlanCasting casting{people, players, needs, street, profiles, lives.census(), crowd, locator};
    PlanVenues venues{ground,  places, people,    players,        locomotion, needs,   standing,
                      hazards, street, witnesses, lives.census(), crowd,      locator, casting};
    PlanDirector director{ground.surface, people,   players,       movement, locomotion,
                          needs,          standing, known_hazards, crowd,    casting};
    PlanStages stages{settings.seed, clock,   ground.surface, people,    players, movement,
                      standing,      hazards, hazard_exits,   witnesses, venues,  director};
    PlanEffects effects{bodies, places, needs, hazards, place_editor, events};
};

}  // namespace townsfolk
