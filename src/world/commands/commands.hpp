#pragma once

#include <variant>

#include "edits.hpp"
#include "resident_editor.hpp"
#include "townsfolk/content.hpp"
#include "townsfolk/events.hpp"
#include "townsfolk/level.hpp"
#include "townsfolk/obstacles.hpp"
#include "townsfolk/people.hpp"
#include "townsfolk/social.hpp"
#include "townsfolk/world.hpp"

// Every call that changes a world is one of these values, so a run is its definition and a list of them.

namespace townsfolk {

struct RemovePerson {
    PersonId who;
};

struct MovePlayer {
    PersonId who;
    Point position;
    Vec2 facing;
    std::optional<int> layer;
    float height = 0;
};

struct SetMovedBy {
    PersonId who;
    MovedBy moved_by = MovedBy::library;
};

struct ReportBodies {
    std::span<const BodyReport> bodies;
};

struct SendTo {
    PersonId who;
    Location goal;
    std::optional<float> speed;
};

struct Dash {
    PersonId who;
    Vec2 velocity;
    float seconds = 0;
};

struct SetClosed {
    Location centre;
    double radius = 0;
    bool closed = true;
};

struct RemovePlace {
    PlaceId place;
};

struct UsePlace {
    PersonId who;
    PlaceId place;
};

struct EditPerson {
    PersonId who;
    Edit edit;
};

struct EditPlace {
    PlaceId place;
    Edit edit;
};

struct SetState {
    std::string state;
    bool is_on = true;
};

struct ReportDanger {
    Location at;
    float radius = 0;
    float fear = 0;
};

struct RegisterStep {
    std::string name;
};

struct AnswerStep {
    Ticket ticket;
    Answer answer;
};

struct ReportVehicles {
    std::span<const Vehicle> vehicles;
};

struct SetSignal {
    std::size_t crossing = 0;
    std::optional<bool> is_green;
};

struct ReportAlarm {
    Incident what = Incident::shot;
    Location from;
    Location to;
};

struct BusArrives {
    PlaceId stop;
    int room = 0;
    std::optional<Point> door;
};

struct BusLeaves {
    PlaceId stop;
};

struct SetView {
    PersonId who;
    View view;
};

struct Skip {
    double hours = 0;
    bool goes_on = false;
};

struct SendInside {
    PersonId who;
    PlaceId place;
};

struct RemoveZone {
    std::string id;
};

struct CollectArtefact {
    std::uint64_t instance = 0;
};

struct SetResistance {
    PersonId who;
    Resistance resistance;
};

struct SetRelation {
    std::string faction;
    std::string other;
    Relation relation = Relation::neutral;
};

struct AddLine {
    std::string category;
    std::string text;
};

/// Without a measure, `what` names a deed.
struct ReportStanding {
    std::optional<Measure> measure;
    PersonId who;
    double amount = 0;
    PersonId by;
    std::string what;
};

struct AnswerInvitation {
    PlanId plan{};
    PersonId player;
    bool joins = false;
};

struct MovePlan {
    PlanId plan{};
    PlanMove move;
};

struct DecidePlan {
    PlanId plan{};
    bool succeeds = false;
};

struct RemoveResident {
    std::string who;
};

struct CallOut {
    std::string who;
};

struct SetFact {
    std::string name, value, who;
};

struct RemoveObstacle {
    std::string id;
};
/// With no lock, it unlocks.
struct SetLock {
    std::string id;
    std::optional<LockDefinition> lock;
};

/// With no player, it ends.
struct SetDialogue {
    PersonId who;
    std::optional<PersonId> player;
};

struct TellStory {
    std::string who;
    StoryDefinition story;
};

struct ReportAlarmBy {
    ReportAlarm alarm;
    PersonId by;
};
struct Harm {
    PersonId who, by;
    bool is_fatal = false;
};
struct SetDriver {
    Index vehicle = 0;
    PersonId who;
};
struct SetWeapon {
    PersonId who;
    bool is_drawn = false;
    PersonId aimed_at{};
};

struct SetFocus {
    std::span<const Point> cameras;
    float range = 0;
};

/// What a command made, if it made anything.
struct Made {
    PersonId person{};
    PlaceId place{};
    PlanId plan{};
    std::string id{};
    std::uint32_t story = 0;
};

/// Recordings hold a command's place in this list, so new ones go at its end.
using Command =
    std::variant<PersonDefinition, RemovePerson, MovePlayer, SendTo, Dash, SetClosed, Place, RemovePlace,
                 UsePlace, EditPerson, EditPlace, SetState, ReportDanger, RegisterStep, AnswerStep, Content,
                 ReportVehicles, SetSignal, ReportAlarm, BusArrives, BusLeaves, SetView, Skip, SendInside,
                 Zone, RemoveZone, CollectArtefact, SetResistance, SetRelation, AddLine, ReportStanding, Plan,
                 PlanProposal, AnswerInvitation, MovePlan, DecidePlan, SetMovedBy, ReportBodies,
                 ResidentDefinition, ResidentEdit, RemoveResident, CallOut, SetFact, ObstacleDefinition,
                 RemoveObstacle, SetLock, SetDialogue, TellStory, ReportAlarmBy, Harm, SetDriver, SetWeapon,
                 SetFocus>;

}  // namespace townsfolk
