#pragma once

#include "commands.hpp"
#include "content_layers.hpp"
#include "hazard_system.hpp"
#include "output/event_queue.hpp"
#include "people/bodies.hpp"
#include "road_traffic.hpp"
#include "services/locks.hpp"
#include "services/placed_obstacles.hpp"
#include "standing_content.hpp"

// How a world's definition and its commands are written in a recording.

namespace townsfolk {

/// For the fields that recordings of format 1 lack.
template <class A>
void since_format_2(A& a, auto&... fields) {
    if constexpr (A::loads) {
        if (a.format() == 1) return;
    }
    a(fields...);
}

void archive_of(auto& a, Location& v) {
    a(v.at, v.layer, v.height);
}
void archive_of(auto& a, Road& v) {
    a(v.points, v.width, v.pavement_width, v.pavement_sides, v.layer);
    since_format_2(a, v.heights);
}
void archive_of(auto& a, Path& v) {
    a(v.points, v.width, v.kind, v.layer, v.signals);
    since_format_2(a, v.heights);
}
void archive_of(auto& a, Area& v) {
    a(v.outline, v.holes, v.layer, v.kind);
    since_format_2(a, v.heights);
}
void archive_of(auto& a, Building& v) {
    a(v.outline, v.holes, v.layer);
}
void archive_of(auto& a, Place& v) {
    a(v.id, v.kind, v.at, v.facing, v.slots, v.hours, v.name, v.layer, v.height);
    since_format_2(a, v.floor_area, v.in);
}
void archive_of(auto& a, Terrain& v) {
    a(v.id, v.at, v.radius);
}
void archive_of(auto& a, Origin& v) {
    a(v.lat, v.lon);
}

void archive_of(auto& a, MeshVertex& v) {
    a(v.at, v.height);
}
void archive_of(auto& a, LevelMesh& v) {
    a(v.vertices, v.triangles, v.shrunk_by, v.walls);
}
void archive_of(auto& a, Gate& v) {
    a(v.id, v.from, v.to, v.locked);
}
void archive_of(auto& a, OffMeshLink& v) {
    a(v.id, v.from, v.to, v.seconds, v.capacity, v.animation, v.host_answers);
}
void archive_of(auto& a, Level& v) {
    a(v.roads, v.paths, v.areas, v.buildings, v.places, v.terrains, v.keep, v.credit);
    since_format_2(a, v.origin, v.mesh, v.gates, v.links);
}
void archive_of(auto& a, RoleShare& v) {
    a(v.role, v.weight);
}

template <class A>
void archive_of(A& a, Content& content) {
    std::vector<std::string> texts = ContentLayers::texts_of(content);
    a(texts);
    for (std::size_t layer = 0; A::loads && layer < texts.size(); ++layer)
        content.add(texts[layer], "the recording's content");
}

void archive_of(auto& a, WorldDefinition& v) {
    a(v.level, v.content, v.people, v.seed, v.roles, v.in_company, v.start_time, v.day_length,
      v.ticks_per_second, v.route_budget, v.detail, v.bodies_need_a_player, v.units_per_metre, v.moved_by);
}

void archive_of(auto& a, Urgency& v) {
    a(v.need, v.urgency);
}
void archive_of(auto& a, Attribute& v) {
    a(v.name, v.value);
}
void archive_of(auto& a, Impression& v) {
    a(v.attribute, v.counts_as);
}
void archive_of(auto& a, Personality& v) {
    a(v.confidence, v.temper, v.attributes, v.impressed_by, v.makes_plans);
    a.require(v.temper <= Temper::carer);
}
void archive_of(auto& a, PersonDefinition& v) {
    a(v.name, v.role, v.at, v.layer, v.height, v.facing, v.pace, v.goal, v.goal_layer, v.goal_height,
      v.leaves_at_goal, v.companion, v.needs, v.personality, v.place, v.faction, v.state, v.resistances,
      v.moved_by);
    since_format_2(a, v.full_name, v.age, v.sex);
}
void archive_of(auto& a, ResidentDefinition& v) {
    a(v.id, v.name, v.age, v.sex, v.home, v.work, v.job, v.household, v.role, v.schedule, v.pace, v.at,
      v.personality, v.needs, v.faction, v.state, v.resistances);
}
void archive_of(auto& a, ResidentEdit& v) {
    a(v.of, v.who, v.value, v.other);
    a.require(v.of <= ResidentEdit::Of::tie);
}
void archive_of(auto& a, RemoveResident& v) {
    a(v.who);
}
void archive_of(auto& a, CallOut& v) {
    a(v.who);
}
void archive_of(auto& a, SetFact& v) {
    a(v.name, v.value, v.who);
}
void archive_of(auto& a, RemoveObstacle& v) {
    a(v.id);
}
void archive_of(auto& a, SetLock& v) {
    a(v.id, v.lock);
}
void archive_of(auto& a, TellStory& v) {
    a(v.who, v.story.about, v.story.by, v.story.what, v.story.gain, v.story.face, v.story.place,
      v.story.from);
}
void archive_of(auto& a, SetDialogue& v) {
    a(v.who, v.player);
}
void archive_of(auto& a, Edit& v) {
    a(v.of, v.name, v.value);
}
void archive_of(auto& a, BodyReport& v) {
    a(v.who, v.position, v.height, v.layer);
}
void archive_of(auto& a, PlanProposal& v) {
    a(v.who, v.name, v.with, v.target, v.place, v.is_public, v.host_decides);
}

void archive_of(auto& a, RemovePerson& v) {
    a(v.who);
}
void archive_of(auto& a, MovePlayer& v) {
    a(v.who, v.position, v.facing, v.layer, v.height);
}
void archive_of(auto& a, SetMovedBy& v) {
    a(v.who, v.moved_by);
}
void archive_of(auto& a, SendTo& v) {
    a(v.who, v.goal, v.speed);
}
void archive_of(auto& a, Dash& v) {
    a(v.who, v.velocity, v.seconds);
}
void archive_of(auto& a, SetClosed& v) {
    a(v.centre, v.radius, v.closed);
}
void archive_of(auto& a, RemovePlace& v) {
    a(v.place);
}
void archive_of(auto& a, UsePlace& v) {
    a(v.who, v.place);
}
void archive_of(auto& a, EditPerson& v) {
    a(v.who, v.edit);
}
void archive_of(auto& a, EditPlace& v) {
    a(v.place, v.edit);
}
void archive_of(auto& a, SetState& v) {
    a(v.state, v.is_on);
}
void archive_of(auto& a, ReportDanger& v) {
    a(v.at, v.radius, v.fear);
}
void archive_of(auto& a, RegisterStep& v) {
    a(v.name);
}
void archive_of(auto& a, AnswerStep& v) {
    a(v.ticket, v.answer);
}
void archive_of(auto& a, SetSignal& v) {
    std::uint64_t crossing = v.crossing;
    a(crossing, v.is_green);
    v.crossing = static_cast<std::size_t>(crossing);
}
void archive_of(auto& a, ReportAlarm& v) {
    a(v.what, v.from, v.to);
    a.require(v.what <= Incident::blast);
}
void archive_of(auto& a, BusArrives& v) {
    a(v.stop, v.room, v.door);
}
void archive_of(auto& a, BusLeaves& v) {
    a(v.stop);
}
void archive_of(auto& a, SetView& v) {
    a(v.who, v.view.range, v.view.degrees, v.view.size);
}
void archive_of(auto& a, Skip& v) {
    a(v.hours, v.goes_on);
}
void archive_of(auto& a, SendInside& v) {
    a(v.who, v.place);
}
void archive_of(auto& a, RemoveZone& v) {
    a(v.id);
}
void archive_of(auto& a, CollectArtefact& v) {
    a(v.instance);
}
void archive_of(auto& a, SetResistance& v) {
    a(v.who, v.resistance);
}
void archive_of(auto& a, SetRelation& v) {
    a(v.faction, v.other, v.relation);
}
void archive_of(auto& a, AddLine& v) {
    a(v.category, v.text);
}
void archive_of(auto& a, ReportStanding& v) {
    a(v.measure, v.who, v.amount, v.by, v.what);
}
void archive_of(auto& a, AnswerInvitation& v) {
    a(v.plan, v.player, v.joins);
}
void archive_of(auto& a, MovePlan& v) {
    a(v.plan, v.move.is_public, v.move.place, v.move.hours_later);
}
void archive_of(auto& a, DecidePlan& v) {
    a(v.plan, v.succeeds);
}

void archive_of(auto& a, ReportAlarmBy& v) {
    a(v.alarm, v.by);
}
void archive_of(auto& a, Harm& v) {
    a(v.who, v.by, v.is_fatal);
}
void archive_of(auto& a, SetDriver& v) {
    a(v.vehicle, v.who);
}
void archive_of(auto& a, SetWeapon& v) {
    a(v.who, v.is_drawn, v.aimed_at);
}

/// A command, and what it only views.
struct StoredCommand {
    Command command;
    std::vector<Vehicle> vehicles{};
    std::vector<BodyReport> bodies{};
    std::vector<Point> cameras{};

    void archive(auto& a) {
        const auto through = [&](auto& view, auto& kept) {
            kept.assign(view.begin(), view.end());
            a(kept);
            view = kept;
        };
        std::visit(
            [&]<class Value>(Value& value) {
                if constexpr (std::is_same_v<Value, ReportVehicles>) {
                    through(value.vehicles, vehicles);
                } else if constexpr (std::is_same_v<Value, ReportBodies>) {
                    through(value.bodies, bodies);
                } else if constexpr (std::is_same_v<Value, SetFocus>) {
                    through(value.cameras, cameras);
                    a(value.range);
                } else {
                    a(value);
                }
            },
            command);
    }
};

}  // namespace townsfolk
