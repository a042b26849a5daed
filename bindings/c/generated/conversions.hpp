// Made from the C headers by bindings/generator. Edit those, not this.

#pragma once

#include "defaults.hpp"
#include "values.hpp"

namespace townsfolk::c {

inline HazardsDefinition hazards_definition_from(const tf_hazards_definition& given) {
    HazardsDefinition made{};
    made.content = content_from(given.content);
    made.seed = given.seed;
    return made;
}

inline ArtefactDefinition artefact_definition_from(const tf_artefact_definition& given) {
    ArtefactDefinition made{};
    made.id = from_c(given.id);
    made.zone_types = vector_of(std::span(given.zone_types, given.zone_types_count),
                                [](const auto& each) -> std::string { return from_c(each); });
    made.weight = given.weight;
    made.custom = from_c(given.custom);
    return made;
}

inline tf_artefact_kind artefact_kind_to_c(const ArtefactDefinition& given, Reply& reply) {
    tf_artefact_kind made{};
    made.id = reply.text(given.id);
    made.weight = given.weight;
    made.custom = reply.text(given.custom);
    return made;
}

inline Zone zone_from(const tf_zone_definition& given) {
    Zone made{};
    made.id = from_c(given.id);
    made.type = from_c(given.type);
    made.at = from_c(given.at);
    made.radius = given.radius;
    made.layer = given.layer;
    made.damage_per_second = given.damage_per_second;
    made.damage_interval_ms = given.damage_interval_ms;
    made.artefact_chance = given.artefact_chance;
    made.artefact_cycle_ms = given.artefact_cycle_ms;
    made.max_artefacts = given.max_artefacts;
    made.expires_at_ms = unless_nan<double>(given.expires_at_ms);
    made.affects = vector_of(std::span(given.affects, given.affects_count),
                             [](const auto& each) -> std::string { return from_c(each); });
    made.spares = vector_of(std::span(given.spares, given.spares_count),
                            [](const auto& each) -> std::string { return from_c(each); });
    return made;
}

inline tf_zone zone_to_c(const Zone& given, Reply& reply) {
    tf_zone made{};
    made.id = reply.text(given.id);
    made.type = reply.text(given.type);
    made.at = to_c(given.at);
    made.radius = given.radius;
    made.layer = given.layer;
    return made;
}

inline Path path_from(const tf_path_definition& given) {
    Path made{};
    made.points = vector_of(std::span(given.points, given.points_count),
                            [](const auto& each) -> Point { return from_c(each); });
    made.width = given.width;
    made.kind = static_cast<PathKind>(given.kind);
    made.layer = given.layer;
    made.signals = given.signals;
    made.heights = vector_of(std::span(given.heights, given.heights_count),
                             [](const auto& each) -> float { return each; });
    return made;
}

inline Road road_from(const tf_road_definition& given) {
    Road made{};
    made.points = vector_of(std::span(given.points, given.points_count),
                            [](const auto& each) -> Point { return from_c(each); });
    made.width = given.width;
    made.pavement_width = given.pavement_width;
    made.layer = given.layer;
    made.heights = vector_of(std::span(given.heights, given.heights_count),
                             [](const auto& each) -> float { return each; });
    return made;
}

inline Gate gate_from(const tf_gate_definition& given) {
    Gate made{};
    made.id = from_c(given.id);
    made.from = from_c(given.from);
    made.to = from_c(given.to);
    made.locked = given.locked;
    return made;
}

inline OffMeshLink off_mesh_link_from(const tf_link_definition& given) {
    OffMeshLink made{};
    made.id = from_c(given.id);
    made.from = from_c(given.from);
    made.to = from_c(given.to);
    made.seconds = given.seconds;
    made.capacity = given.capacity;
    made.animation = from_c(given.animation);
    made.host_answers = given.host_answers;
    return made;
}

inline StandingDefinition standing_definition_from(const tf_standing_definition& given) {
    StandingDefinition made{};
    made.content = content_from(given.content);
    made.seed = given.seed;
    made.start_time = given.start_time;
    return made;
}

inline tf_feelings feelings_to_c(const Feelings& given) {
    tf_feelings made{};
    made.confidence = given.confidence;
    made.mood = given.mood;
    made.temper = static_cast<tf_temper>(given.temper);
    made.spell = static_cast<tf_spell>(given.spell);
    return made;
}

inline tf_opinion opinion_to_c(const Opinion& given) {
    tf_opinion made{};
    made.of = given.of;
    made.respect = given.respect;
    made.leadership = given.leadership;
    made.mentor = given.mentor;
    made.lackey = given.lackey;
    return made;
}

inline tf_reason reason_to_c(const Reason& given, Reply& reply) {
    tf_reason made{};
    made.adds = opinion_to_c(given.adds);
    made.what = reply.text(given.what);
    made.text = reply.text(given.text);
    made.time = given.time;
    made.retellings = given.retellings;
    return made;
}

inline tf_known_plan known_plan_to_c(const Plan& given, Reply& reply) {
    tf_known_plan made{};
    made.name = reply.text(given.name);
    made.risk = given.risk;
    made.attribute = reply.text(given.attribute);
    made.least_party = given.least_party;
    made.most_party = given.most_party;
    made.seconds = given.seconds;
    made.reward = given.reward;
    made.target_gain = given.target_gain;
    made.target_face = given.target_face;
    made.effect = to_c(given.effect, reply);
    made.weight = given.weight;
    made.text = reply.text(given.text);
    made.bad_text = reply.text(given.bad_text);
    made.other_text = reply.text(given.other_text);
    return made;
}

inline tf_leader leader_to_c(const SocietySummary::Leader& given) {
    tf_leader made{};
    made.who = given.who;
    made.followers = given.followers;
    return made;
}

inline tf_story story_to_c(const SocietySummary::Story& given, Reply& reply) {
    tf_story made{};
    made.number = given.number;
    made.text = reply.text(given.text);
    made.known_by = given.known_by;
    return made;
}

inline tf_plan_count plan_count_to_c(const SocietySummary::PlanCount& given, Reply& reply) {
    tf_plan_count made{};
    made.name = reply.text(given.name);
    made.succeeded = given.succeeded;
    made.failed = given.failed;
    return made;
}

inline StandingPerson standing_person_from(const tf_standing_person_definition& given) {
    StandingPerson made{};
    made.id = given.id;
    made.name = from_c(given.name);
    made.personality = from_c(given.personality);
    made.is_player = given.is_player;
    return made;
}

inline Occasion occasion_from(const tf_occasion& given) {
    Occasion made{};
    made.who = given.who;
    made.by = given.by;
    made.witnesses = std::span(given.witnesses, given.witnesses_count);
    made.what = view_of(given.what);
    return made;
}

inline Plan plan_from(const tf_plan_definition& given) {
    Plan made{};
    made.name = from_c(given.name);
    made.risk = given.risk;
    made.attribute = from_c(given.attribute);
    made.places = vector_of(std::span(given.places, given.places_count),
                            [](const auto& each) -> std::string { return from_c(each); });
    made.least_party = given.least_party;
    made.most_party = given.most_party;
    made.seconds = given.seconds;
    made.reward = given.reward;
    made.target_gain = given.target_gain;
    made.target_face = given.target_face;
    made.effect = from_c(given.effect);
    made.weight = given.weight;
    made.text = from_c(given.text);
    made.bad_text = from_c(given.bad_text);
    made.other_text = from_c(given.other_text);
    return made;
}

inline tf_standing_event standing_event_to_c(const StandingNews& given, Reply& reply) {
    tf_standing_event made{};
    made.kind = static_cast<tf_standing_kind>(given.kind);
    made.who = given.who;
    made.other = given.other;
    made.what = reply.text(given.what);
    made.amount = given.amount;
    made.witnesses = given.witnesses;
    made.plan = to_c(given.plan);
    made.refusal = static_cast<tf_refusal>(given.refusal);
    return made;
}

inline LivesDefinition lives_definition_from(const tf_lives_definition& given) {
    LivesDefinition made{};
    made.level = level_from(given.level);
    made.content = content_from(given.content);
    made.residents = given.residents;
    made.seed = given.seed;
    made.start_time = given.start_time;
    made.day_length = given.day_length;
    return made;
}

inline ResidentDefinition resident_definition_from(const tf_resident_definition& given) {
    ResidentDefinition made{};
    made.id = from_c(given.id);
    made.name = from_c(given.name);
    made.age = unless_zero(given.age);
    made.sex = static_cast<Sex>(given.sex);
    made.home = from_c(given.home);
    made.work = from_c(given.work);
    made.job = from_c(given.job);
    made.household = from_c(given.household);
    made.role = from_c(given.role);
    made.schedule = from_c(given.schedule);
    made.pace = unless_nan<float>(given.pace);
    if (given.has_at) made.at = from_c(given.at);
    made.personality = from_c(given.personality);
    made.needs = vector_of(std::span(given.needs, given.needs_count),
                           [](const auto& each) -> Urgency { return urgency_from(each); });
    made.faction = from_c(given.faction);
    made.state = from_c(given.state);
    made.resistances = vector_of(std::span(given.resistances, given.resistances_count),
                                 [](const auto& each) -> Resistance { return resistance_from(each); });
    return made;
}

inline tf_person_record person_record_to_c(const PersonRecord& given, Reply& reply) {
    tf_person_record made{};
    made.id = reply.text(given.id);
    made.name = reply.text(given.name);
    made.age = given.age;
    made.sex = static_cast<tf_sex>(given.sex);
    made.looks = given.looks;
    made.pace = given.pace;
    made.household = given.household;
    made.home = reply.text(given.home);
    made.work = reply.text(given.work);
    made.job = reply.text(given.job);
    return made;
}

inline tf_tie tie_to_c(const TieInfo& given, Reply& reply) {
    tf_tie made{};
    made.other = reply.text(given.other);
    made.kind = reply.text(given.kind);
    return made;
}

inline tf_stay stay_to_c(const StayInfo& given, Reply& reply) {
    tf_stay made{};
    made.place = reply.text(given.place);
    made.purpose = reply.text(given.purpose);
    made.text = reply.text(given.text);
    made.sets_out = given.sets_out;
    made.from = given.from;
    made.until = given.until;
    made.is_indoors = given.is_indoors;
    return made;
}

inline tf_life_whereabouts life_whereabouts_to_c(const LifeWhereabouts& given, Reply& reply) {
    tf_life_whereabouts made{};
    made.at = reply.text(given.at);
    made.from = reply.text(given.from);
    made.to = reply.text(given.to);
    made.progress = given.progress;
    made.is_indoors = given.is_indoors;
    return made;
}

inline NeedsDefinition needs_definition_from(const tf_needs_definition& given) {
    NeedsDefinition made{};
    made.content = content_from(given.content);
    made.seed = given.seed;
    made.start_time = given.start_time;
    made.day_length = given.day_length;
    return made;
}

inline NeedsPerson needs_person_from(const tf_needs_person_definition& given) {
    NeedsPerson made{};
    made.id = given.id;
    made.role = from_c(given.role);
    made.at = from_c(given.at);
    made.layer = given.layer;
    made.needs = vector_of(std::span(given.needs, given.needs_count),
                           [](const auto& each) -> Urgency { return urgency_from(each); });
    made.bravery = unless_nan<float>(given.bravery);
    return made;
}

inline NeedsObject needs_object_from(const tf_needs_object_definition& given) {
    NeedsObject made{};
    made.id = given.id;
    made.kind = from_c(given.kind);
    made.at = from_c(given.at);
    made.layer = given.layer;
    made.slots = vector_of(std::span(given.slots, given.slots_count),
                           [](const auto& each) -> Slot { return from_c(each); });
    made.hours = from_c(given.hours);
    return made;
}

inline EntityPosition entity_position_from(const tf_entity_position& given) {
    EntityPosition made{};
    made.id = given.id;
    made.at = from_c(given.at);
    made.layer = given.layer;
    return made;
}

inline tf_destination destination_to_c(const DestinationEvent& given) {
    tf_destination made{};
    made.who = to_c(given.who);
    made.kind = static_cast<tf_destination_kind>(given.kind);
    made.to = to_c(given.to);
    made.tolerance = given.tolerance;
    made.speed = given.speed;
    made.ticket = static_cast<tf_ticket>(given.ticket);
    return made;
}

inline BodyReport body_report_from(const tf_body_report& given) {
    BodyReport made{};
    made.who = person_from(given.who);
    made.position = from_c(given.position);
    made.height = given.height;
    if (given.has_layer) made.layer = given.layer;
    return made;
}

inline ObstacleDefinition obstacle_definition_from(const tf_obstacle_definition& given) {
    ObstacleDefinition made{};
    made.id = from_c(given.id);
    made.outline = vector_of(std::span(given.outline, given.outline_count),
                             [](const auto& each) -> Point { return from_c(each); });
    made.at = from_c(given.at);
    made.radius = given.radius;
    made.layer = given.layer;
    made.height = given.height;
    made.blocks_sight = given.blocks_sight;
    return made;
}

inline LockDefinition lock_definition_from(const tf_lock_definition& given) {
    LockDefinition made{};
    made.household = from_c(given.household);
    made.faction = from_c(given.faction);
    made.item = from_c(given.item);
    made.open_hours = from_c(given.open_hours);
    return made;
}

inline StoryDefinition story_definition_from(const tf_story_definition& given) {
    StoryDefinition made{};
    made.about = from_c(given.about);
    made.by = from_c(given.by);
    made.what = from_c(given.what);
    made.gain = given.gain;
    made.face = given.face;
    made.place = from_c(given.place);
    made.from = from_c(given.from);
    return made;
}

inline tf_renown renown_to_c(const Renown& given, Reply& reply) {
    tf_renown made{};
    made.regard = given.regard;
    made.people = given.people;
    made.known_by = given.known_by;
    made.blamed_by = given.blamed_by;
    made.reasons = reply.text(given.reasons);
    return made;
}

inline tf_replay replay_to_c(const Replay& given, Reply& reply) {
    tf_replay made{};
    made.differs_in = reply.text(given.differs_in);
    made.tick = given.tick;
    made.hash = given.hash;
    made.has_other_built_in_content = given.has_other_built_in_content;
    return made;
}

inline tf_whereabouts whereabouts_to_c(const Whereabouts& given) {
    tf_whereabouts made{};
    made.home = to_c(given.home);
    made.work = to_c(given.work);
    made.is_outdoors = given.is_outdoors;
    made.inside = to_c(given.inside);
    made.location = to_c(given.location);
    made.person = to_c(given.person);
    return made;
}

inline tf_walk_intent walk_intent_to_c(const WalkIntent& given) {
    tf_walk_intent made{};
    made.velocity = to_c(given.velocity);
    made.route_direction = to_c(given.route_direction);
    return made;
}

inline tf_ground_summary ground_summary_to_c(const GroundSummary& given) {
    tf_ground_summary made{};
    made.path_length = given.path_length;
    made.connected_share = given.connected_share;
    made.area = given.area;
    made.crossings = given.crossings;
    made.crossings_with_signals = given.crossings_with_signals;
    return made;
}

inline tf_phase_time phase_time_to_c(const PhaseTime& given, Reply& reply) {
    tf_phase_time made{};
    made.name = reply.text(given.name);
    made.seconds = given.seconds;
    made.count = given.count;
    made.counted = reply.text(given.counted);
    return made;
}

inline Interest interest_from(const tf_interest_definition& given) {
    Interest made{};
    made.centre = from_c(given.centre);
    made.range = given.range;
    made.budget = given.budget;
    return made;
}

inline tf_twin twin_to_c(const Twin& given, Reply& reply) {
    tf_twin made{};
    made.id = to_c(given.id);
    made.position = to_c(given.position);
    made.height = given.height;
    made.layer = given.layer;
    made.velocity = to_c(given.velocity);
    made.facing = to_c(given.facing);
    made.role = reply.text(given.role);
    made.activity = reply.text(given.activity);
    made.animation = reply.text(given.animation);
    made.gesture = reply.text(given.gesture);
    made.carried = reply.text(given.carried);
    made.fear = given.fear;
    made.speech = reply.text(given.speech);
    made.starts_speaking = given.starts_speaking;
    return made;
}

inline SocialDefinition social_definition_from(const tf_social_definition& given) {
    SocialDefinition made{};
    made.content = content_from(given.content);
    made.seed = given.seed;
    made.units_per_metre = given.units_per_metre;
    return made;
}

inline tf_speech speech_to_c(const Speech& given, Reply& reply) {
    tf_speech made{};
    made.who = given.who;
    made.to = given.to;
    made.text = reply.text(given.text);
    made.line_id = reply.text(given.line_id);
    made.category = reply.text(given.category);
    made.duration_ms = given.duration_ms;
    return made;
}

inline void set_defaults(tf_zone_definition& it) {
    const Zone usual{};
    it.at = to_c(usual.at);
    it.radius = usual.radius;
    it.layer = usual.layer;
    it.damage_per_second = usual.damage_per_second;
    it.damage_interval_ms = usual.damage_interval_ms;
    it.artefact_chance = usual.artefact_chance;
    it.artefact_cycle_ms = usual.artefact_cycle_ms;
    it.max_artefacts = usual.max_artefacts;
    it.expires_at_ms = nan_unless(usual.expires_at_ms);
}

inline void set_defaults(tf_artefact_definition& it) {
    const ArtefactDefinition usual{};
    it.weight = usual.weight;
}

inline void set_defaults(tf_hazards_definition& it) {
    const HazardsDefinition usual{};
    it.seed = usual.seed;
}

inline void set_defaults(tf_path_definition& it) {
    const Path usual{};
    it.width = usual.width;
    it.kind = static_cast<tf_path_kind>(usual.kind);
    it.layer = usual.layer;
    it.signals = usual.signals;
}

inline void set_defaults(tf_road_definition& it) {
    const Road usual{};
    it.width = usual.width;
    it.pavement_width = usual.pavement_width;
    it.layer = usual.layer;
}

inline void set_defaults(tf_gate_definition& it) {
    const Gate usual{};
    it.from = to_c(usual.from);
    it.to = to_c(usual.to);
    it.locked = usual.locked;
}

inline void set_defaults(tf_link_definition& it) {
    const OffMeshLink usual{};
    it.from = to_c(usual.from);
    it.to = to_c(usual.to);
    it.seconds = usual.seconds;
    it.capacity = usual.capacity;
    it.host_answers = usual.host_answers;
}

inline void set_defaults(tf_plan_definition& it) {
    const Plan usual{};
    it.risk = usual.risk;
    it.least_party = usual.least_party;
    it.most_party = usual.most_party;
    it.seconds = usual.seconds;
    it.reward = usual.reward;
    it.target_gain = usual.target_gain;
    it.target_face = usual.target_face;
    it.weight = usual.weight;
}

inline void set_defaults(tf_occasion& it) {
    const Occasion usual{};
    it.who = usual.who;
    it.by = usual.by;
}

inline void set_defaults(tf_plan_proposal& /*it*/) {}

inline void set_defaults(tf_standing_person_definition& it) {
    const StandingPerson usual{};
    it.id = usual.id;
    it.is_player = usual.is_player;
}

inline void set_defaults(tf_standing_definition& it) {
    const StandingDefinition usual{};
    it.seed = usual.seed;
    it.start_time = usual.start_time;
}

inline void set_defaults(tf_resident_definition& it) {
    const ResidentDefinition usual{};
    it.sex = static_cast<tf_sex>(usual.sex);
    it.pace = nan_unless(usual.pace);
}

inline void set_defaults(tf_lives_definition& it) {
    const LivesDefinition usual{};
    it.residents = usual.residents;
    it.seed = usual.seed;
    it.start_time = usual.start_time;
    it.day_length = usual.day_length;
}

inline void set_defaults(tf_needs_person_definition& it) {
    const NeedsPerson usual{};
    it.id = usual.id;
    it.role = "civilian";
    it.at = to_c(usual.at);
    it.layer = usual.layer;
    it.bravery = nan_unless(usual.bravery);
}

inline void set_defaults(tf_needs_object_definition& it) {
    const NeedsObject usual{};
    it.id = usual.id;
    it.at = to_c(usual.at);
    it.layer = usual.layer;
}

inline void set_defaults(tf_needs_definition& it) {
    const NeedsDefinition usual{};
    it.seed = usual.seed;
    it.start_time = usual.start_time;
    it.day_length = usual.day_length;
}

inline void set_defaults(tf_obstacle_definition& it) {
    const ObstacleDefinition usual{};
    it.at = to_c(usual.at);
    it.radius = usual.radius;
    it.layer = usual.layer;
    it.height = usual.height;
    it.blocks_sight = usual.blocks_sight;
}

inline void set_defaults(tf_lock_definition& /*it*/) {}

inline void set_defaults(tf_story_definition& it) {
    const StoryDefinition usual{};
    it.gain = usual.gain;
    it.face = usual.face;
}

inline void set_defaults(tf_social_definition& it) {
    const SocialDefinition usual{};
    it.seed = usual.seed;
    it.units_per_metre = usual.units_per_metre;
}

}  // namespace townsfolk::c
