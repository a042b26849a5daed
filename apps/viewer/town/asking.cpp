#include "live_town.hpp"
#include "scene_writer.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk {

Result<Json> LiveTown::ask(const Json& request) {
    std::vector<Error> faults;
    const JsonValue value(request, faults);
    if (!value.is_object()) return Error{.cause = R"(a request is an object like {"ask": "map"})"};
    const Request members{value};
    const std::string name = members.text("ask");
    if (const std::optional<Result<Json>> found = answer(name, members))
        return faults.empty() ? *found : faults.front();
    const Status done = command(name, members);
    if (!faults.empty()) return faults.front();
    return done ? Result<Json>(Json::object()) : done.error();
}

std::optional<Result<Json>> LiveTown::answer(std::string_view name, const Request& request) {
    if (name == "frame") return frame(request);
    if (name == "map") return map_of(playback_.level(), scene_);
    if (name == "art") return art_of(scene_.scenery->art);
    if (name == "places")
        return Json{{"places", places_of(world())}, {"choices", choices_in(scene_.world.content, world())}};
    if (name == "warnings") return messages_of(warnings_);
    if (name == "person") return person_in(sources(), request);
    if (name == "week") return week_of(world(), request.text("name"));
    if (name == "knowledge") return knowledge_in(world(), request.text("name"));
    if (name == "schedule") return Json{{"json", edits_.schedule_of(request.text("name"), scene_)}};
    if (name == "place") return place_in(sources(), request.text("id"));
    if (name == "day") return day(request);
    if (name == "search") return search_in(world(), request.text("text"));
    if (name == "stories") return stories_in(sources());
    if (name == "story")
        return story_in(sources(), static_cast<std::uint32_t>(request.get<std::uint64_t>("number")));
    if (name == "acquaintances") return acquaintances_in(world(), request.text_if_any("name"));
    if (name == "download") return download(request);
    if (name != "log") return {};
    const EventLog::Filter filter{request.get("types", std::vector<std::string>()),
                                  request.get("words", std::vector<std::string>()),
                                  request.text_if_any("person"), request.text_if_any("place")};
    return Json{{"entries", observer_.log().entries(world(), filter, 60)},
                {"types", observer_.log().types()}};
}

Json LiveTown::day(const Request& request) {
    const std::string place = request.text_if_any("place");
    const double share = day_.count_on(world(), days_edition_);
    Json counts = Json::object();
    if (share == 1 && place.empty()) counts = day_.by_purpose();
    if (const auto there = day_.at(place); share == 1 && there) counts["there"] = *there;
    return {{"share", share}, {"counts", counts}};
}

Result<Json> LiveTown::download(const Request& request) const {
    const std::string what = request.text("what");
    if (what != "scene" && what != "level")
        return Error{.place = "what", .cause = R"(must be "scene" or "level")"};
    return Json{
        {"text", what == "level" ? to_json(playback_.level()) : edited_scene(scene_, playback_, edits_)}};
}

}  // namespace townsfolk
