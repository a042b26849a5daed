#include "checks.hpp"
#include "durable.hpp"
#include "standing_system.hpp"

namespace townsfolk {
namespace {

Result<PersonIndex> person_if_any(const StandingSystem& system, const char* place, EntityId id) {
    return id == 0 ? Result<PersonIndex>(no_person) : system.people().person(place, id);
}

Result<std::vector<PersonIndex>> people_in(const StandingSystem& system, const char* place,
                                           std::span<const EntityId> ids) {
    std::vector<PersonIndex> people;
    people.reserve(ids.size());
    for (const EntityId id : ids) {
        const Result<PersonIndex> who = system.people().person(place, id);
        if (!who) return who.error();
        people.push_back(*who);
    }
    return people;
}

/// Someone who is listed twice has still seen it only once.
Result<std::vector<PersonIndex>> witnesses_in(const StandingSystem& system, std::span<const EntityId> ids) {
    Result<std::vector<PersonIndex>> people = people_in(system, "witnesses", ids);
    if (!people) return people;
    std::ranges::sort(*people);
    people->erase(std::unique(people->begin(), people->end()), people->end());
    return people;
}

Status report(StandingSystem& system, std::optional<Measure> measure, double amount,
              const Occasion& occasion) {
    const Result<PersonIndex> who = system.people().person("who", occasion.who);
    const Result<PersonIndex> by = person_if_any(system, "by", occasion.by);
    if (!who || !by) return who ? by.error() : who.error();
    const Result<std::vector<PersonIndex>> witnesses = witnesses_in(system, occasion.witnesses);
    if (!witnesses) return witnesses.error();
    Result<StandingChange> change = system.reputation().change_for(measure, amount, occasion.what);
    if (!change) return change.error();
    change->who = *who;
    change->by = *by;
    measure ? system.reputation().apply(*change, *witnesses)
            : system.reputation().apply_deed(*change, *witnesses);
    return {};
}

}  // namespace

Standing::Standing(std::unique_ptr<StandingSystem> system)
    : StandingView(*system), system_(std::move(system)) {}
Standing::Standing(Standing&&) noexcept = default;
Standing& Standing::operator=(Standing&&) noexcept = default;
Standing::~Standing() = default;

Result<Standing> Standing::create(const StandingDefinition& definition) {
    if (const Status valid = check_clock(definition.start_time); !valid) return valid.error();
    auto system = std::make_unique<StandingSystem>(definition.seed, definition.start_time);
    if (const Status set = system->set_content(definition.content); !set) return set.error();
    return Standing(std::move(system));
}

Status Standing::add_person(const StandingPerson& person) {
    if (person.id == 0 || system_->people().find(person.id) != no_person)
        return Error{.place = "id",
                     .cause = std::to_string(person.id) + " names nobody, or is already in use"};
    Status valid = system_->people().check(person.personality);
    if (valid) system_->add_person(person);
    return valid;
}

Status Standing::remove_person(EntityId who) {
    const Result<PersonIndex> number = system_->people().person("who", who);
    if (!number) return number.error();
    system_->remove_person(*number);
    return {};
}

Status Standing::report_gain(double amount, const Occasion& occasion) {
    return report(*system_, Measure::gain, amount, occasion);
}

Status Standing::report_face(double amount, const Occasion& occasion) {
    return report(*system_, Measure::face, amount, occasion);
}

Status Standing::report_deed(const Occasion& occasion) {
    return report(*system_, std::nullopt, 0, occasion);
}

Status Standing::report_meeting(EntityId who, EntityId other) {
    const Result<std::vector<PersonIndex>> both = people_in(*system_, "who", std::array{who, other});
    if (!both) return both.error();
    if (who == other) return Error{.place = "other", .cause = "is the same person"};
    system_->meet(both->front(), both->back());
    return {};
}

Status Standing::add_plan(const Plan& plan) {
    return system_->add_plan(plan);
}

Result<PlanId> Standing::propose_plan(const PlanRequest& request) {
    const Result<PersonIndex> who = system_->people().person("who", request.who);
    const Result<PersonIndex> target = person_if_any(*system_, "target", request.target);
    if (!who || !target) return who ? target.error() : who.error();
    const Result<std::vector<PersonIndex>> with = people_in(*system_, "with", request.with);
    if (!with) return with.error();
    return system_->planner().propose_for_host(
        request.name, {*who, *with, *target, request.is_public, request.host_decides});
}

Status Standing::answer_invitation(PlanId plan, EntityId player, bool joins) {
    const Result<PersonIndex> who = system_->people().person("player", player);
    return who ? system_->plans().answer_invitation(plan, *who, joins) : who.error();
}

Status Standing::move_plan(PlanId plan, bool is_public, double hours_later) {
    return system_->plans().move_plan(plan, is_public, hours_later);
}

Status Standing::decide_plan(PlanId plan, std::span<const EntityId> witnesses, std::optional<bool> succeeds) {
    const Result<ActivePlan*> found = system_->plans().under_way(plan);
    const Result<std::vector<PersonIndex>> audience = witnesses_in(*system_, witnesses);
    if (!found || !audience) return found ? audience.error() : found.error();
    system_->plans().finish(plan, *audience, succeeds.value_or(system_->plans().roll_outcome(**found)));
    return {};
}

Status Standing::update(double elapsed_ms) {
    if (Status valid = check_elapsed(elapsed_ms, system_->now() + elapsed_ms / 1000); !valid) return valid;
    system_->advance(system_->now() + elapsed_ms / 1000);
    events_.clear();
    for (const StandingSignal& told : system_->signals()) {
        events_.push_back({told.kind, system_->people().id_of(told.who), system_->people().id_of(told.other),
                           told.has_topic() ? system_->topics()[told.topic] : "", told.amount, told.witnesses,
                           told.plan, told.refusal});
    }
    system_->signals().clear();
    return {};
}

Status Standing::reload(const Content& content) {
    return system_->set_content(content);
}

std::vector<std::uint8_t> Standing::save() const {
    SavedStanding saved;
    system_->save(saved);
    SectionWriter writer(SavedStanding::kind);
    saved.sections(writer);
    writer.resume("standing", library_digest(), [&](auto& a) { system_->archive_resume(a); });
    return std::move(writer).finish();
}

Status Standing::load(std::span<const std::uint8_t> bytes) {
    const Result<SaveFile> file = SaveFile::open(bytes, SavedStanding::kind);
    const Result<SavedStanding> saved = file ? read_standing(*file) : file.error();
    if (!saved) return saved.error();
    auto system = std::make_unique<StandingSystem>(0, 0);
    if (!system->load(*saved) ||
        !file->resume("standing", library_digest(), [&](auto& a) { system->archive_resume(a); }) ||
        !RangeCheck::passes(*system) || !system->is_valid())
        return SaveReader::malformed();
    Status whole = system->set_content(system_->content().source());
    if (whole) *this = Standing(std::move(system));
    return whole;
}

}  // namespace townsfolk
