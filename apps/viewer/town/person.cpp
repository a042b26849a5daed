#include <algorithm>

#include "questions.hpp"

namespace townsfolk {
namespace {

Json feelings_of(const World& world, EntityId who) {
    constexpr std::array<const char*, 3> tempers{"", "bully", "carer"};
    const Result<Feelings> feelings = world.standing().feelings_of(who);
    if (!feelings) return {};
    return {{"confidence", feelings->confidence},
            {"mood", feelings->mood},
            {"temper", tempers[static_cast<std::size_t>(feelings->temper)]},
            {"crowd", {feelings->crowd_from, feelings->crowd_until}},
            {"friends", {feelings->friends_from, feelings->friends_until}}};
}

using Lines = std::vector<std::array<std::string, 2>>;

/// `explain`'s text as pairs of a heading and a line. The first line, which names the person, is left out.
Lines lines_of(std::string_view text) {
    constexpr std::size_t heading_width = 13;
    Lines lines;
    std::string heading;
    for (std::size_t at = text.find('\n') + 1; at > 0 && at < text.size(); at = text.find('\n', at) + 1) {
        const std::string_view line = text.substr(at, text.find('\n', at) - at);
        if (line.size() <= heading_width) continue;
        if (line.front() != ' ') heading = trimmed(line.substr(0, heading_width));
        // From here on it is sent as numbers.
        if (heading == "Standing") break;
        lines.push_back({heading, std::string(trimmed(line.substr(heading_width)))});
    }
    return lines;
}

std::string name_of_body(const World& world, std::uint64_t number) {
    const auto found = std::ranges::find(world.bodies(), static_cast<std::int64_t>(number),
                                         [](const Body& body) { return number_of(body.id); });
    return found == world.bodies().end() ? "" : world.name_of(found->id);
}

template <class T>
T or_none(const Result<T>& result) {
    return result ? *result : T{};
}

/// Those whom its sentences may name: family, friends and whoever is about.
Linker linker_for(const World& world, const std::string& who, Location where) {
    constexpr std::size_t most_about = 60;
    Linker linker(world, where.at);
    for (const TieInfo& tie : or_none(world.lives().ties_of(who))) linker.add_person(tie.other);
    for (const std::string& other :
         or_none(world.lives().living_at(or_none(world.lives().record_of(who)).home)))
        linker.add_person(other);
    std::vector<Body> about;
    world.bodies_near(where, 40, about);
    std::ranges::sort(about, {}, [&](const Body& body) { return distance(body.position, where.at); });
    for (const Body& body : std::span(about).first(std::min(most_about, about.size())))
        linker.add_person(world.name_of(body.id));
    for (const Opinion& opinion : world.standing().opinions_of(world.identity_of(who)))
        linker.add_person(world.name_of_identity(opinion.of));
    return linker;
}

void add_stay(Linker& linker, const StayInfo& stay) {
    linker.add_place(stay.place);
    if (stay.text.starts_with("at home")) linker.add_place(stay.place, "home");
}

Json day_of(const World& world, const std::string& who, double town_time, Linker linker) {
    return list_of(or_none(world.lives().day_of(who, town_time)), [&](const StayInfo& stay) -> Json {
        linker.forget_places();
        add_stay(linker, stay);
        return {{"place", stay.place},      {"purpose", stay.purpose}, {"text", linker.link(stay.text)},
                {"setsOut", stay.sets_out}, {"from", stay.from},       {"until", stay.until}};
    });
}

/// The places that its sentence may name, in the order in which it would.
void add_destinations(Linker& linker, const Sources& town, const std::string& name) {
    const World& world = town.world;
    const Result<PersonId> who = world.find_person(name);
    if (who) linker.add_place(town.observer.place_sought_by(*who));
    for (const StayInfo& stay : or_none(world.lives().day_of(name, world.town_time()))) {
        if (stay.until < world.town_time()) continue;
        add_stay(linker, stay);
        break;
    }
    if (const Result<StayInfo> next = world.lives().next_stay(name)) add_stay(linker, *next);
    const Whereabouts found = or_none(world.whereabouts(name));
    linker.add_place(world.name_of(found.inside));
    // A visitor has no day to ask, but goes where its route ends.
    const std::vector<Point> route =
        world.route_of(world.leader_of(who) == PersonId{} ? PersonId(who) : world.leader_of(who));
    for (const PlaceInfo& place : world.places()) {
        if (distance(place.at, route.empty() ? found.location.at : route.back()) < 4)
            linker.add_place(place.id);
    }
}

Json life_of(const World& world, const std::string& who) {
    const Result<PersonRecord> record = world.lives().record_of(who);
    if (!record) return {};
    std::vector<std::string> household = or_none(world.lives().living_at(record->home));
    std::erase_if(household, [&](const std::string& other) {
        return other == who || or_none(world.lives().record_of(other)).household != record->household;
    });
    return {
        {"age", record->age},
        {"isFemale", record->sex == Sex::female},
        {"job", record->job},
        {"home", record->home},
        {"work", record->work},
        {"household", list_of(household, [&](const std::string& other) { return someone(world, other); })},
        {"ties", list_of(or_none(world.lives().ties_of(who)), [&](const TieInfo& tie) -> Json {
             return {{"kind", tie.kind}, {"who", someone(world, tie.other)}};
         })}};
}

Location location_of(const World& world, const std::string& who) {
    const Result<Body> body = world.body_of(world.find_person(who));
    return body ? Location{body->position, body->layer, body->height}
                : or_none(world.whereabouts(who)).location;
}

}  // namespace

Result<Json> person_in(const Sources& town, const Request& request) {
    const World& world = town.world;
    const std::string name = request.value.find("body")
                                 ? name_of_body(world, request.get<std::uint64_t>("body"))
                                 : request.text("name");
    if (name.empty()) return Error{.cause = "that person has gone"};
    const Result<std::string> explanation = world.explain_by_id(name);
    const EntityId identity = world.identity_of(name);
    if (!explanation && identity == 0) return Error{.cause = called(world, name) + " is no longer in town"};

    const Result<Body> body = world.body_of(world.find_person(name));
    const Result<Whereabouts> found = world.whereabouts(name);
    const Location where = location_of(world, name);
    const Lines lines = lines_of(or_none(explanation));
    const auto now = std::ranges::find(lines, "Now", [](const auto& line) { return line[0]; });
    Linker linker = linker_for(world, name, where);
    const Json day = day_of(world, name, world.town_time(), linker);
    add_destinations(linker, town, name);
    const Json knowledge = knowledge_in(world, name);
    const Json stories = knowledge.value("stories", Json::array());

    Json person = someone(world, name);
    person.update({{"role", body ? world.text_of(body->role) : ""},
                   {"at", body || found ? json_of(where.at) : Json()},
                   {"inside", found && !found->is_outdoors ? world.name_of(found->inside) : ""},
                   {"sentence", linker.link(now == lines.end() ? "No longer in town." : (*now)[1])},
                   {"life", life_of(world, name)},
                   {"day", day},
                   {"talk", list_of(town.observer.talk_of(name),
                                    [&](const Observer::Remark& remark) -> Json {
                                        return {{"townTime", remark.town_time},
                                                {"by", someone(world, remark.by)},
                                                {"to", someone(world, remark.to)},
                                                {"text", remark.text}};
                                    })},
                   {"stories", stories},
                   {"facts", knowledge.value("facts", Json::object())},
                   {"plans", plans_of(town, name)},
                   {"lines", lines},
                   {"route", line_of(world.route_of(world.find_person(name)))},
                   {"feelings", feelings_of(world, identity)},
                   {"opinions", opinions_of(town, identity, stories)}});
    return person;
}

Json week_of(const World& world, const std::string& who) {
    const Linker linker = linker_for(world, who, location_of(world, who));
    Json week = Json::array();
    for (int day = 0; day < 7; ++day)
        week.push_back(day_of(world, who, world.town_time() + day * 24 * 3600, linker));
    return week;
}

}  // namespace townsfolk
