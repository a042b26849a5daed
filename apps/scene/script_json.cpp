#include "json_text.hpp"
#include "maths.hpp"
#include "quantities.hpp"
#include "scene_json.hpp"

namespace townsfolk {
namespace {

using Action = Scene::Step::Action;

void read_switch(const JsonValue& value, std::string_view subject, Scene::Step& step) {
    value.is_object_of({"time", "do", subject, "value", subject == "who" ? "by" : subject});
    value.optional("by", step.other);
    value.required(subject, step.who);
    if (const auto given = value.find("value"); given && given->is_number()) {
        step.is_on = given->json() != 0;
    } else {
        value.optional("value", step.is_on);
    }
}

void read_target(const JsonValue& value, std::string_view key, Scene::Step& step) {
    float height = 0;
    value.required(key, step.to, height);
    if (const auto point = value.find(key); point && point->json().size() == 3) step.to_height = height;
}

void read_obstacle(const JsonValue& value, Scene::Step& step) {
    value.is_object_of({"time", "do", "id", "outline", "at", "radius", "layer", "blocksSight", "remove"});
    value.required("id", step.who);
    bool is_removed = false;
    value.optional("remove", is_removed);
    if (is_removed) return;
    ObstacleDefinition& obstacle = step.obstacle.emplace(ObstacleDefinition{.id = step.who});
    value.optional("layer", obstacle.layer);
    value.optional("blocksSight", obstacle.blocks_sight);
    if (value.find("outline").has_value() == value.find("at").has_value())
        return value.fault(R"(needs either an "outline", or "at" and "radius", or "remove": true)");
    if (value.find("at")) {
        value.required("at", obstacle.at, obstacle.height);
        return value.required("radius", obstacle.radius);
    }
    std::vector<float> heights;
    value.required("outline", obstacle.outline, heights);
    value.optional("radius", obstacle.radius);
    for (const float height : heights) obstacle.height += height / static_cast<float>(heights.size());
}

void read_lock(const JsonValue& value, Scene::Step& step) {
    value.is_object_of({"time", "do", "id", "household", "faction", "item", "openHours"});
    value.required("id", step.who);
    value.optional("household", step.lock.household);
    value.optional("faction", step.lock.faction);
    value.optional("item", step.lock.item);
    value.optional("openHours", step.lock.open_hours);
}

void read_details(const JsonValue& value, Scene::Step& step) {
    switch (step.action) {
        case Action::obstacle: return read_obstacle(value, step);
        case Action::lock: return read_lock(value, step);
        case Action::unlock:
        case Action::remove: value.is_object_of({"time", "do", "id"}); return value.required("id", step.who);
        case Action::state: return read_switch(value, "name", step);
        case Action::hurt:
        case Action::dead: return read_switch(value, "who", step);
        case Action::move:
        case Action::dash:
            value.is_object_of({"time", "do", "who", "to", "speed"});
            value.required("who", step.who);
            return read_target(value, "to", step);
        case Action::close:
        case Action::reopen:
        case Action::blast:
            value.is_object_of({"time", "do", "at", step.action == Action::blast ? "by" : "radius"});
            value.optional("by", step.other);
            value.optional("radius", step.radius);
            return read_target(value, "at", step);
        case Action::shot:
        case Action::vehicle:
            value.is_object_of(
                {"time", "do", "from", "to", "by", step.action == Action::shot ? "to" : "speed"});
            value.optional("by", step.other);
            value.required("from", step.from, step.from_height);
            return read_target(value, "to", step);
        case Action::bus:
            value.is_object_of({"time", "do", "place", "for", "room"});
            value.required("place", step.who);
            read_seconds(value, "for", step.lasts);
            return value.optional("room", step.room);
        case Action::skip:
            value.is_object_of({"time", "do", "hours"});
            return value.required("hours", step.lasts);
        case Action::level:
            // It is read with the scene's own level, since it may be a file.
            value.is_object_of({"time", "do", "level"});
            if (!value.find("level")) value.fault(R"(needs a "level": a file's name, or a level)");
            return;
        case Action::fact:
            value.is_object_of({"time", "do", "name", "value", "who"});
            value.required("name", step.name);
            step.value = value.find("value") ? fact_value_in(*value.find("value")) : "true";
            return value.optional("who", step.who);
        case Action::schedule:
            value.is_object_of({"time", "do", "who", "schedule"});
            if (const auto schedule = value.find("schedule")) step.value = schedule->dump();
            return value.required("who", step.who);
        case Action::gain:
        case Action::face:
            value.is_object_of({"time", "do", "who", "amount", "by", "what"});
            value.required("who", step.who);
            value.required("amount", step.amount);
            value.optional("what", step.name);
            return value.optional("by", step.other);
        case Action::threaten:
            value.is_object_of({"time", "do", "who", "for", "target"});
            value.required("who", step.who);
            value.optional("target", step.other);
            return read_seconds(value, "for", step.lasts);
        case Action::talk:
            value.is_object_of({"time", "do", "who", "with", "for"});
            value.required("who", step.who);
            value.required("with", step.other);
            return read_seconds(value, "for", step.lasts);
        case Action::deed:
            value.is_object_of({"time", "do", "who", "name", "by"});
            value.required(value.find("who") || !value.find("by") ? "who" : "by", step.who);
            value.required("name", step.name);
            return value.optional("by", step.other);
        case Action::plan:
            value.is_object_of({"time", "do", "who", "name", "with", "target", "public"});
            value.required("who", step.who);
            value.required("name", step.name);
            value.optional("target", step.other);
            value.optional("public", step.is_public);
            if (const auto with = value.find("with")) {
                for (const JsonValue& guest : with->one_or_more()) step.with.push_back(guest.text());
            }
    }
}

}  // namespace

Scene::Step read_step(const JsonValue& value) {
    constexpr std::array<std::string_view, 25> actions{
        "move",   "remove",  "dash", "close", "reopen", "state", "hurt",     "dead",     "shot",
        "blast",  "vehicle", "bus",  "skip",  "level",  "fact",  "schedule", "obstacle", "lock",
        "unlock", "gain",    "face", "plan",  "deed",   "talk",  "threaten"};
    Scene::Step step;
    step.place = value.path();
    const auto named = value.find("do");
    if (!named) value.fault(R"(must be like {"time": 5, "do": "move", ...})");
    const auto action = named ? named->one_of("action", actions) : std::nullopt;
    if (!action) return step;
    step.action = static_cast<Action>(*action);
    value.optional("time", step.time);
    value.optional("speed", step.speed);
    read_details(value, step);
    for (const Status& valid :
         {check_range("time", step.time, 0, 1e9),
          check_range("speed", step.speed.value_or(1), 0.1F, step.action == Action::vehicle ? 200 : 1000),
          check_range("height", step.to_height.value_or(0), -max_height, max_height),
          check_range("height", step.from_height, -max_height, max_height),
          check_range("room", step.room, 0, 1e6), check_range("amount", step.amount, -1000, 1000),
          check_range("hours", step.action == Action::skip ? step.lasts : 0, 0, 24 * 366)}) {
        if (!valid) value.fault(valid.error());
    }
    for (const Point point : {step.from, step.to}) {
        if (!is_in_range(point)) value.fault("the point " + out_of_range(point));
    }
    return step;
}

}  // namespace townsfolk
