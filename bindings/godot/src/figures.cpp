#include "figures.hpp"

#include <cmath>
#include <utility>

namespace townsfolk::godot {
namespace {

/// In metres: that of the seat that the figure's pose is made for.
constexpr float usual_seat = 0.45F;

std::array<float, 3> space_of(const tf_body& body) {
    return {static_cast<float>(body.position.x), body.height, static_cast<float>(-body.position.y)};
}

float distance_squared(std::array<float, 3> a, std::array<float, 3> b) {
    return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) + (a[2] - b[2]) * (a[2] - b[2]);
}

float speed_of(const tf_body& body) {
    return std::sqrt(body.velocity.x * body.velocity.x + body.velocity.y * body.velocity.y);
}

std::string_view text_of(tf_world* world, tf_name name) {
    const char* text = "";
    tf_world_text_of(world, name, &text);
    return text;
}

}  // namespace

void Figures::Fade::towards(int wanted, float step) {
    if (share == 0) pose = wanted;
    share = pose == wanted && wanted != 0 ? std::min(1.0F, share + step) : std::max(0.0F, share - step);
}

void Figures::forget() {
    figures_.clear();
    pose_by_name_.clear();
    for (std::size_t looks = 0; looks < character_by_looks_.size(); ++looks)
        character_by_looks_[looks] =
            static_cast<std::uint8_t>(looks % std::max<std::size_t>(characters.size(), 1));
    talk_ = pose_named("talk");
    dog_ = pose_named("dog");
    on_ground_ = pose_named("sit_on_ground");
}

int Figures::pose_named(std::string_view name) const {
    auto found = poses.find(name);
    if (found == poses.end()) found = poses.find("*");
    return found == poses.end() || name.empty() ? 0 : found->second;
}

inline int Figures::pose_of(tf_world* world, tf_name name) {
    if (name >= pose_by_name_.size()) pose_by_name_.resize(name + 1U, -1);
    if (pose_by_name_[name] < 0) pose_by_name_[name] = pose_named(text_of(world, name));
    return pose_by_name_[name];
}

inline Figures::Figure& Figures::figure_of(tf_world* world, LooksCache& looks, const tf_body& body) {
    const auto row = static_cast<std::uint32_t>(body.id);
    if (row >= figures_.size() || figures_[row].looks.who != body.id) add_figure(world, looks, body);
    return figures_[row];
}

void Figures::add_figure(tf_world* world, LooksCache& looks, const tf_body& body) {
    const auto row = static_cast<std::uint32_t>(body.id);
    if (row >= figures_.size()) figures_.resize(row + 1);
    Figure& figure = figures_[row] = {};
    figure.is_dog = pose_of(world, body.role) == dog_;
    figure.looks = looks.of(world, body.id);
    figure.phase = static_cast<float>(row % 16) / 16;
    const char* name = "";
    tf_world_name_of(world, body.id, &name);
    if (const auto chosen = chosen_looks.find(std::string_view(name)); chosen != chosen_looks.end())
        figure.looks.number = static_cast<std::uint16_t>(chosen->second % 2048);
    // Whoever is first seen sitting does not sit down.
    advance_pose(world, figure, body, speed_of(body), 1);
}

int Figures::seat_of(tf_world* world, const tf_body& body) const {
    const std::string_view animation = text_of(world, body.animation);
    if (animation != "sit" && animation != "sleep") return -1;
    const auto away = [&](const Seat& seat) { return distance_squared(seat.slot, space_of(body)); };
    const auto nearest = std::ranges::min_element(seats, {}, away);
    return nearest != seats.end() && away(*nearest) < 0.5F ? static_cast<int>(nearest - seats.begin()) : -1;
}

void Figures::hear_speech(tf_world* world) {
    const tf_event* events = nullptr;
    std::size_t count = 0;
    tf_world_events(world, &events, &count);
    for (const tf_event& event : std::span(events, count)) {
        const auto row = static_cast<std::uint32_t>(event.who);
        if (event.kind == TF_EVENT_KIND_SPEECH && row < figures_.size())
            figures_[row].talks_for = static_cast<float>(event.amount);
    }
}

inline int Figures::stride_on(Figure& figure, float speed, float seconds) const {
    // As in figures/shown.gd.
    constexpr float steps_from = 0.1F;
    constexpr float runs_from = 2.2F;
    if (speed <= steps_from) return 0;
    const float own_speed = speed / figure.looks.scale;
    int gait = 0;
    float stride = 0;
    if (figure.is_dog || characters.empty()) {
        // In sixteenths of a metre. The shader moves a planted foot back by just this much.
        gait = std::min(63, static_cast<int>((figure.is_dog ? 11.0F : 20.0F) * std::sqrt(own_speed)));
        stride = static_cast<float>(gait) / 16;
    } else {
        const Strides& own = characters[character_by_looks_[figure.looks.number]];
        gait = speed > runs_from ? 2 : 1;
        stride = gait == 2 ? own.run : own.walk;
    }
    figure.phase += own_speed * seconds / stride;
    figure.phase -= static_cast<float>(static_cast<int>(figure.phase));
    return gait;
}

