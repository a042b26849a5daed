#include <numbers>

#include "geometry.hpp"
#include "live_town.hpp"
#include "map_shapes.hpp"
#include "random.hpp"

namespace townsfolk {
namespace {

/// Beyond these, a view gets a sample of its bodies, and none of the details that it is too wide to show.
constexpr double most_bodies = 3000;
constexpr double widest_with_details = 700;
constexpr std::size_t most_lines = 40;

/// As in page/src/town.ts.
enum class Pose : std::uint8_t { standing, sitting, lying, busy, fleeing };

int degrees_of(Vec2 facing) {
    return static_cast<int>(std::lround(std::atan2(facing.y, facing.x) * 180 / std::numbers::pi));
}

Pose pose_of(const World& world, const Body& body) {
    const std::string_view animation = world.text_of(body.animation);
    if (world.text_of(body.activity) == "flee") return Pose::fleeing;
    if (animation == "sit") return Pose::sitting;
    if (animation == "lie" || animation == "fall" || animation == "hurt") return Pose::lying;
    return body.gait == Gait::idle && animation != "idle" ? Pose::busy : Pose::standing;
}

/// What is in one view of the world.
class Framer {
public:
    Framer(const World& world, const Observer& observer, Box box)
        : world_(world), observer_(observer), box_(box) {
        for (const Body& body : world.bodies()) {
            if (box.contains(body.position)) bodies_.push_back(&body);
        }
    }

    /// `is_marked` is the overlay's question. `always` are sent even if others are left out.
    void add_bodies(Json& frame, std::span<const PersonId> always,
                    const std::function<bool(PersonId)>& is_marked) const {
        const double share =
            std::min(1.0, most_bodies / static_cast<double>(std::max<std::size_t>(1, bodies_.size())));
        std::vector<Name> roles;
        std::vector<std::int64_t> numbers;
        Json leads = Json::array();
        int marked = 0;
        int fleeing = 0;
        for (const Body* body : bodies_) {
            const bool has_mark = is_marked && is_marked(body->id);
            const Pose pose = pose_of(world_, *body);
            marked += has_mark ? 1 : 0;
            fleeing += pose == Pose::fleeing ? 1 : 0;
            // By the handle alone, so that the same people stay in the sample. A few with a mark all do.
            if (static_cast<double>(scramble(body->id.index + 1) % 1024) >= share * 1024 &&
                !(has_mark && marked < most_bodies / 10) &&
                std::ranges::find(always, body->id) == always.end())
                continue;
            const auto role = std::ranges::find(roles, body->role) - roles.begin();
            if (role == std::ssize(roles)) roles.push_back(body->role);
            const Point at = body->position - box_.low;
            numbers.insert(numbers.end(),
                           {number_of(body->id), std::lround(at.x * 100), std::lround(at.y * 100),
                            degrees_of(body->facing), role, static_cast<int>(pose), body->layer,
                            has_mark ? 1 : 0, std::lround(body->height * 10)});
            if (has_details() && world_.text_of(body->role) == "dog" &&
                world_.leader_of(body->id) != PersonId{})
                leads.push_back({number_of(body->id), number_of(world_.leader_of(body->id))});
        }
        frame["roles"] = Json::array();
        for (const Name role : roles) frame["roles"].push_back(world_.text_of(role));
        frame.update({{"origin", {box_.low.x, box_.low.y}},
                      {"bodies", numbers},
                      {"leads", leads},
                      {"inView", bodies_.size()},
                      {"marked", marked},
                      {"fleeing", fleeing}});
    }

    [[nodiscard]] Json vehicles(std::span<const VehiclePose> poses) const {
        Json list = Json::array();
        for (const VehiclePose& pose : poses) {
            if (!box_.contains(pose.at)) continue;
            list.push_back({{"id", pose.number},
                            {"at", json_of(pose.at)},
                            {"degrees", degrees_of(pose.facing)},
                            {"layer", pose.layer},
                            {"isBus", pose.is_bus},
                            {"presence", std::lround(100 * pose.presence)}});
        }
        return list;
    }

