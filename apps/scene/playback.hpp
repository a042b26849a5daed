#pragma once

#include "scene.hpp"
#include "traffic.hpp"

namespace townsfolk {

/// A scene's world, with its script played as time passes. It uses the public API alone.
class Playback {
public:
    /// Every fault goes into `faults`, if that is given; the result has the first.
    static Result<Playback> start(const Scene& scene, std::vector<Error>* faults = nullptr);

    /// The world, with the stand-in traffic.
    [[nodiscard]] std::vector<std::uint8_t> save();
    /// Goes on from a save of the same scene.
    Status load(std::span<const std::uint8_t> save);

    /// Does what the script has due. Call it before each step of the world.
    Status play_script();
    /// Both of the above.
    Status step();
    /// To go on after a step of the script has failed.
    void pass_over_step() { next_step_ = std::min(next_step_ + 1, script_.size()); }

    [[nodiscard]] std::vector<VehiclePose> vehicle_poses() const;
    World& world() { return world_; }
    [[nodiscard]] const World& world() const { return world_; }
    /// The world's warnings, with the files that they are about.
    [[nodiscard]] const std::vector<Error>& warnings() const { return warnings_; }

private:
    /// The stand-in for a host's character controller.
    struct PlayerMove {
        PersonId who;
        Point to;
        double speed = 0;

        template <class A>
        void archive(A& a) {
            a(who.index, who.generation, to, speed);
        }
    };

    Playback(World world, const Scene& scene);
    void add_people(const Scene& scene, std::vector<Error>& faults);
    Status play(const Scene::Step& step);
    Status play_on_person(const Scene::Step& step);
    Status play_on_standing(const Scene::Step& step, PersonId who);
    void check_script(const Scene& scene, std::vector<Error>& faults) const;
    void move_players();
    Status move_vehicles();

    World world_;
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
