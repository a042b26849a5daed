#pragma once

#include <tuple>

#include "commands/clock_commands.hpp"
#include "commands/content_commands.hpp"
#include "commands/hazard_commands.hpp"
#include "commands/hosting_commands.hpp"
#include "commands/order_commands.hpp"
#include "commands/people_commands.hpp"
#include "commands/place_commands.hpp"
#include "commands/plan_commands.hpp"
#include "commands/resident_commands.hpp"
#include "parts.hpp"

namespace townsfolk {

/// What carries out the commands that are no rule's own, with what each is given.
struct WorldCommands {
    WorldParts& w;

    PeopleCommands people{w.settings, w.ground, w.people,   w.bodies, w.players, w.places, w.locomotion,
                          w.needs,    w.street, w.standing, w.lives,  w.spawner, w.checks};
    ResidentCommands residents{w.clock,        w.people, w.bodies,        w.needs,      w.social,
                               w.standing,     w.lives,  w.lives_in_town, w.belongings, w.spawner,
                               w.crowd_bodies, w.crowd,  w.checks};
    HostingCommands hosting{w.ground, w.bodies, w.players, w.movement, w.publisher, w.checks};
    OrderCommands orders{w.bodies, w.places, w.movement, w.locomotion,
                         w.needs,  w.locks,  w.refusals, w.checks};
    PlaceCommands places{w.walkable, w.places, w.place_editor, w.movement, w.needs};
    HazardCommands hazards{w.ground.surface, w.hazards, w.needs};
    ContentCommands content{w.needs, w.street, w.social,    w.standing, w.hazards,
                            w.lives, w.voices, w.publisher, w.warnings, w.listeners};
    PlanCommands plans{w.bodies, w.places, w.needs, w.standing, w.casting, w.venues, w.director, w.stages};
    ClockCommands clock{w.clock,   w.movement, w.needs,   w.standing, w.crowd,
                        w.casting, w.stages,   w.signals, w.listeners};

    auto all() {
        return std::tie(people, residents, hosting, orders, places, hazards, content, plans, clock);
    }
};

}  // namespace townsfolk