    /// Those nearest the middle.
    [[nodiscard]] Json speech() const {
        std::multimap<double, const Observer::Line*> lines;
        for (const Observer::Line& line : observer_.lines()) {
            const Result<Body> body = has_details() ? world_.body_of(line.who) : Error{};
            if (body && box_.contains(body->position))
                lines.emplace(distance(body->position, (box_.low + box_.high) * 0.5), &line);
        }
        Json list = Json::array();
        for (const auto& [metres, line] : lines) {
            if (list.size() < most_lines)
                list.push_back({{"id", number_of(line->who)}, {"text", line->text}});
        }
        return list;
    }

    void add_hazards(Json& frame) const {
        frame["zones"] = frame["artefacts"] = Json::array();
        for (const Zone& zone : world_.zones()) {
            const Point reach{zone.radius, zone.radius};
            if (Box{box_.low - reach, box_.high + reach}.contains(zone.at))
                frame["zones"].push_back({{"id", zone.id},
                                          {"type", zone.type},
                                          {"at", json_of(zone.at)},
                                          {"radius", zone.radius}});
        }
        for (const Artefact& artefact : world_.artefacts()) {
            if (box_.contains(artefact.at)) frame["artefacts"].push_back(json_of(artefact.at));
        }
    }

    [[nodiscard]] Json barriers(const Level& level) const {
        Json list = Json::array();
        for (const Ring& ring : has_details() ? barriers_of(level, world_) : std::vector<Ring>{}) {
            if (!bounds_of(ring).overlaps(box_)) continue;
            list.push_back(line_of(ring));
        }
        return list;
    }

    /// Where doors and the ends of links are locked.
    [[nodiscard]] Json locks(const Level& level) const {
        Json list = Json::array();
        const auto add = [&](const std::string& id, Point at) {
            if (has_details() && box_.contains(at) && world_.is_locked(id)) list.push_back(json_of(at));
        };
        for (const PlaceInfo& place : world_.places()) add(place.id, place.at);
        for (const Gate& gate : level.gates) add(gate.id, (gate.from.at + gate.to.at) * 0.5);
        for (const OffMeshLink& link : level.links) {
            add(link.id, link.from.at);
            add(link.id, link.to.at);
        }
        return list;
    }

    [[nodiscard]] Json signals() const {
        Json list = Json::array();
        for (std::size_t index = 0; has_details() && index < world_.crossings().size(); ++index) {
            const CrossingInfo& crossing = world_.crossings()[index];
            if (crossing.has_signals && box_.contains(crossing.from))
                list.push_back({{"from", json_of(crossing.from)},
                                {"to", json_of(crossing.to)},
                                {"width", crossing.width},
                                {"isGreen", world_.is_green(index)}});
        }
        return list;
    }

    /// Cells keep to a grid of the world, so that they do not swim as the view moves.
    [[nodiscard]] Json density() const {
        const double size = std::max(4.0, std::exp2(std::ceil(std::log2(std::max(1.0, widest()) / 100))));
        std::map<std::pair<long, long>, int> counts;
        for (const Body* body : bodies_)
            ++counts[{std::lround(std::floor(body->position.x / size)),
                      std::lround(std::floor(body->position.y / size))}];
        Json cells = Json::array();
        for (const auto& [cell, count] : counts) cells.push_back({cell.first, cell.second, count});
        return {{"size", size}, {"cells", cells}};
    }

    [[nodiscard]] Json unused_places() const {
        Json list = Json::array();
        for (const PlaceInfo& place : world_.places()) {
            if (box_.contains(place.at) && !observer_.has_been_used(place.id) &&
                !world_.offers_of(place.handle).empty())
                list.push_back(json_of(place.at));
        }
        return list;
    }

private:
    [[nodiscard]] double widest() const { return std::max(box_.size().x, box_.size().y); }
    [[nodiscard]] bool has_details() const { return widest() <= widest_with_details; }

