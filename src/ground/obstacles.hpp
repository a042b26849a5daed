#pragma once

#include <atomic>
#include <vector>
#include "ground.hpp"
#include "indexes.hpp"
#include "obstacle_grid.hpp"

namespace townsfolk {

/// Who is to get by. With neither index, it is somebody who has no key.
struct Passer {
    BodyIndex body{};
    PersonIndex person{};

    template <class A>
    void archive(A& a) {
        a(body, person);
    }
};

/// Knows whom each lock lets through. Locks are numbered as the ground's gates, and then its links.
class Keys {
public:
    /// It may be called from any thread.
    [[nodiscard]] virtual bool is_shut(Index lock, Passer who) const = 0;

protected:
    ~Keys() = default;
};

/// What is in the way just now, over ground that never changes: the host's obstacles, and the gates that are
/// locked. The first slots are the gates'.
class Obstacles {
public:
    struct Shape {
        /// Anticlockwise. A gate has two points, and a free slot none.
        std::vector<Point> outline;
        Box box;
        /// As it was given, and the least and the most height of the ground that it stands on.
        Floor floor;
        Incline stands_on;
        bool blocks_sight = false;
    };

    /// The nearest point of an outline.
    struct Nearness {
        /// In metres; below 0 inside it.
        double distance = 1e30;
        Point outward{1, 0};
        Index slot = no_index;
    };

    /// `at` finds every obstacle within so many metres.
    static constexpr double reach = Polygons::reach;

    explicit Obstacles(const Ground& ground)
        : ground_(ground), shapes_(ground.gates.size()), near_strip_(ground.surface.strips().size()) {}
    void set_keys(const Keys& keys) { keys_ = &keys; }

    /// So that so many more of four corners take no new memory.
    void make_room(Index count);
    /// The lowest that is free and no gate's.
    [[nodiscard]] Index free_slot() const;
    /// In place of what the slot had.
    void put(Index slot, std::span<const Point> outline, Floor floor, bool blocks_sight);
    void remove(Index slot);
    void set_gate(Index gate, bool is_locked);
    /// Something else that routes depend on has changed, such as a link's lock.
    void note_change() { ++changes_, ++openings_; }
    void set_locked_links(Index count) { locked_links_ = count; }

    /// Whether nothing at all is in anybody's way.
    [[nodiscard]] bool empty() const { return count_ == 0 && locked_links_ == 0; }
    [[nodiscard]] Index size() const { return count_of(shapes_); }
    const Shape& operator[](Index slot) const { return shapes_[slot]; }
    /// They count every change, and those that may have made a way where there was none.
    [[nodiscard]] std::uint32_t changes() const { return changes_; }
    [[nodiscard]] std::uint32_t openings() const { return openings_; }
    /// The same for two whom the same locks stop.
    [[nodiscard]] std::uint64_t keyring_of(Passer who) const;

    [[nodiscard]] bool is_near_any_strip() const { return count_ > 0 && !near_strip_.empty(); }
    /// False if no obstacle is on a path edge or near its ends.
    [[nodiscard]] bool is_near_strip(Index strip) const { return count_ > 0 && near_strip_[strip].count > 0; }
    /// False if none is within a metre of a stretch of a link, given in metres along it.
    [[nodiscard]] bool is_near_link(Index link, float from, float to) const {
        const Index strip = Graph::strip_of(link);
        if (!is_near_strip(strip)) return false;
        const float length = ground_.graph.links[link].length;
        if (from < -1 || to > length + 1) return true;
        const Interval part =
            link == Graph::link_along(strip) ? Interval{from, to} : Interval{length - to, length - from};
        return (near_strip_[strip].parts & parts_of(part, length)) != 0;
    }
    /// What `find` says of a link, which is kept until an obstacle near it changes. It is not kept near a
    /// locked gate, where it depends on who asks. Threads that ask at once would keep the same answer.
    bool remember_for(Index link, const auto& find) const {
        const NearStrip& near = near_strip_[Graph::strip_of(link)];
        if (near.gates > 0) return find();
        std::atomic<Known>& known = near.known[link == Graph::link_along(Graph::strip_of(link)) ? 0 : 1];
        if (known.load(std::memory_order_relaxed) == Known::not_yet)
            known.store(find() ? Known::yes : Known::no, std::memory_order_relaxed);
        return known.load(std::memory_order_relaxed) == Known::yes;
    }
    [[nodiscard]] bool stops(Index slot, Passer who) const {
        return slot >= ground_.gates.size() || is_shut(slot, who);
    }
    [[nodiscard]] bool is_link_shut(Index link, Passer who) const {
        return locked_links_ > 0 && is_shut(count_of(ground_.gates) + link, who);
    }
    [[nodiscard]] bool is_on_floor(Index slot, Floor floor) const;

