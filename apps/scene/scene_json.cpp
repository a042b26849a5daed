#include "scene_json.hpp"

#include <algorithm>
#include <cmath>

#include "json_text.hpp"
#include "maths.hpp"

namespace townsfolk {
namespace {

void read_personality(const JsonValue& value, Personality& personality) {
    value.optional("confidence", personality.confidence);
    value.optional("temper", personality.temper,
                   std::array<std::string_view, 3>{"neither", "bully", "carer"});
    value.optional("plans", personality.makes_plans);
    if (const auto attributes = value.find("attributes")) {
        for (const auto& [name, amount] : attributes->members())
            amount.read(personality.attributes.emplace_back(Attribute{name}).value);
    }
    const auto impressions = value.find("impressedBy");
    if (!impressions) return;
    for (const auto& [name, measure] : impressions->members()) {
        const auto counts_as = measure.one_of("measure", std::array<std::string_view, 2>{"gain", "face"});
        personality.impressed_by.push_back({name, static_cast<Measure>(counts_as.value_or(0))});
    }
}

void read_crowd(const JsonValue& value, WorldDefinition& world) {
    if (!value.is_object_of({"people", "roles", "inCompany"})) return;
    world.people.reset();
    value.optional("people", world.people);
    value.optional("inCompany", world.in_company);
    if (const auto roles = value.find("roles")) {
        for (const auto& [role, weight] : roles->members())
            weight.read(world.roles.emplace_back(RoleShare{role}).weight);
    }
}

ResidentDefinition read_resident(const JsonValue& value, const PersonDefinition& person) {
    ResidentDefinition resident{.id = person.name,
                                .name = person.full_name,
                                .age = person.age,
                                .sex = person.sex,
                                .pace = person.pace,
                                .personality = person.personality,
                                .needs = person.needs,
                                .faction = person.faction,
                                .state = person.state,
                                .resistances = person.resistances};
    value.optional("home", resident.home);
    value.optional("work", resident.work);
    value.optional("job", resident.job);
    value.optional("household", resident.household);
    value.optional("role", resident.role);
    if (const auto schedule = value.find("schedule")) resident.schedule = schedule->dump();
    if (value.find("at")) resident.at = {person.at, person.layer, person.height};
    if (const auto goal = value.find("goal"); goal && !resident.at)
        goal->fault(R"(needs an "at" to start from)");
    for (const char* const key : {"with", "place", "then"}) {
        if (const auto member = value.find(key))
            member->fault(R"(is not for someone with a home, a job or a schedule, who goes by its day)");
    }
    return resident;
}

void read_person(const JsonValue& value, Scene::Person& person) {
    if (!value.is_object_of({"id",          "role",       "at",        "layer",      "facing",      "goal",
                             "goalLayer",   "pace",       "then",      "with",       "place",       "faction",
                             "state",       "confidence", "temper",    "attributes", "impressedBy", "needs",
                             "resistances", "plans",      "name",      "age",        "sex",         "home",
                             "work",        "job",        "household", "ties",       "schedule"})) {
        return;
    }
    PersonDefinition& definition = person.definition;
    value.optional("id", definition.name);
    value.optional("role", definition.role);
    const bool is_resident =
        std::ranges::any_of(std::array{"home", "work", "job", "household", "schedule"},
                            [&](const char* key) { return value.find(key).has_value(); });
    if (!is_resident || value.find("at")) value.required("at", definition.at, definition.height);
    value.optional("layer", definition.layer);
    if (const auto goal = value.find("goal")) goal->read(definition.goal.emplace(), definition.goal_height);
    value.optional("goalLayer", definition.goal_layer);
    value.optional("pace", definition.pace);
    value.optional("with", person.with);
    value.optional("place", person.place);
    value.optional("then", definition.leaves_at_goal, std::array<std::string_view, 2>{"stay", "leave"});
    std::optional<double> degrees;
    value.optional("facing", degrees);
    if (degrees) {
        definition.facing = to_vec(direction_at(*degrees));
    } else if (definition.goal && is_in_range(*definition.goal) && is_in_range(definition.at)) {
        definition.facing = to_vec(unit(*definition.goal - definition.at));
    }
    if (const auto needs = value.find("needs")) {
        for (const auto& [need, urgency] : needs->members())
            urgency.read(definition.needs.emplace_back(Urgency{need}).urgency);
    }
    value.optional("faction", definition.faction);
    value.optional("state", definition.state);
    if (const auto resistances = value.find("resistances")) {
        for (const auto& [type, amount] : resistances->members())
            amount.read(definition.resistances.emplace_back(Resistance{type}).amount);
    }
    definition.personality.makes_plans = is_resident;
    read_personality(value, definition.personality);
    value.optional("name", definition.full_name);
    value.optional("age", definition.age);
    if (const auto sex = value.find("sex"))
        definition.sex = sex->one_of("sex", std::array<std::string_view, 2>{"female", "male"}) == 0
                             ? Sex::female
                             : Sex::male;
    if (const auto ties = value.find("ties")) {
        for (const auto& [other, kind] : ties->members()) person.ties.push_back({other, kind.text()});
        if (definition.name.empty()) ties->fault(R"(need the person to have an "id")");
    }
    if (is_resident) person.resident = read_resident(value, definition);
}

void read_clock(const JsonValue& value, WorldDefinition& world) {
    std::string start = "12:00";
    value.optional("start", start);
    const auto start_time = parse_time_of_week(start);
    if (!start_time)
        value.fault(
            Error{.place = "start",
                  .cause = "is \"" + start +
                           R"("; write a time of day like "08:30", or with a weekday like "Sa 09:00")"});
    world.start_time = start_time.value_or(0);
    value.optional("ticksPerSecond", world.ticks_per_second);

    const auto day_length = value.find("dayLength");
    if (!day_length || !day_length->json().is_string()) return value.optional("dayLength", world.day_length);
    const auto seconds = parse_duration(day_length->json().get<std::string>());
    if (!seconds) day_length->fault(R"(must be seconds, or a length of time like "48m")");
    world.day_length = seconds.value_or(1);
}

}  // namespace

void read_scene(const JsonValue& value, Scene& scene) {
    std::vector<std::string_view> keys(scene_keys.begin(), scene_keys.end());
    keys.emplace_back("format");
    if (!value.is_object_of(keys)) return;
    check_format(value);
    value.optional("seed", scene.world.seed);
    read_clock(value, scene.world);
    scene.world.people = 0;
    if (const auto crowd = value.find("crowd")) read_crowd(*crowd, scene.world);
    if (const auto people = value.find("people")) {
        for (const JsonValue& item : people->items()) read_person(item, scene.people.emplace_back());
    }
    if (const auto script = value.find("script")) {
        for (const JsonValue& item : script->items()) scene.script.push_back(read_step(item));
        std::ranges::stable_sort(scene.script, {}, &Scene::Step::time);
    }
    value.optional("focus", scene.focus);
    scene.has_traffic = false;
    value.optional("traffic", scene.has_traffic);
}

}  // namespace townsfolk
