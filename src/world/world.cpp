#include "apply.hpp"
#include "state.hpp"
#include "talk/line_doubts.hpp"
#include "text.hpp"
#include "tick.hpp"

namespace townsfolk {
namespace {

Status status_of(const Result<Made>& result) {
    return result ? Status{} : result.error();
}

Status edit_resident(WorldState& state, ResidentEdit::Of of, std::string_view who, std::string_view value,
                     std::string_view other) {
    return status_of(
        apply_command(state, ResidentEdit{of, std::string(who), std::string(value), std::string(other)}));
}

}  // namespace

World::World(std::unique_ptr<WorldState> state) : state_(std::move(state)) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

Status World::advance(double seconds) {
    constexpr double longest_frame = 0.25;
    if (!(seconds >= 0))
        return Error{.place = "seconds", .cause = "is " + to_text(seconds) + "; time cannot run back"};
    WorldState& state = *state_;
    state.ticks_owed += std::min(seconds, longest_frame) * state.clock.ticks_per_second;
    // Frames of exactly one tick would otherwise now and then run none, and then two.
    constexpr double rounding = 1e-4;
    const auto due = static_cast<int>(state.ticks_owed + rounding);
    for (int tick = 0; tick < due; ++tick) run_tick(state);
    state.ticks_owed -= due;
    state.publisher.set_ticks_behind(static_cast<float>(1 - std::max(0.0, state.ticks_owed)));
    end_step(state);
    return {};
}

void World::step() {
    run_tick(*state_);
    state_->publisher.set_ticks_behind(0);
    end_step(*state_);
}

std::span<const Body> World::bodies() const {
    if (state_->publisher.is_stale()) publish_bodies(*state_);
    return state_->publisher.all();
}

const Events& World::events() const {
    return state_->events.delivered();
}

Result<PersonId> World::add_person(const PersonDefinition& definition) {
    const Result<Made> made = apply_command(*state_, definition);
    return made ? Result<PersonId>(made->person) : made.error();
}

Result<PersonId> World::add_player(const PlayerDefinition& definition) {
    if (const Status valid = check_view(definition.view); !valid) return valid.error();
    Result<PersonId> player = add_person({.name = definition.name,
                                          .role = "player",
                                          .at = definition.at,
                                          .layer = definition.layer,
                                          .height = definition.height,
                                          .facing = definition.facing,
                                          .personality = definition.personality,
                                          .faction = definition.faction});
    if (player) set_view(*player, definition.view);
    return player;
}

Result<std::string> World::add_resident(const ResidentDefinition& definition) {
    const Result<Made> made = apply_command(*state_, definition);
    return made ? Result<std::string>(made->id) : made.error();
}

Status World::remove_resident(std::string_view who) {
    return status_of(apply_command(*state_, RemoveResident{std::string(who)}));
}

Status World::set_schedule(std::string_view who, std::string_view schedule) {
    return edit_resident(*state_, ResidentEdit::Of::schedule, who, schedule, {});
}

Status World::set_home(std::string_view who, std::string_view place) {
    return edit_resident(*state_, ResidentEdit::Of::home, who, {}, place);
}

Status World::set_job(std::string_view who, std::string_view job, std::string_view place) {
    return edit_resident(*state_, ResidentEdit::Of::job, who, job, place);
}

Status World::set_tie(std::string_view who, std::string_view other, std::string_view kind) {
    return edit_resident(*state_, ResidentEdit::Of::tie, who, kind, other);
}

Status World::start_dialogue(PersonId who, PersonId player) {
    return status_of(apply_command(*state_, SetDialogue{who, player}));
}

Status World::end_dialogue(PersonId who) {
    return status_of(apply_command(*state_, SetDialogue{who, {}}));
}

Status World::set_language(std::string_view code) {
    SocialContent& content = state_->social.content();
    Status set = content.set_language(code);
    if (!set || content.language().empty()) return set;
    for (Error& doubt : find_translation_doubts(content, content.language()))
        state_->warnings.add(std::move(doubt));
    return set;
}

Status World::set_fact(std::string_view name, std::string_view value, std::string_view who) {
    return status_of(
        apply_command(*state_, SetFact{std::string(name), std::string(value), std::string(who)}));
}

Result<PersonId> World::call_out(std::string_view who) {
    const Result<Made> made = apply_command(*state_, CallOut{std::string(who)});
    return made ? Result<PersonId>(made->person) : made.error();
}

Status World::remove_person(PersonId who) {
    return status_of(apply_command(*state_, RemovePerson{who}));
}

Status World::move_player(PersonId who, Point position, Vec2 facing, std::optional<int> layer, float height) {
    return status_of(apply_command(*state_, MovePlayer{who, position, facing, layer, height}));
}

Status World::set_moved_by(PersonId who, MovedBy moved_by) {
    return status_of(apply_command(*state_, SetMovedBy{who, moved_by}));
}

Status World::report_bodies(std::span<const BodyReport> bodies) {
    return status_of(apply_command(*state_, ReportBodies{bodies}));
}

Status World::send_to(PersonId who, Location goal, std::optional<float> speed) {
    return status_of(apply_command(*state_, SendTo{who, goal, speed}));
}

Status World::dash(PersonId who, Vec2 velocity, float seconds) {
    return status_of(apply_command(*state_, Dash{who, velocity, seconds}));
}

Status World::set_closed(Location centre, double radius, bool closed) {
    return status_of(apply_command(*state_, SetClosed{centre, radius, closed}));
}

Status World::set_obstacle(const ObstacleDefinition& obstacle) {
    return status_of(apply_command(*state_, obstacle));
}

Status World::remove_obstacle(std::string_view id) {
    return status_of(apply_command(*state_, RemoveObstacle{std::string(id)}));
}

Status World::lock(std::string_view id, const LockDefinition& lock) {
    return status_of(apply_command(*state_, SetLock{std::string(id), lock}));
}

Status World::unlock(std::string_view id) {
    return status_of(apply_command(*state_, SetLock{std::string(id), std::nullopt}));
}

Result<PlaceId> World::add_place(const Place& place) {
    const Result<Made> made = apply_command(*state_, place);
    return made ? Result<PlaceId>(made->place) : made.error();
}

Status World::remove_place(PlaceId place) {
    return status_of(apply_command(*state_, RemovePlace{place}));
}

Status World::take_over(PersonId who) {
    return status_of(apply_command(*state_, EditPerson{who, Edit::flag(Edit::Of::held, {}, true)}));
}

Status World::hand_back(PersonId who) {
    return status_of(apply_command(*state_, EditPerson{who, Edit::flag(Edit::Of::held, {}, false)}));
}

Status World::use_place(PersonId who, PlaceId place) {
    return status_of(apply_command(*state_, UsePlace{who, place}));
}

Status World::set_urgency(PersonId who, std::string_view need, float urgency) {
    return status_of(
        apply_command(*state_, EditPerson{who, {Edit::Of::urgency, std::string(need), urgency}}));
}

Status World::set_need(PersonId who, std::string_view need, bool has_it) {
    return status_of(apply_command(*state_, EditPerson{who, Edit::flag(Edit::Of::need, need, has_it)}));
}

Status World::set_need(PlaceId place, std::string_view need, bool has_it) {
    return status_of(apply_command(*state_, EditPlace{place, Edit::flag(Edit::Of::need, need, has_it)}));
}

Status World::set_offer(PersonId who, std::string_view need, bool has_it) {
    return status_of(apply_command(*state_, EditPerson{who, Edit::flag(Edit::Of::offer, need, has_it)}));
}

Status World::set_offer(PlaceId place, std::string_view need, bool has_it) {
    return status_of(apply_command(*state_, EditPlace{place, Edit::flag(Edit::Of::offer, need, has_it)}));
}

Status World::set_item(PersonId who, std::string_view item, bool has_it) {
    return status_of(apply_command(*state_, EditPerson{who, Edit::flag(Edit::Of::item, item, has_it)}));
}

Status World::set_hurt(PersonId who, bool is_hurt) {
    return status_of(apply_command(*state_, EditPerson{who, Edit::flag(Edit::Of::hurt, {}, is_hurt)}));
}

Status World::report_danger(Location at, float radius, float fear) {
    return status_of(apply_command(*state_, ReportDanger{at, radius, fear}));
}

Status World::set_state(std::string_view state, bool is_on) {
    return status_of(apply_command(*state_, SetState{std::string(state), is_on}));
}

Status World::register_step(std::string_view name) {
    return status_of(apply_command(*state_, RegisterStep{std::string(name)}));
}

Status World::reload(const Content& content) {
    return status_of(apply_command(*state_, content));
}

Status World::set_view(PersonId player, const View& view) {
    return status_of(apply_command(*state_, SetView{player, view}));
}

Status World::skip(double hours, bool goes_on) {
    return status_of(apply_command(*state_, Skip{hours, goes_on}));
}

Status World::report_vehicles(std::span<const Vehicle> vehicles) {
    return status_of(apply_command(*state_, ReportVehicles{vehicles}));
}

Status World::set_focus(std::span<const Point> cameras, float range) {
    return status_of(apply_command(*state_, SetFocus{cameras, range}));
}

Status World::set_signal(std::size_t crossing, std::optional<bool> is_green) {
    return status_of(apply_command(*state_, SetSignal{crossing, is_green}));
}

Status World::bus_arrives(PlaceId stop, int room, std::optional<Point> door) {
    return status_of(apply_command(*state_, BusArrives{stop, room, door}));
}

Status World::bus_leaves(PlaceId stop) {
    return status_of(apply_command(*state_, BusLeaves{stop}));
}

Status World::report_shot(Location from, Location to) {
    return status_of(apply_command(*state_, ReportAlarm{Incident::shot, from, to}));
}

Status World::report_blast(Location at) {
    return status_of(apply_command(*state_, ReportAlarm{Incident::blast, at, at}));
}

Status World::report_shot_by(PersonId by, Location from, Location to) {
    return status_of(apply_command(*state_, ReportAlarmBy{{Incident::shot, from, to}, by}));
}

Status World::report_blast_by(PersonId by, Location at) {
    return status_of(apply_command(*state_, ReportAlarmBy{{Incident::blast, at, at}, by}));
}

Status World::set_driver(std::uint32_t vehicle, PersonId who) {
    return status_of(apply_command(*state_, SetDriver{vehicle, who}));
}

Status World::draw_weapon(PersonId who, PersonId aimed_at) {
    return status_of(apply_command(*state_, SetWeapon{who, true, aimed_at}));
}

Status World::put_weapon_away(PersonId who) {
    return status_of(apply_command(*state_, SetWeapon{who, false}));
}

Status World::set_hurt_by(PersonId who, PersonId by) {
    return status_of(apply_command(*state_, Harm{who, by, false}));
}

Status World::set_dead_by(PersonId who, PersonId by) {
    return status_of(apply_command(*state_, Harm{who, by, true}));
}

Status World::send_inside(PersonId who, PlaceId place) {
    return status_of(apply_command(*state_, SendInside{who, place}));
}

Status World::set_dead(PersonId who, bool is_dead) {
    return status_of(apply_command(*state_, EditPerson{who, Edit::flag(Edit::Of::dead, {}, is_dead)}));
}

Status World::set_relation(std::string_view faction, std::string_view other, Relation relation) {
    return status_of(apply_command(*state_, SetRelation{std::string(faction), std::string(other), relation}));
}

Status World::add_line(std::string_view category, std::string_view text) {
    return status_of(apply_command(*state_, AddLine{std::string(category), std::string(text)}));
}

Result<std::uint32_t> World::tell_story(std::string_view who, const StoryDefinition& story) {
    const Result<Made> made = apply_command(*state_, TellStory{std::string(who), story});
    return made ? Result<std::uint32_t>(made->story) : made.error();
}

Status World::add_zone(const Zone& zone) {
    return status_of(apply_command(*state_, zone));
}

Status World::remove_zone(std::string_view id) {
    return status_of(apply_command(*state_, RemoveZone{std::string(id)}));
}

Status World::collect_artefact(std::uint64_t instance) {
    return status_of(apply_command(*state_, CollectArtefact{instance}));
}

Status World::set_resistance(PersonId who, std::string_view type, float amount) {
    return status_of(apply_command(*state_, SetResistance{who, {std::string(type), amount}}));
}

Status World::report_gain(PersonId who, double amount, PersonId by, std::string_view what) {
    return status_of(
        apply_command(*state_, ReportStanding{Measure::gain, who, amount, by, std::string(what)}));
}

Status World::report_face(PersonId who, double amount, PersonId by, std::string_view what) {
    return status_of(
        apply_command(*state_, ReportStanding{Measure::face, who, amount, by, std::string(what)}));
}

Status World::report_deed(std::string_view deed, PersonId who, PersonId by) {
    return status_of(apply_command(*state_, ReportStanding{std::nullopt, who, 0, by, std::string(deed)}));
}

Status World::add_plan(const Plan& plan) {
    return status_of(apply_command(*state_, plan));
}

Result<PlanId> World::propose_plan(const PlanProposal& proposal) {
    const Result<Made> made = apply_command(*state_, proposal);
    return made ? Result<PlanId>(made->plan) : made.error();
}

Status World::answer_invitation(PlanId plan, PersonId player, bool joins) {
    return status_of(apply_command(*state_, AnswerInvitation{plan, player, joins}));
}

Status World::move_plan(PlanId plan, const PlanMove& move) {
    return status_of(apply_command(*state_, MovePlan{plan, move}));
}

Status World::decide_plan(PlanId plan, bool succeeds) {
    return status_of(apply_command(*state_, DecidePlan{plan, succeeds}));
}

void World::answer(Ticket ticket, Answer answer) {
    status_of(apply_command(*state_, AnswerStep{ticket, answer}));
}

}  // namespace townsfolk