    const World& world_;
    const Observer& observer_;
    Box box_;
    std::vector<const Body*> bodies_;
};

Json spot_of(const World& world, PersonId who) {
    const Result<Body> body = world.body_of(who);
    if (!body) return {};
    return {{"id", number_of(who)}, {"name", world.name_of(who)}, {"at", json_of(body->position)}};
}

/// Those that the player is in or is invited to.
Json invitations_of(const World& world, PersonId player) {
    Json list = Json::array();
    const EntityId identity = world.identity_of(player);
    if (identity == 0) return list;
    for (const PlanUnderWay& plan : world.standing().plans()) {
        const bool is_invited = std::ranges::count(plan.invited, identity) > 0;
        const Result<Location> place = is_invited || std::ranges::count(plan.members, identity) > 0
                                           ? world.location_of(plan.id)
                                           : Error{};
        if (!place) continue;
        list.push_back({{"id", static_cast<std::uint64_t>(plan.id)},
                        {"name", plan.name},
                        {"at", json_of(place->at)},
                        {"by", someone(world, plan.members.front())},
                        {"isInvited", is_invited}});
    }
    return list;
}

}  // namespace

Json LiveTown::status() const {
    Json phases = Json::array();
    for (std::size_t phase = 0; phase < observer_.phases().size(); ++phase)
        phases.push_back(
            Json::array({world().phase_times()[phase].name, std::lround(observer_.phases()[phase] * 1e6)}));
    return {{"time", world().time()},
            {"townTime", world().town_time()},
            {"speed", speed_},
            {"outdoors", world().bodies().size()},
            {"isRaining", world().is_on("rain")},
            {"mapEdition", map_edition_},
            {"placesEdition", places_edition_},
            {"phases", phases},
            {"warningsEdition", warnings_edition_},
            {"faults", messages_of(faults_)},
            {"language", scene_.language.empty() ? "en" : scene_.language},
            {"edits", {{"count", edits_.count()}, {"last", edits_.last_label()}}},
            {"hasWeaponDrawn", avatar_.has_weapon_drawn()},
            {"talkingTo", world().name_of(avatar_.partner())},
            {"notice", {{"number", notice_count_}, {"text", notice_}}},
            {"player", spot_of(world(), avatar_.who())},
            {"seesAsInAGame", avatar_.sees_as_in_a_game()},
            {"plans", invitations_of(world(), avatar_.who())}};
}

Json LiveTown::frame(const Request& request) const {
    const Box box{request.point("low"), request.point("high")};
    const auto name = request.get("selected", std::string());
    const PersonId selected = world().find_person(name);
    const auto overlay = request.get("overlay", std::string());
    const auto story = static_cast<std::uint32_t>(request.get("story", std::uint64_t{0}));
    if (!request.is_valid()) return {};

    std::function<bool(PersonId)> is_marked;
    if (overlay == "stuck") is_marked = [&](PersonId who) { return observer_.meter().is_stuck(who); };
    if (overlay == "story")
        is_marked = [&](PersonId who) {
            return world().standing().has_heard(world().identity_of(who), story);
        };
    const Framer framer(world(), observer_, box);
    Json frame = status();
    framer.add_bodies(frame, std::array{selected, avatar_.who()}, is_marked);
    framer.add_hazards(frame);
    frame["vehicles"] = framer.vehicles(playback_.vehicle_poses());
    frame["speech"] = framer.speech();
    frame["signals"] = framer.signals();
    frame["barriers"] = framer.barriers(playback_.level());
    frame["locks"] = framer.locks(playback_.level());
    frame["selected"] = spot_of(world(), selected);
    if (const Result<Whereabouts> resident = world().whereabouts(name);
        resident && frame["selected"].is_null())
        frame["selected"] = {{"id", -1}, {"name", name}, {"at", json_of(resident->location.at)}};
    if (overlay == "density") frame["density"] = framer.density();
    if (overlay == "unused") frame["unused"] = framer.unused_places();
    return frame;
}

}  // namespace townsfolk
