#include "generator.hpp"

#include "layouts.hpp"

namespace townsfolk::test {
namespace {

/// Puts people on a layout, and trouble in their way.
class SceneWriter {
public:
    explicit SceneWriter(std::uint64_t seed)
        : dice_(seed, Purpose::town, 0), layout_(draw_layout(dice_)), script_(layout_.script) {
        scene_["seed"] = seed;
    }

    AwkwardScene write() && {
        // More than about 25 who go through one narrow gap again and again must queue for over a minute.
        const bool has_crowd = dice_.chance(0.3);
        add_walkers(has_crowd ? one_of(dice_, {1U, 3U}) : one_of(dice_, {1U, 3U, 6U, 10U}));
        add_bystanders();
        add_customers();
        if (has_crowd) {
            scene_["crowd"] = {{"people", 6 + dice_.below(8)}};
            scene_["start"] = one_of(dice_, {"08:20", "12:30", "17:10"});
            if (dice_.chance(0.5)) scene_["dayLength"] = one_of(dice_, {"10m", "24m", "2h"});
        }
        for (Index left = dice_.below(4); left > 0; --left)
            (this->*one_of(dice_, {&SceneWriter::fire, &SceneWriter::fire, &SceneWriter::ring_of_fire,
                                   &SceneWriter::shot, &SceneWriter::shot, &SceneWriter::closure,
                                   &SceneWriter::obstacle, &SceneWriter::loss, &SceneWriter::loss,
                                   &SceneWriter::injury, &SceneWriter::rain}))();
        // The bold may walk into a hazard.
        scene_["content"] = Json::array({{{"standing", {{"bold", 2}}}}});
        scene_["ticksPerSecond"] = one_of(dice_, {10, 12, 14, 24, 30, 30, 45, 60});
        scene_["level"] = layout_.level;
        scene_["people"] = people_;
        scene_["script"] = script_;
        return {scene_.dump(), one_of(dice_, {1.0, 1.0, 0.7, 0.5})};
    }

private:
    Point within(const Layout::Room& room) {
        return {dice_.between(room.box.low.x, room.box.high.x),
                dice_.between(room.box.low.y, room.box.high.y)};
    }
    /// Clear of everybody else, if there is room.
    Json free_point(const Layout::Room& room) {
        Point at = within(room);
        const auto is_near = [&](Point other) { return distance(at, other) < 0.7; };
        for (int tries = 0; tries < 30 && std::ranges::any_of(taken_, is_near); ++tries) at = within(room);
        return layout_.point(taken_.emplace_back(at), room.height);
    }
    const Layout::Room& any_room() { return layout_.rooms[dice_.below(count_of(layout_.rooms))]; }
    Location any_throat() { return layout_.throats[dice_.below(count_of(layout_.throats))]; }
    Location anywhere() {
        const Layout::Room& room = any_room();
        return dice_.chance(0.4) ? any_throat() : Location{within(room), 0, static_cast<float>(room.height)};
    }
    Json& add_person(const std::string& role, const Json& at) {
        people_.push_back({{"id", role + std::to_string(people_.size())}, {"role", role}, {"at", at}});
        return people_.back();
    }
    void add_step(double time, const char* action, Json step) {
        step["time"] = time;
        step["do"] = action;
        script_.push_back(std::move(step));
    }
    double any_time() { return std::round(dice_.between(3, 50)); }

    /// Up to `most` from each room to the next.
    void add_walkers(Index most) {
        for (std::size_t index = 0; index < layout_.rooms.size(); ++index) {
            const Layout::Room& from = layout_.rooms[index];
            const Layout::Room& next = layout_.rooms[(index + 1) % layout_.rooms.size()];
            const Layout::Room& to = next.island == from.island ? next : from;
            for (Index left = 1 + dice_.below(most); left > 0; --left) {
                const Json at = free_point(from);
                Json& walker = add_person("walker", at);
                walker["goal"] = free_point(to);
                const std::string id = walker["id"];
                // It goes back, and so meets those who are still on their way.
                add_step(all_clear + 2 + dice_.below(8), "move", {{"who", id}, {"to", at}});
                if (dice_.chance(0.15)) add_person("civilian", at)["with"] = id;
            }
        }
    }

    void add_bystanders() {
        const Location throat = any_throat();
        const Json there = layout_.point(throat.at, throat.height);
        if (dice_.chance(0.35)) add_person("idler", there);
        if (dice_.chance(0.2)) {
            layout_.add_place("bench", throat.at, throat.height);
            layout_.level["places"].back()["slots"] = 1;
            add_person("idler", free_point(layout_.rooms[0]))["needs"] = {{"sit", 1}};
        }
        for (Index left = dice_.below(4); left > 0; --left) {
            const std::string role = one_of(dice_, {"civilian", "idler", "dog_walker", "roamer"});
            const Json at = free_point(any_room());
            const std::string id = add_person(role, at)["id"];
            if (role == "civilian" && dice_.chance(0.5)) add_person("civilian", at)["with"] = id;
        }
    }

