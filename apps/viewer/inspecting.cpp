#include <set>

#include "live_town.hpp"
#include "text.hpp"

namespace townsfolk {
namespace {

/// Those who have no standing go by their name.
std::string called_or(const World& world, EntityId identity, const std::string& name) {
    return identity == 0 ? name : world.standing().called(identity);
}

Json numbers_of(const Opinion& opinion) {
    return {opinion.respect, opinion.leadership, opinion.mentor, opinion.lackey};
}

/// The strongest, and that of the player.
Json opinions_of(const World& world, EntityId who, EntityId player) {
    constexpr std::size_t most = 12;
    Json list = Json::array();
    for (const Opinion& opinion : world.standing().opinions_of(who)) {
        if (list.size() >= most && opinion.of != player) continue;
        Json reasons = Json::array();
        for (const Reason& reason : world.standing().reasons(who, opinion.of)) {
            reasons.push_back({{"text", reason.text},
                               {"townTime", reason.time},
                               {"retellings", reason.retellings},
                               {"adds", numbers_of(reason.adds)}});
        }
        list.insert(
            opinion.of == player ? list.begin() : list.end(),
            Json{{"of", json_of(world, opinion.of)}, {"values", numbers_of(opinion)}, {"reasons", reasons}});
    }
    return list;
}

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

/// `explain`'s text as pairs of a heading and a line. The first line, which names the person, is left out.
Json lines_of(std::string_view text) {
    constexpr std::size_t heading_width = 13;
    Json lines = Json::array();
    std::string heading;
    for (std::size_t at = text.find('\n') + 1; at > 0 && at < text.size(); at = text.find('\n', at) + 1) {
        const std::string_view line = text.substr(at, text.find('\n', at) - at);
        if (line.size() <= heading_width) continue;
        if (line.front() != ' ') heading = trimmed(line.substr(0, heading_width));
        // From here on it is sent as numbers.
        if (heading == "Standing") break;
        lines.push_back(Json::array({heading, trimmed(line.substr(heading_width))}));
    }
    return lines;
}

std::string name_of_body(const World& world, std::uint64_t number) {
    const auto found = std::ranges::find(world.bodies(), static_cast<std::int64_t>(number),
                                         [](const Body& body) { return number_of(body.id); });
    return found == world.bodies().end() ? "" : world.name_of(found->id);
}

}  // namespace

Json json_of(const World& world, EntityId identity) {
    if (identity == 0) return {};
    return {{"name", world.name_of_identity(identity)}, {"called", world.standing().called(identity)}};
}

Json json_of(const World& world, PersonId who) {
    const std::string name = world.name_of(who);
    if (name.empty()) return {};
    return {{"name", name}, {"called", called_or(world, world.identity_of(who), name)}};
}

Result<Json> LiveTown::person(const Request& request) const {
    const std::string name = request.value.find("body")
                                 ? name_of_body(world(), request.get<std::uint64_t>("body"))
                                 : request.get<std::string>("name");
    const Result<PersonId> who = world().find_person(name);
    const EntityId identity = world().identity_of(name);
    if (!who && identity == 0) return name.empty() ? Error{.cause = "that person has gone"} : who.error();
    Json person = who ? json_of(world(), *who) : json_of(world(), identity);
    const Result<Body> body = world().body_of(who);
    const Result<std::string> explanation = world().explain_by_id(name);
    person.update({{"role", body ? world().text_of(body->role) : ""},
                   {"activity", body ? world().text_of(body->activity) : ""},
                   {"at", body ? json_of(body->position) : Json()},
                   {"lines", lines_of(explanation ? *explanation : "")},
                   {"route", Json::array()},
                   {"feelings", feelings_of(world(), identity)},
                   {"opinions", opinions_of(world(), identity, world().identity_of(avatar_.who()))}});
    for (const Point corner : world().route_of(who)) person["route"].push_back(json_of(corner));
    if (const Result<Whereabouts> resident = world().whereabouts(name)) {
        person.update({{"home", world().name_of(resident->home)},
                       {"work", world().name_of(resident->work)},
                       {"inside", resident->is_outdoors ? "" : world().name_of(resident->inside)}});
        if (!body) person["at"] = json_of(resident->location.at);
    }
    return person;
}

Result<Json> LiveTown::place(const Request& request) const {
    const Result<PlaceId> place = world().find_place(request.get<std::string>("id"));
    if (!place) return place.error();
    const PlaceInfo& info = *std::ranges::find(world().places(), *place, &PlaceInfo::handle);
    const PlaceUse use = world().use_of(*place);
    Json answer{{"hours", info.hours},
                {"isOpen", world().is_open(*place)},
                {"uses", observer_.uses_of(*place)},
                {"offers", Json::array()},
                {"slots", Json::array()},
                {"queue", Json::array()}};
    for (const Name need : world().offers_of(*place)) answer["offers"].push_back(world().text_of(need));
    for (std::size_t slot = 0; slot < info.slots.size(); ++slot)
        answer["slots"].push_back(
            {{"at", json_of(info.slots[slot].at)}, {"who", json_of(world(), use.slots[slot])}});
    for (const PersonId who : use.queue) answer["queue"].push_back(json_of(world(), who));
    return answer;
}

Json LiveTown::search(const Request& request) const {
    constexpr std::size_t most = 8;
    const std::string wanted = lower_case(trimmed(request.get<std::string>("text")));
    Json found = Json::array();
    std::set<std::string> names;
    const auto consider = [&](const std::string& name, const std::string& called, std::string_view role) {
        std::string text = called + " " + name + " ";
        append_spaced(text, role);
        if (found.size() < most && lower_case(text).find(wanted) != std::string::npos &&
            names.insert(name).second)
            found.push_back({{"name", name}, {"called", called}, {"role", role}});
    };
    const auto consider_body = [&](const Body& body) {
        const std::string name = world().name_of(body.id);
        consider(name, called_or(world(), world().identity_of(body.id), name), world().text_of(body.role));
    };
    const auto consider_resident = [&](EntityId identity) {
        consider(world().name_of_identity(identity), world().standing().called(identity), {});
    };
    // First the one of that very name, then those who are out.
    if (const Result<Body> body = world().body_of(world().find_person(wanted))) consider_body(*body);
    if (const EntityId identity = world().identity_of(wanted); identity != 0) consider_resident(identity);
    for (const Body& body : world().bodies()) {
        if (found.size() < most) consider_body(body);
    }
    for (const EntityId identity : world().standing().people()) {
        if (found.size() < most) consider_resident(identity);
    }
    return found;
}

Json LiveTown::stories() const {
    constexpr std::size_t most_of_a_sort = 10;
    std::vector<SocietySummary::Story> stories = world().standing().summary(5000).stories;
    const EntityId player = world().identity_of(avatar_.who());
    const std::string called = player == 0 ? "" : world().standing().called(player);
    const auto is_players = [&](const SocietySummary::Story& story) {
        return !called.empty() && story.text.find(called) != std::string::npos;
    };
    // The player's, newest first, and then the best known.
    const auto others = std::stable_partition(stories.begin(), stories.end(), is_players);
    std::ranges::sort(stories.begin(), others, std::greater{}, &SocietySummary::Story::number);
    Json list = Json::array();
    for (const auto sort : {std::span(stories.begin(), others), std::span(others, stories.end())}) {
        for (const SocietySummary::Story& story : sort.first(std::min(most_of_a_sort, sort.size()))) {
            list.push_back({{"number", story.number},
                            {"text", story.text},
                            {"knownBy", story.known_by},
                            {"isYours", is_players(story)}});
        }
    }
    return list;
}

Json LiveTown::log(const Request& request) const {
    const auto words = request.get("words", std::vector<std::string>());
    const auto types = request.get("types", std::vector<std::string>());
    Json list = Json::array();
    for (const Observer::Entry* entry : observer_.entries(types, words, 60)) {
        const Json event = Json::parse(entry->json, nullptr, false);
        Json others = Json::object();
        for (const char* key : {"with", "by", "to", "target", "about"}) {
            if (!event.contains(key)) continue;
            const auto name = event[key].get<std::string>();
            others[key] = {{"name", name}, {"called", called_or(world(), world().identity_of(name), name)}};
        }
        list.push_back({{"number", entry->number},
                        {"townTime", entry->town_time},
                        {"called", entry->called},
                        {"event", event},
                        {"others", others}});
    }
    return list;
}

}  // namespace townsfolk
