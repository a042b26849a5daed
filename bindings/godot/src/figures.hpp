#pragma once

#include <array>
#include <map>
#include <span>
#include <string>

#include "looks.hpp"

namespace townsfolk::godot {

/// A transform by rows, and four floats of custom data.
using MeshInstance = std::array<float, 16>;

/// Its front is the mesh's -z. `at` is in Godot's space.
inline MeshInstance mesh_instance(std::array<float, 3> at, tf_vec2 facing, float scale,
                                  std::array<float, 4> custom) {
    const float east = facing.x * scale;
    const float north = facing.y * scale;
    return {north, 0, -east, at[0], 0,         scale,     0,         at[1],
            east,  0, north, at[2], custom[0], custom[1], custom[2], custom[3]};
}

/// Keeps each body's stride and pose from frame to frame, for the shaders in figures/.
class Figures {
public:
    /// Where someone who is in a slot is shown to sit or lie, in Godot's space.
    struct Seat {
        std::array<float, 3> slot;
        std::array<float, 3> floor;
        tf_vec2 facing;
        float height;
    };
    /// The metres of one cycle of a character's walk and of its run, at a height of 1.75 m.
    struct Strides {
        float walk, run;
    };
    /// Who is to be shown by a scene, and not in the buffer.
    struct Nearby {
        std::array<float, 3> centre{};
        float range = 0;
        std::size_t most = 0;
        bool has_dogs = false;
    };
    /// One of those. figures/shown.gd reads it.
    struct Close {
        MeshInstance instance;
        float animation, gesture, speed, seat_height, talks;
        /// It changes whenever another clip may be due.
        float key;
    };

    /// By the names of animations. `*` is for any other, and 0 is to stand or walk.
    std::map<std::string, int, std::less<>> poses;
    std::vector<Seat> seats;
    /// Of the user's characters. With none, everybody is the built-in figure, as dogs always are.
    std::vector<Strides> characters;
    /// The numbers that the game has chosen, by people's ids.
    std::map<std::string, int, std::less<>> chosen_looks;

    std::vector<tf_person> close_people;
    std::vector<Close> close;
    /// Room for `update` to write into, when the instances are then to be dealt out.
    std::vector<MeshInstance> unsorted;

    /// Which of the `characters` an instance is, or their count for the built-in figure.
    [[nodiscard]] std::size_t character_of(const MeshInstance& instance) const {
        const bool is_dog = (static_cast<int>(instance[12]) & 31) == dog_;
        return is_dog ? characters.size() : character_by_looks_[static_cast<int>(instance[15])];
    }
    /// After a load, or a change of the above.
    void forget();
    /// Returns how many it has written.
    std::size_t update(tf_world* world, LooksCache& looks, std::span<const tf_body> bodies,
                       std::span<const tf_person> hidden, float seconds, const Nearby& nearby,
                       MeshInstance* into);

private:
    /// One pose at a time, which fades out before the next fades in.
    struct Fade {
        int pose = 0;
        float share = 0;

        void towards(int wanted, float step);
    };
    struct Figure {
        Looks looks;
        /// The share of a stride that it has gone.
        float phase = 0;
        float talks_for = 0;
        Fade body, hands;
        tf_name animation = 0;
        /// Into `seats`, or -1.
        int seat = -1;
        bool is_close = false;
        bool is_dog = false;
    };

    int pose_named(std::string_view name) const;
    int pose_of(tf_world* world, tf_name name);
    Figure& figure_of(tf_world* world, LooksCache& looks, const tf_body& body);
    int seat_of(tf_world* world, const tf_body& body) const;
    /// Returns the gait as the shader has it.
    int stride_on(Figure& figure, float speed, float seconds) const;
    void hear_speech(tf_world* world);
    MeshInstance advance(tf_world* world, Figure& figure, const tf_body& body, float speed, float seconds);
    MeshInstance advance_pose(tf_world* world, Figure& figure, const tf_body& body, float speed,
                              float seconds);
    void add_figure(tf_world* world, LooksCache& looks, const tf_body& body);

    std::vector<Figure> figures_;
    std::vector<int> pose_by_name_;
    /// A table, since a division for everybody in every frame shows in the cost.
    std::array<std::uint8_t, 2048> character_by_looks_{};
    int talk_ = 0, dog_ = 0, on_ground_ = 0;
    /// Those in range, by their distance squared: the body's place, and the instance's.
    std::vector<std::pair<float, std::pair<std::size_t, std::size_t>>> in_range_;
};

}  // namespace townsfolk::godot