    void add_customers() {
        for (Index left = layout_.machines.empty() ? 0 : dice_.below(7); left > 0; --left)
            add_person("idler", free_point(any_room()))["needs"] = {{"use_atm", 1}};
        for (const std::string& stop : layout_.bus_stops) {
            for (Index left = dice_.below(24); left > 0; --left)
                add_person("queuer", free_point(any_room()))["place"] = stop;
            for (const double time : {45, 130, 190})
                add_step(time, "bus", {{"place", stop}, {"room", 4 + dice_.below(20)}});
        }
    }

    void add_fire(Point at, double radius, double until) {
        const Json centre = layout_.point(at);
        scene_["zones"].push_back({{"id", "fire" + std::to_string(scene_["zones"].size())},
                                   {"type", "fire"},
                                   {"x", centre[0]},
                                   {"y", centre[1]},
                                   {"radius", radius},
                                   {"damagePerSecond", 5},
                                   {"expiresAtMs", 1000 * until}});
    }
    void fire() {
        const Point at = anywhere().at;
        const double radius = one_of(dice_, {1.0, 2.0, 3.0, 5.0, 100.0});
        add_fire(at, radius, dice_.between(30, all_clear));
    }
    void ring_of_fire() {
        const Point middle = within(any_room());
        const double until = dice_.between(30, all_clear);
        for (int part = 0; part < 7; ++part)
            add_fire(middle + direction_at(360.0 * part / 7) * 4.0, 2, until);
    }
    void shot() {
        const Location at = anywhere();
        const double time = any_time();
        for (Index left = 1 + dice_.below(3); left > 0; --left)
            add_step(time + 2 * left, "blast", {{"at", layout_.point(at.at, at.height)}});
    }
    void closure() {
        if (!layout_.level.contains("paths") && !layout_.level.contains("roads")) return;
        const Location at = any_throat();
        const Json circle{{"at", layout_.point(at.at, at.height)}, {"radius", 1}};
        if (layout_.level.contains("paths") || layout_.level.contains("roads"))
            add_step(any_time(), "close", circle);
        add_step(all_clear, "reopen", circle);
    }
    void obstacle() {
        const Location at = anywhere();
        const std::string id = "crate" + std::to_string(script_.size());
        const double time = any_time();
        add_step(time, "obstacle",
                 {{"id", id}, {"at", layout_.point(at.at, at.height)}, {"radius", dice_.between(0.3, 1.2)}});
        add_step(all_clear, "obstacle", {{"id", id}, {"remove", true}});
    }
    /// Nobody is picked twice, nor one who may have gone off on a bus.
    std::optional<std::string> victim() {
        const Json& person = people_[dice_.below(count_of(people_))];
        std::string id = dice_.chance(0.7) ? person.value("with", person["id"]) : person["id"];
        if (person["role"] == "dog_walker" && dice_.chance(0.5)) id += ".dog";
        if (person["role"] == "queuer" || std::ranges::count(victims_, id) > 0) return std::nullopt;
        return victims_.emplace_back(id);
    }
    void loss() {
        const std::optional<std::string> id = victim();
        if (!id) return;
        const double time = any_time();
        dice_.chance(0.6) ? add_step(time, "dead", {{"who", *id}, {"value", true}})
                          : add_step(time, "remove", {{"id", *id}});
        const auto names_it = [&](const Json& step) { return step["do"] == "move" && step["who"] == *id; };
        script_.erase(std::remove_if(script_.begin(), script_.end(), names_it), script_.end());
    }
    void injury() {
        const std::optional<std::string> id = victim();
        if (!id) return;
        add_step(any_time(), "hurt", {{"who", *id}, {"value", true}});
        add_step(all_clear, "hurt", {{"who", *id}, {"value", false}});
    }
    void rain() {
        add_step(any_time(), "state", {{"name", "rain"}, {"value", true}});
        add_step(all_clear, "state", {{"name", "rain"}, {"value", false}});
    }

    Dice dice_;
    Layout layout_;
    Json script_;
    Json scene_;
    Json people_ = Json::array();
    std::vector<Point> taken_;
    std::vector<std::string> victims_;
};

}  // namespace

AwkwardScene generate_awkward_scene(std::uint64_t seed) {
    return SceneWriter(seed).write();
}

}  // namespace townsfolk::test
