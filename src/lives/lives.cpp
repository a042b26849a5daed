#include "checks.hpp"
#include "durable.hpp"
#include "lives_alone.hpp"
#include "wording.hpp"

namespace townsfolk {
namespace {

Status check_place(const Place& place, const PlaceDirectory& known) {
    if (place.kind.empty()) return Error{.place = "kind", .cause = "is empty"};
    if (known.find(place.id) != no_place)
        return Error{.place = "id", .cause = "\"" + place.id + "\" is already in use"};
    if (!OpeningHours::parse(place.hours))
        return Error{.place = "hours", .cause = "\"" + place.hours + "\" cannot be read"};
    return all_of({check_location("at", {place.at}), check_range("floorArea", place.floor_area, 0, 1e7)});
}

Status edit_resident(LivesAlone& state, ResidentEdit::Of of, std::string_view who, std::string_view value,
                     std::string_view other) {
    return state.system.editor().apply({of, std::string(who), std::string(value), std::string(other)});
}

}  // namespace

Lives::Lives(std::unique_ptr<LivesAlone> state) : state_(std::move(state)) {}
Lives::Lives(Lives&&) noexcept = default;
Lives& Lives::operator=(Lives&&) noexcept = default;
Lives::~Lives() = default;

Result<Lives> Lives::create(const LivesDefinition& definition) {
    auto state = std::make_unique<LivesAlone>(definition.seed);
    LivesSystem& system = state->system;
    const Status valid = all_of({check_range("residents", definition.residents, 0, 32e6),
                                 check_clock(definition.start_time, definition.day_length),
                                 system.set_content(definition.content)});
    if (!valid) return valid.error();
    state->content = definition.content;
    state->town_time = definition.start_time;
    state->day_length = definition.day_length;
    for (const Place& place : definition.level.places) {
        if (const Status fits = check_place(place, system.places()); !fits)
            return Error{.place = item_name("places", state->places.size()) + "." + fits.error().place,
                         .cause = fits.error().cause};
        state->add_place(place);
    }
    state->level_places = count_of(state->places);
    system.edit().places.finish();
    if (const Status known = system.check_content_places(); !known) return known.error();
    state->numbered = static_cast<Index>(definition.residents);
    system.settlers().settle_families(state->numbered);
    system.employment().employ_all(state->numbered, true);
    return Lives(std::move(state));
}

Status Lives::set_town_time(double town_time) {
    Status valid = check_range("town_time", town_time, 0, last_town_time);
    if (valid) state_->town_time = town_time;
    return valid;
}

double Lives::town_time() const {
    return state_->town_time;
}

Result<std::string> Lives::add_resident(const ResidentDefinition& definition) {
    if (const Status valid = state_->system.editor().check(definition); !valid) return valid.error();
    if (state_->find(definition.id) != no_person)
        return Error{.place = "id", .cause = "\"" + definition.id + "\" is already in use"};
    const PersonIndex who = state_->add_row(definition.id);
    state_->system.editor().add(who, definition, dice_key_of(state_->id_of(who)));
    return state_->id_of(who);
}

Status Lives::remove_resident(std::string_view who) {
    const Result<PersonIndex> row = state_->system.editor().resident("who", who);
    if (!row) return row.error();
    state_->system.remove(*row);
    if (*row >= state_->numbered) state_->ids[*row - state_->numbered].clear();
    return {};
}

Status Lives::set_schedule(std::string_view who, std::string_view schedule) {
    return edit_resident(*state_, ResidentEdit::Of::schedule, who, schedule, {});
}

Status Lives::set_home(std::string_view who, std::string_view place) {
    return edit_resident(*state_, ResidentEdit::Of::home, who, {}, place);
}

Status Lives::set_job(std::string_view who, std::string_view job, std::string_view place) {
    return edit_resident(*state_, ResidentEdit::Of::job, who, job, place);
}

Status Lives::set_tie(std::string_view who, std::string_view other, std::string_view kind) {
    return edit_resident(*state_, ResidentEdit::Of::tie, who, kind, other);
}

Status Lives::add_place(const Place& place) {
    LivesSystem& system = state_->system;
    if (Status valid = check_place(place, system.places()); !valid) return valid;
    const PlaceIndex row = state_->add_place(place);
    system.edit().places.finish();
    system.rehouse([](PlaceIndex /*gone*/) { return std::nullopt; });
    if (place.kind == "home" && view().living_at(system.places().id_of(row))->empty()) system.fill_home(row);
    system.employment().staff(row);
    return {};
}

Status Lives::set_state(std::string_view state, bool is_on) {
    if (state.empty()) return Error{.place = "state", .cause = "is empty"};
    state_->states.erase(std::string(state));
    if (is_on) state_->states.emplace(state);
    state_->system.forget_plans();
    return {};
}

Status Lives::set_fact(std::string_view name, std::string_view value, std::string_view who) {
    if (name.empty()) return Error{.place = "name", .cause = "is empty"};
    const Result<PersonIndex> row = who.empty() ? no_person : state_->system.editor().person("who", who);
    if (!row) return row.error();
    state_->system.edit().facts.set(*row, std::string(name), std::string(value));
    return {};
}

Status Lives::reload(const Content& content) {
    Status set = state_->system.set_content(content);
    if (set) state_->content = content;
    return set;
}

LivesView Lives::view() const {
    return LivesView(state_->system);
}

Result<LifeWhereabouts> Lives::whereabouts(std::string_view who) const {
    const LivesSystem& system = state_->system;
    const Result<PersonIndex> row = system.editor().resident("who", who);
    if (!row) return row.error();
    const Seconds now = state_->now();
    const Agenda& agenda = system.agenda_of(*row, now);
    if (agenda.empty()) return LifeWhereabouts{};
    const Index due = stay_due(agenda, now);
    const Stay& stay = agenda[due];
    const std::string place(system.places().id_of(stay.place));
    if (now >= stay.from)
        return LifeWhereabouts{.at = place, .is_indoors = stay.manner == Stay::Manner::indoors};
    return LifeWhereabouts{.from = std::string(system.places().id_of(agenda[due - 1].place)),
                           .to = place,
                           .progress = static_cast<double>(now - stay.sets_out) /
                                       static_cast<double>(stay.from - stay.sets_out)};
}

Result<std::vector<std::string>> Lives::people_at(std::string_view place) const {
    const LivesSystem& system = state_->system;
    const Result<PlaceIndex> row = system.places().named("place", place);
    if (!row) return row.error();
    const Seconds now = state_->now();
    return system.ids_of(system.census().residents_that([&](PersonIndex who) {
        const Agenda& agenda = system.agenda_of(who, now);
        return !agenda.empty() && agenda[stay_due(agenda, now)].place == *row &&
               agenda[stay_due(agenda, now)].from <= now;
    }));
}

Result<std::string> Lives::explain(std::string_view who) const {
    const LivesSystem& system = state_->system;
    const Result<PersonIndex> row = system.editor().resident("who", who);
    if (!row) return row.error();
    const Seconds now = state_->now();
    const LifeWording words(system.town(), *row);
    const Agenda& agenda = system.agenda_of(*row, now);
    if (agenda.empty())
        return words.introduction() + headed_line("Now", "Nowhere; the town has no home for it.");
    const Index due = stay_due(agenda, now);
    return words.introduction() +
           headed_line("Now", now < agenda[due].from ? words.walking_to(agenda[due])
                                                     : words.staying(agenda, due, now)) +
           words.day(agenda, plan_day_of(now), due);
}

std::vector<std::uint8_t> Lives::save() const {
    return state_->save();
}

Status Lives::load(std::span<const std::uint8_t> bytes) {
    const Result<SaveFile> file = SaveFile::open(bytes, SavedLivesAlone::kind);
    Result<SavedLivesAlone> saved = file ? read_lives(*file) : file.error();
    if (!saved) return saved.error();
    std::unique_ptr<LivesAlone> loaded = LivesAlone::load(std::move(*saved), *state_);
    if (!loaded) return SaveReader::malformed();
    state_ = std::move(loaded);
    return {};
}

}  // namespace townsfolk