MeshInstance Figures::advance_pose(tf_world* world, Figure& figure, const tf_body& body, float speed,
                                   float seconds) {
    constexpr float seconds_to_fade = 0.35F;
    constexpr float walks_from = 0.4F;
    const float scale = figure.looks.scale;
    int pose = pose_of(world, body.animation);
    int gesture = body.gesture != 0 ? pose_of(world, body.gesture) : figure.talks_for > 0 ? talk_ : 0;
    if (speed > walks_from && pose != 0) gesture = std::exchange(pose, 0);
    // It keeps its seat until it has got up.
    if (figure.body.share == 0) {
        figure.animation = body.animation;
        figure.seat = pose == 0 ? -1 : seat_of(world, body);
    }
    const Seat* const seat = figure.seat < 0 ? nullptr : &seats[figure.seat];
    const bool is_sitting = seat != nullptr && text_of(world, figure.animation) == "sit";
    if (is_sitting && seat->height < usual_seat / 2 && body.animation == figure.animation) pose = on_ground_;
    figure.body.towards(figure.is_dog ? 0 : pose, seconds / seconds_to_fade);
    figure.hands.towards(gesture, seconds / seconds_to_fade);
    figure.talks_for -= seconds;

    const int gait = stride_on(figure, speed, seconds);

    std::array<float, 3> at = space_of(body);
    tf_vec2 facing = body.facing;
    if (const float share = figure.body.share; seat != nullptr) {
        const float raised =
            figure.body.pose == on_ground_ ? 0 : seat->height - (is_sitting ? usual_seat * scale : 0);
        for (std::size_t axis = 0; axis < at.size(); ++axis)
            at[axis] += share * (seat->floor[axis] - at[axis]);
        at[1] += share * raised;
        const float turn = share * std::atan2(facing.x * seat->facing.y - facing.y * seat->facing.x,
                                              facing.x * seat->facing.x + facing.y * seat->facing.y);
        facing = {facing.x * std::cos(turn) - facing.y * std::sin(turn),
                  facing.x * std::sin(turn) + facing.y * std::cos(turn)};
    }
    const int shown = figure.is_dog ? dog_ : figure.body.pose;
    return mesh_instance(
        at, facing, scale,
        {static_cast<float>(shown + 32 * figure.hands.pose + (figure.looks.is_female ? 1024 : 0)),
         figure.body.pose == 0 ? figure.phase : figure.body.share,
         static_cast<float>(gait) + 0.9F * figure.hands.share, static_cast<float>(figure.looks.number)});
}

inline MeshInstance Figures::advance(tf_world* world, Figure& figure, const tf_body& body, float speed,
                                     float seconds) {
    // Most people just walk or stand.
    if ((pose_of(world, body.animation) | body.gesture | figure.body.pose | figure.hands.pose) != 0 ||
        figure.talks_for > 0)
        return advance_pose(world, figure, body, speed, seconds);
    const int gait = stride_on(figure, speed, seconds);
    return mesh_instance(space_of(body), body.facing, figure.looks.scale,
                         {static_cast<float>(dog_ * static_cast<int>(figure.is_dog) +
                                             1024 * static_cast<int>(figure.looks.is_female)),
                          figure.phase, static_cast<float>(gait), static_cast<float>(figure.looks.number)});
}

std::size_t Figures::update(tf_world* world, LooksCache& looks, std::span<const tf_body> bodies,
                            std::span<const tf_person> hidden, float seconds, const Nearby& nearby,
                            MeshInstance* into) {
    // Whoever has a scene counts as nearer, so that nobody at the edge swaps to and fro.
    constexpr float kept_by = 0.75F;
    hear_speech(world);
    in_range_.clear();
    std::size_t count = 0;
    for (const tf_body& body : bodies) {
        if (body.moved_by != TF_MOVED_BY_LIBRARY || std::ranges::count(hidden, body.id) > 0) continue;
        Figure& figure = figure_of(world, looks, body);
        into[count] = advance(world, figure, body, speed_of(body), seconds);
        const float away = distance_squared(space_of(body), nearby.centre) *
                           (std::exchange(figure.is_close, false) ? kept_by : 1);
        if (away < nearby.range * nearby.range && (nearby.has_dogs || !figure.is_dog))
            in_range_.emplace_back(away, std::pair(&body - bodies.data(), count));
        ++count;
    }
    std::ranges::sort(in_range_);
    in_range_.resize(std::min(in_range_.size(), nearby.most));
    // From the last, so that each gap can be filled with the buffer's end.
    std::ranges::sort(in_range_, std::greater{}, [](const auto& entry) { return entry.second.second; });
    close.clear();
    close_people.clear();
    for (const auto& [away, places] : in_range_) {
        const tf_body& body = bodies[places.first];
        Figure& figure = figures_[static_cast<std::uint32_t>(body.id)];
        figure.is_close = true;
        const float speed = speed_of(body);
        close_people.push_back(body.id);
        close.push_back(
            {into[places.second], static_cast<float>(body.animation), static_cast<float>(body.gesture), speed,
             figure.seat < 0 ? usual_seat : seats[figure.seat].height, figure.talks_for > 0 ? 1.0F : 0.0F,
             static_cast<float>((body.animation & 511U) + 512 * (body.gesture & 511U) +
                                (figure.talks_for > 0 ? 1U << 18U : 0) +
                                (static_cast<unsigned>(speed > 0.1F) + static_cast<unsigned>(speed > 0.4F) +
                                 static_cast<unsigned>(speed > 2.2F)) *
                                    (1U << 19U) +
                                (figure.seat < 0 ? 0 : 1U << 21U))});
        into[places.second] = into[--count];
    }
    return count;
}

}  // namespace townsfolk::godot
