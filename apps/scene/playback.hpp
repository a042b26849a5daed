#pragma once

#include "scene.hpp"
#include "traffic.hpp"

namespace townsfolk {

/// A scene's world, with its script played as time passes. It uses the public API alone.
class Playback {
public:
    /// Every fault goes into `faults`, if that is given; the result has the first.
    static Result<Playback> start(const Scene& scene, std::vector<Error>* faults = nullptr);

    /// The same from a save, whose people and zones take the place of the scene's. `file` names it in
    /// messages.
    static Result<Playback> resume(const Scene& scene, std::span<const std::uint8_t> save,
                                   const std::string& file, std::vector<Error>* faults = nullptr);

    /// The world, with the stand-in traffic.
    [[nodiscard]] std::vector<std::uint8_t> save();
    /// Goes on from a save, in the level that the script has by then.
    Status load(std::span<const std::uint8_t> save);

    /// Puts it in the place of `level()`.
    Status edit_level(Level edited);

    /// Does what the script has due. Call it before each step of the world.
    Status play_script();
    /// Both of the above.
    Status step();
    /// To go on after a step of the script has failed.
    void pass_over_step() { next_step_ = std::min(next_step_ + 1, script_.size()); }

    [[nodiscard]] std::vector<VehiclePose> vehicle_poses() const;
    /// The scene's, or the last that its script has put in its place.
    [[nodiscard]] const Level& level() const { return *level_; }
    World& world() { return world_; }
    [[nodiscard]] const World& world() const { return world_; }
    /// The world's warnings, with the files that they are about.
    [[nodiscard]] const std::vector<Error>& warnings() const { return warnings_; }
    /// What the last load has dropped.
    [[nodiscard]] std::vector<Error> losses() const;

private:
    /// The stand-in for a host's character controller.
    struct PlayerMove {
        PersonId who;
        Point to;
        double speed = 0;
        /// Until it gets there, it keeps to the floor that it is on.
        std::optional<float> height{};

        template <class A>
        void archive(A& a) {
            a(who.index, who.generation, to, speed);
        }
    };

    Playback(World world, const Scene& scene);
    void add_people(const Scene& scene, std::vector<Error>& faults);
    Status play(const Scene::Step& step);
    Status play_alarm(const Scene::Step& step, Location to);
    Status play_level(const Scene::Step& step);
    Status enter(const std::shared_ptr<const Level>& level);
    [[nodiscard]] StandInTraffic new_traffic() const;
    /// A resident who is indoors comes out for it.
    Result<PersonId> summon(const std::string& id);
    Status play_on_person(const Scene::Step& step);
    Status play_on_standing(const Scene::Step& step, PersonId who);
    void check_script(const Scene& scene, std::vector<Error>& faults) const;
    void move_players();

    Status move_vehicles();

    World world_;
    std::shared_ptr<const Level> first_level_, level_;
    std::uint64_t seed_;
    bool has_traffic_;
    std::vector<Scene::Step> script_;
    std::size_t next_step_ = 0;
    std::string scene_file_;
    double ticks_per_second_;
    std::vector<PlayerMove> moves_;
    StandInTraffic traffic_;
    std::vector<Vehicle> vehicles_;
    std::vector<Error> warnings_;
};

}  // namespace townsfolk
