#include "checks.hpp"
#include "durable.hpp"
#include "standalone.hpp"

namespace townsfolk {

Needs::Needs(std::unique_ptr<State> state) : state_(std::move(state)) {}
Needs::Needs(Needs&&) noexcept = default;
Needs& Needs::operator=(Needs&&) noexcept = default;
Needs::~Needs() = default;

Result<Needs> Needs::create(const NeedsDefinition& definition) {
    if (const Status valid = check_clock(definition.start_time, definition.day_length); !valid)
        return valid.error();
    auto state = std::make_unique<State>(definition);
    if (const Status set = state->system.set_content(definition.content, state->warnings); !set)
        return set.error();
    return Needs(std::move(state));
}

Status Needs::add_person(const NeedsPerson& person) {
    State& state = *state_;
    const Result<Index> role = state.system.content().role_named(person.role);
    if (!role) return role.error();
    Status valid = all_of({state.check_new(person.id, {person.at, person.layer}),
                           state.system.content().check(person.needs),
                           check_range("bravery", person.bravery.value_or(0), 0, 1)});
    if (!valid) return valid;
    if (state.free_people.empty()) {
        state.free_people.emplace_back(count_of(state.people));
        state.people.emplace_back();
        state.sites.emplace_back();
    }
    const BodyIndex who = state.free_people.back();
    state.free_people.pop_back();
    state.people[who] = person.id;
    state.sites[who] = Site::of({person.at, person.layer});
    state.by_id[person.id] = {.person = who};
    state.system.add_person(who, *role, person.bravery, person.role == "player");
    state.system.set_urgencies(who, person.needs);
    return {};
}

Status Needs::add_object(const NeedsObject& object) {
    State& state = *state_;
    if (Status valid = all_of({state.check_new(object.id, {object.at, object.layer}),
                               state.system.content().check_kind(object.kind)});
        !valid)
        return valid;
    if (!OpeningHours::parse(object.hours))
        return Error{.place = "hours", .cause = R"(must be like "Mo-Fr 08:00-18:00")"};
    PlaceLayout layout{.site = Site::of({object.at, object.layer}), .slots = {}};
    for (const Slot& slot : object.slots) {
        if (Status valid = all_of(
                {check_location("slots", {slot.at, slot.layer, slot.height}), check_facing(slot.facing)});
            !valid)
            return valid;
        layout.slots.push_back({Site::of_slot(slot), unit(slot.facing)});
    }
    if (layout.slots.empty()) layout.slots.push_back({layout.site, {1, 0}});
    layout.queue_direction = -layout.slots.front().facing;
    const PlaceIndex index = state.system.add_object(object.kind, layout, object.hours);
    state.objects.resize(std::max(count_of(state.objects), index + 1));
    state.objects[index] = object.id;
    state.by_id[object.id] = {.place = index};
    return {};
}

Status Needs::remove_person(EntityId who) {
    State& state = *state_;
    const Result<BodyIndex> person = state.find_person(who);
    if (!person) return person.error();
    state.system.remove_person(*person);
    state.listen();
    state.people[*person] = 0;
    state.free_people.push_back(*person);
    state.by_id.erase(who);
    return {};
}

Status Needs::remove_object(EntityId object) {
    State& state = *state_;
    const Result<Target> found = state.find(object);
    if (!found) return found.error();
    if (found->place == no_place)
        return Error{.place = "id", .cause = std::to_string(object) + " is a person, and not an object"};
    state.system.remove_objects({&found->place, 1});
    state.listen();
    state.objects[found->place] = 0;
    state.by_id.erase(object);
    return {};
}

Status Needs::update(double elapsed_ms, std::span<const EntityPosition> positions) {
    State& state = *state_;
    if (Status valid =
            check_elapsed(elapsed_ms, state.definition.start_time + (state.elapsed_ms + elapsed_ms) / 1000);
        !valid)
        return valid;
    for (const EntityPosition& position : positions) {
        if (const Result<BodyIndex> who = state.find_person(position.id); !who) return who.error();
        if (Status valid = check_location("at", {position.at, position.layer}); !valid) return valid;
    }
    for (const EntityPosition& position : positions)
        state.sites[state.by_id[position.id].person] = Site::of({position.at, position.layer});
    state.elapsed_ms += elapsed_ms;
    const NeedsDefinition& definition = state.definition;
    state.system.advance(static_cast<Millis>(state.elapsed_ms),
                         definition.start_time + state.elapsed_ms * 86.4 / definition.day_length);
    state.listen();
    state.system.sense();
    state.listen();
    state.events.swap(state.pending);
    state.pending.clear();
    return {};
}

std::span<const NeedsEvent> Needs::events() const {
    return state_->events;
}

void Needs::answer(Ticket ticket, Answer answer) {
    state_->system.answer(ticket, answer);
    state_->listen();
}

std::string_view Needs::text_of(Name name) const {
    return state_->system.vocabulary().text_of(name);
}

Status Needs::set_urgency(EntityId who, std::string_view need, float urgency) {
    return state_->edit(who, {Edit::Of::urgency, std::string(need), urgency});
}

Result<float> Needs::urgency_of(EntityId who, std::string_view need) const {
    const Result<BodyIndex> person = state_->find_person(who);
    return person ? state_->system.urgency(*person, need) : person.error();
}

Status Needs::set_need(EntityId whose, std::string_view need, bool has_it) {
    return state_->edit(whose, Edit::flag(Edit::Of::need, need, has_it));
}

Status Needs::set_offer(EntityId whose, std::string_view need, bool has_it) {
    return state_->edit(whose, Edit::flag(Edit::Of::offer, need, has_it));
}

Status Needs::set_item(EntityId who, std::string_view item, bool has_it) {
    return state_->edit(who, Edit::flag(Edit::Of::item, item, has_it));
}

Status Needs::set_hurt(EntityId who, bool is_hurt) {
    return state_->edit(who, Edit::flag(Edit::Of::hurt, {}, is_hurt));
}

Status Needs::set_dead(EntityId who, bool is_dead) {
    return state_->edit(who, Edit::flag(Edit::Of::dead, {}, is_dead));
}

Status Needs::frighten(EntityId who, float fear) {
    return state_->edit(who, {Edit::Of::fear, {}, fear});
}

Status Needs::set_state(std::string_view state, bool is_on) {
    return state_->system.set_state(state, is_on);
}

Status Needs::register_step(std::string_view name) {
    return state_->system.register_step(name);
}

Status Needs::take_over(EntityId who) {
    return state_->edit(who, Edit::flag(Edit::Of::held, {}, true));
}

Status Needs::hand_back(EntityId who) {
    return state_->edit(who, Edit::flag(Edit::Of::held, {}, false));
}

Result<std::string> Needs::explain(EntityId who) const {
    const Result<BodyIndex> person = state_->find_person(who);
    if (!person) return person.error();
    return state_->system.explain(*person,
                                  {[&](Target target) { return std::to_string(state_->id_of(target)); }});
}

Status Needs::reload(const Content& content) {
    Status set = state_->system.set_content(content, state_->warnings);
    if (set) state_->definition.content = content;
    state_->listen();
    return set;
}

std::vector<std::uint8_t> Needs::save() const {
    State& state = *state_;
    const NeedsDefinition& given = state.definition;
    SavedNeedsAlone saved;
    saved.host = {given.seed,   given.start_time, given.day_length, state.elapsed_ms,
                  state.people, state.objects,    state.sites,      state.pending};
    state.system.save(saved.needs);
    SectionWriter writer(SavedNeedsAlone::kind);
    saved.sections(writer);
    writer.resume("needs", library_digest(), [&](auto& a) { state.archive_resume(a); });
    return std::move(writer).finish();
}

Status Needs::load(std::span<const std::uint8_t> bytes) {
    const Result<SaveFile> file = SaveFile::open(bytes, SavedNeedsAlone::kind);
    const Result<SavedNeedsAlone> saved = file ? read_needs(*file) : file.error();
    if (!saved) return saved.error();
    const SavedNeedsAlone::Host& host = saved->host;
    const NeedsDefinition definition{state_->definition.content, host.seed, host.start_time, host.day_length};
    auto state = std::make_unique<State>(definition);
    state->elapsed_ms = host.elapsed_ms;
    state->people = host.people;
    state->objects = host.objects;
    state->sites = host.sites;
    state->pending = host.events;
    for (BodyIndex who{0}; who < count_of(host.people); ++who) {
        if (host.people[who] == 0) state->free_people.push_back(who);
    }
    if (!check_clock(host.start_time, host.day_length) || !is_within(host.elapsed_ms, 0, 1e14) ||
        !state->system.load(saved->needs) ||
        !file->resume("needs", library_digest(), [&](auto& a) { state->archive_resume(a); }) ||
        !RangeCheck::passes(state->system) || !state->is_valid())
        return SaveReader::malformed();
    if (Status set = state->system.set_content(definition.content, state->warnings); !set) return set;
    state->system.keep_steps_of(state_->system);
    for (BodyIndex who{0}; who < count_of(state->people); ++who)
        state->by_id[state->people[who]] = {.person = who};
    for (PlaceIndex object{0}; object < count_of(state->objects); ++object)
        state->by_id[state->objects[object]] = {.place = object};
    state->by_id.erase(0);
    state->listen();
    state_ = std::move(state);
    return {};
}

std::span<const Error> Needs::warnings() const {
    return state_->warnings;
}

}  // namespace townsfolk
