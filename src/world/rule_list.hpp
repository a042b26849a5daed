#pragma once

#include <tuple>

#include "parts.hpp"
#include "rules/alarms.hpp"
#include "rules/barriers.hpp"
#include "rules/body_control.hpp"
#include "rules/bravery.hpp"
#include "rules/buses.hpp"
#include "rules/companions.hpp"
#include "rules/conversations.hpp"
#include "rules/deeds.hpp"
#include "rules/dialogue.hpp"
#include "rules/far_gossip.hpp"
#include "rules/first_impressions.hpp"
#include "rules/gossip.hpp"
#include "rules/hazard_damage.hpp"
#include "rules/hazard_spotting.hpp"
#include "rules/line_effects.hpp"
#include "rules/lives_and_standing.hpp"
#include "rules/noticing.hpp"
#include "rules/opinion_lines.hpp"
#include "rules/plan_remarks.hpp"
#include "rules/plans_in_town.hpp"
#include "rules/rumours.hpp"
#include "rules/seek_and_avoid.hpp"
#include "rules/shopkeeping.hpp"
#include "rules/street_talk.hpp"
#include "rules/traffic.hpp"

namespace townsfolk {

/// Every rule, with what it is given.
struct WorldRules {
    WorldParts& w;

    DeedRule deeds{w.clock, w.bodies, w.players, w.places, w.needs, w.standing, w.witnesses};
    BodyControlRule body_control{w.bodies,        w.movement,  w.locomotion, w.needs,  w.spawner,
                                 w.known_hazards, w.publisher, w.events,     w.signals};
    CompanionRule companions{w.clock, w.bodies, w.movement, w.locomotion, w.needs, w.street, w.spawner};
    ShopkeepingRule shopkeeping{w.bodies, w.needs, w.keepers};
    TrafficRule traffic{w.clock,           w.ground, w.bodies, w.movement,  w.road_traffic,
                        w.parked_vehicles, w.needs,  w.street, w.incidents, w.events};
    BarrierRule barriers{w.bodies, w.places, w.movement, w.needs, w.placed_obstacles, w.locks, w.events};
    BusRule buses{w.clock, w.bodies, w.places, w.movement, w.needs, w.crowd};
    AlarmRule alarms{w.settings.seed, w.clock, w.bodies, w.movement, w.needs, w.street, w.incidents};
    StreetTalkRule street_talk{w.clock,  w.ground, w.bodies,   w.movement, w.needs,
                               w.street, w.social, w.profiles, w.voices,   w.events};
    OpinionLinesRule opinion_lines{w.bodies,    w.players,    w.movement,  w.needs,    w.social,
                                   w.standing,  w.sight,      w.witnesses, w.profiles, w.voices,
                                   w.attention, w.line_facts, w.slots,     w.events};
    DialogueRule dialogue{w.bodies, w.players, w.locomotion, w.needs, w.attention, w.halts, w.events};
    ConversationRule conversations{w.settings.seed, w.clock,      w.bodies,    w.players, w.movement,
                                   w.needs,         w.social,     w.standing,  w.voices,  w.attention,
                                   w.halts,         w.line_facts, w.encounters};
    LineEffectRule line_effects{w.people, w.bodies, w.social, w.lives, w.crowd};
    NoticingRule noticing{w.clock, w.people,   w.bodies, w.players,  w.movement,
                          w.needs, w.standing, w.sight,  w.sightings};
    RumourRule rumours{w.people, w.places, w.needs, w.standing};
    BraveryRule bravery{w.people, w.needs, w.standing};
    PlanRemarkRule plan_remarks{w.clock, w.people, w.bodies, w.movement, w.social, w.voices};
    PlansInTownRule plans{w.clock,   w.people, w.bodies,   w.players, w.standing, w.witnesses,
                          w.casting, w.venues, w.director, w.stages,  w.effects};
    FirstImpressionRule first_impressions{w.bodies, w.standing, w.witnesses};
    SeekAndAvoidRule seek_and_avoid{w.clock, w.people, w.bodies,   w.movement, w.locomotion,
                                    w.needs, w.social, w.standing, w.sight,    w.voices};
    GossipRule gossip{w.settings.seed, w.clock,  w.people,   w.bodies,   w.movement,
                      w.needs,         w.social, w.standing, w.profiles, w.witnesses,
                      w.known_hazards, w.voices, w.attention};
    FarGossipRule far_gossip{w.clock, w.people, w.crowd, w.standing, w.known_hazards};
    LivesAndStandingRule lives_and_standing{w.people, w.lives, w.crowd, w.standing};
    HazardDamageRule hazard_damage{w.clock,    w.places.doors(), w.movement, w.needs,         w.hazards,
                                   w.profiles, w.hazard_exits,   w.locks,    w.known_hazards, w.events};
    HazardSpottingRule hazard_spotting{w.clock, w.bodies, w.movement, w.hazards, w.sight, w.known_hazards};

    /// In the order in which they hear of things, and explain them.
    auto all() {
        return std::tie(deeds, body_control, companions, shopkeeping, traffic, barriers, buses, alarms,
                        street_talk, opinion_lines, dialogue, conversations, line_effects, noticing, rumours,
                        hazard_damage, hazard_spotting, bravery, plan_remarks, plans, first_impressions,
                        seek_and_avoid, gossip, far_gossip, lives_and_standing);
    }
    void for_each(const auto& visit) {
        std::apply([&](auto&... rule) { (visit(rule), ...); }, all());
    }
};

}  // namespace townsfolk