    [[nodiscard]] Nearness nearness(Index slot, Point point) const;
    /// Of those within `reach`.
    [[nodiscard]] Nearness nearest(Point point, Floor floor, Passer who) const;
    /// The first that a line from `floor` comes within `clearance` of, or `no_index`.
    [[nodiscard]] Index first_in_way(const Segment& line, Floor floor, Passer who, double clearance) const;
    [[nodiscard]] bool blocks_sight(Location from, Location to) const;

    /// Whether `test` holds for the slot of one that stops someone, and whose box is within `metres` of the
    /// line's. It may be asked twice about one.
    bool any_along(const Segment& line, double metres, int layer, Passer who, const auto& test) const {
        const Box box = bounds_of(std::array{line.from, line.to}).grown(metres);
        // A town has a few cars that wait, and those are sooner ruled out than cells are walked.
        const auto is_near = [&](const Shape& shape) {
            return shape.box.overlaps(box) && !shape.outline.empty();
        };
        if (count_ == 0 || (size() <= 24 && std::ranges::none_of(shapes_, is_near))) return false;
        return grid_.any_along(line, std::max(0.0, metres - reach), [&](Index slot) {
            return shapes_[slot].box.overlaps(box) && shapes_[slot].floor.layer == layer &&
                   stops(slot, who) && test(slot);
        });
    }

    template <class A>
    void archive(A& a) {
        a(openings_);
    }

private:
    enum class Known : std::uint8_t { not_yet, no, yes };
    struct NearStrip {
        /// A bit for each sixteenth that one may be near. They are cleared only when the last has gone.
        std::uint16_t parts = 0;
        std::uint16_t count = 0;
        std::uint16_t gates = 0;
        mutable std::array<std::atomic<Known>, 2> known{};
    };

    static std::uint16_t parts_of(Interval metres, double length) {
        const auto bit = [&](double along) {
            return static_cast<unsigned>(std::clamp(16 * along / std::max(length, 0.01), 0.0, 15.0));
        };
        return static_cast<std::uint16_t>((2U << bit(metres.to)) -
                                          (1U << bit(std::min(metres.from, metres.to))));
    }
    [[nodiscard]] bool is_shut(Index lock, Passer who) const {
        return keys_ == nullptr || keys_->is_shut(lock, who);
    }
    [[nodiscard]] Incline heights_under(const Shape& shape) const;
    /// How far along the line it is first touched, from 0 to 1.
    [[nodiscard]] std::optional<double> first_touch(Index slot, const Segment& line, double clearance) const;
    void count_on_strips(Index slot, int change);

    const Ground& ground_;
    const Keys* keys_ = nullptr;
    std::vector<Shape> shapes_;
    std::vector<std::vector<Point>> spare_outlines_;
    ObstacleGrid grid_;
    /// By path edge.
    std::vector<NearStrip> near_strip_;
    /// No slot below this is free, but for gates'.
    Index first_free_ = 0;
    Index count_ = 0;
    Index locked_links_ = 0;
    Index sight_blockers_ = 0;
    std::uint32_t changes_ = 0;
    std::uint32_t openings_ = 0;
};

}  // namespace townsfolk
