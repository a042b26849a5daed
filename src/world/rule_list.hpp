#pragma once

#include <tuple>

#include "parts.hpp"
#include "rules/aftermath.hpp"
#include "rules/alarms.hpp"
#include "rules/barriers.hpp"
#include "rules/body_control.hpp"
#include "rules/bravery.hpp"
#include "rules/bumping.hpp"
#include "rules/buses.hpp"
#include "rules/cameras.hpp"
#include "rules/companions.hpp"
#include "rules/conversations.hpp"
#include "rules/deeds.hpp"
#include "rules/dialogue.hpp"
#include "rules/discovery.hpp"
#include "rules/far_gossip.hpp"
#include "rules/first_impressions.hpp"
#include "rules/gossip.hpp"
#include "rules/harm.hpp"
#include "rules/hazard_damage.hpp"
#include "rules/hazard_spotting.hpp"
#include "rules/keeping_away.hpp"
#include "rules/line_effects.hpp"
#include "rules/lives_and_standing.hpp"
#include "rules/noticing.hpp"
#include "rules/opinion_acts.hpp"
#include "rules/opinion_lines.hpp"
#include "rules/plan_remarks.hpp"
#include "rules/plans_in_town.hpp"
#include "rules/rumours.hpp"
#include "rules/seek_and_avoid.hpp"
#include "rules/shopkeeping.hpp"
#include "rules/street_talk.hpp"
#include "rules/traffic.hpp"
#include "rules/witness_reports.hpp"

namespace townsfolk {

/// Every rule, with what it is given.
struct WorldRules {
    WorldParts& w;

    DeedRule deeds{w.clock, w.people,   w.bodies,    w.players, w.places,
                   w.needs, w.standing, w.witnesses, w.wrongs};
    BodyControlRule body_control{w.bodies,        w.movement,  w.locomotion, w.needs,  w.spawner,
                                 w.known_hazards, w.publisher, w.events,     w.signals};
    CameraRule cameras{w.players, w.movement};
    CompanionRule companions{w.clock, w.bodies, w.movement, w.locomotion, w.needs, w.street, w.spawner};
    ShopkeepingRule shopkeeping{w.bodies, w.needs, w.keepers};
    TrafficRule traffic{w.clock, w.ground, w.bodies,    w.movement, w.road_traffic, w.parked_vehicles,
                        w.needs, w.street, w.incidents, w.wrongs,   w.events};
    BarrierRule barriers{w.bodies, w.places, w.movement, w.needs, w.placed_obstacles, w.locks, w.events};
    BusRule buses{w.clock, w.bodies, w.places, w.movement, w.needs, w.crowd};
    AlarmRule alarms{w.settings.seed, w.clock,     w.bodies, w.movement, w.needs,
                     w.street,        w.incidents, w.wrongs, w.troubles};
    StreetTalkRule street_talk{w.clock,  w.ground, w.bodies,   w.movement, w.needs,
                               w.street, w.social, w.profiles, w.voices,   w.events};
    OpinionLinesRule opinion_lines{w.bodies,    w.players,    w.movement,  w.needs,    w.social,
                                   w.standing,  w.sight,      w.witnesses, w.profiles, w.voices,
                                   w.attention, w.line_facts, w.slots,     w.troubles, w.events};
    DialogueRule dialogue{w.people, w.bodies,    w.players, w.locomotion,
                          w.needs,  w.attention, w.halts,   w.events};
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
    GossipRule gossip{w.settings.seed, w.clock,    w.bodies,    w.movement,      w.needs,  w.social,
                      w.standing,      w.profiles, w.witnesses, w.known_hazards, w.voices, w.attention};
    FarGossipRule far_gossip{w.clock, w.people, w.crowd, w.standing, w.known_hazards};
    LivesAndStandingRule lives_and_standing{w.people, w.lives, w.crowd, w.standing, w.allegiances};
    HarmRule harm{w.bodies, w.needs, w.lives, w.wrongs};
    Children children{w.people, w.bodies, w.movement, w.needs, w.lives};
    Officers officers{w.people, w.bodies,    w.movement, w.needs, w.street,
                      w.lives,  w.incidents, w.locator,  w.crowd};
    AftermathRule aftermath{w.clock,  children, w.bodies, w.places, w.movement, w.locomotion, w.needs,
                            w.street, w.lives,  w.sight,  w.access, w.prompts,  w.halts,      w.troubles};
    KeepAwayRule keep_away{w.clock,    w.bodies,    w.players, w.movement, w.locomotion, w.needs,
                           w.standing, w.witnesses, w.prompts, w.weapons,  w.wrongs};
    WitnessReportRule witness_reports{w.clock,     w.bodies,  w.players,  w.movement,  w.needs,
                                      w.standing,  children,  officers,   w.witnesses, w.weapons,
                                      w.attention, w.prompts, w.incidents};
    DiscoveryRule discovery{w.clock,    w.people,  w.bodies,    w.places,   w.movement,  w.needs,
                            w.standing, w.lives,   w.crowd,     w.locator,  w.witnesses, w.wrongs,
                            w.weapons,  w.prompts, w.incidents, w.troubles, w.listeners};
    BumpRule bumps{w.clock, w.bodies,    w.players, w.movement, w.needs,  w.social,
                   w.sight, w.attention, w.halts,   w.voices,   w.wrongs, w.events};
    OpinionActRule opinion_acts{w.clock,      w.people,     w.bodies,   w.players,   w.movement,
                                w.locomotion, w.needs,      w.standing, w.witnesses, w.attention,
                                w.troubles,   w.line_facts, w.prompts};
    HazardDamageRule hazard_damage{w.clock,    w.places.doors(), w.movement, w.needs,         w.hazards,
                                   w.profiles, w.hazard_exits,   w.locks,    w.known_hazards, w.events};
    HazardSpottingRule hazard_spotting{w.clock, w.bodies, w.movement, w.hazards, w.sight, w.known_hazards};

    /// In the order in which they hear of things, and explain them.
    auto all() {
        return std::tie(deeds, body_control, companions, shopkeeping, traffic, barriers, buses, alarms,
                        street_talk, opinion_lines, dialogue, conversations, line_effects, noticing, rumours,
                        hazard_damage, hazard_spotting, bravery, plan_remarks, plans, first_impressions,
                        seek_and_avoid, gossip, far_gossip, lives_and_standing, harm, aftermath, keep_away,
                        witness_reports, discovery, bumps, opinion_acts, cameras);
    }
    void for_each(const auto& visit) {
        std::apply([&](auto&... rule) { (visit(rule), ...); }, all());
    }
};

}  // namespace townsfolk
