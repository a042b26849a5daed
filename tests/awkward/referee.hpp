#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "playback.hpp"

namespace townsfolk::test {

/// Watches a scene through the public API, for what nobody should ever be seen to do.
class Referee {
public:
    explicit Referee(const Scene& scene) : scene_(scene) {}

    /// After every tick.
    void watch(const World& world);
    /// When the scene has had time to end: whoever its script has sent somewhere must have got there.
    void finish(const World& world);
    /// The first of each kind, with who, when and where.
    [[nodiscard]] std::vector<std::string> faults() const;

private:
    struct Track {
        Body last;
        double last_seen = -1;
        Point anchor;
        double anchored_at = 0;
        /// Where it was half a second ago, and the last stride of any length.
        Point stride_start;
        Point stride;
        std::deque<double> turns;
        bool is_in_hazard = false;
        bool is_on_link = false;
        double crushed_for = 0;
        double alone_for = 0;
        double burnt_for = 0;
        double arrived_at = -1;
    };

    void note(const World& world, const Body& body, const std::string& fault);
    void watch_step(const World& world, const Body& body, Track& track);
    void watch_hazards(const World& world, const Body& body, Track& track, bool is_new);
    void watch_escape(const World& world, const Body& body, Track& track);
    void watch_headway(const World& world, const Body& body, Track& track);
    void watch_others(const World& world, const Body& body, Track& track);
    [[nodiscard]] bool is_ever_hurt(const World& world, const Body& body) const;
    [[nodiscard]] bool is_in_a_road(Point point) const;
    [[nodiscard]] bool has_obstacle_just_come(double time) const;

    const Scene& scene_;
    std::map<EntityId, Track> tracks_;
    std::map<std::string, std::string> faults_;
    double next_look_ = 0;
};

/// Runs a scene under a referee, and returns its faults.
std::vector<std::string> faults_in(const Scene& scene, double seconds);

}  // namespace townsfolk::test
