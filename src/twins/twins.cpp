#include "townsfolk/twins.hpp"

#include <utility>

#include "maths.hpp"
#include "snapshot.hpp"

namespace townsfolk {
namespace {

/// In seconds: how far twins are shown behind the snapshots as they arrive, how long they coast without one,
/// and how quickly they close on the server's pose.
constexpr double delay = 0.1;
constexpr double longest_coast = 0.6;
constexpr double easing = 0.08;
/// In metres. Someone who is farther out has been teleported.
constexpr double farthest_eased = 4;

/// What one twin has besides its pose.
struct Easing {
    PersonId id;
    Point error;
    Vec2 facing;
    std::uint8_t line_shown = 0;
    /// In metres a second, between the last two snapshots.
    double climb = 0;
    double height_error = 0;
};

Vec2 velocity_of(const Pose& pose) {
    return Vec2{static_cast<float>(pose.east), static_cast<float>(pose.north)} * (1 / velocity_steps);
}

Vec2 facing_of(const Pose& pose) {
    static const auto directions = [] {
        std::array<Vec2, facing_steps> all;
        for (int step = 0; step < facing_steps; ++step)
            all[step] = to_vec(direction_at(360.0 * step / facing_steps));
        return all;
    }();
    return directions[pose.facing];
}

double seconds_coasted(double time, const Snapshot& snapshot) {
    return std::clamp(time - static_cast<double>(snapshot.millis) / 1000, -longest_coast, longest_coast);
}

Point position_at(double time, const Pose& pose, const Snapshot& snapshot) {
    return Point{pose.x / position_steps, pose.y / position_steps} +
           to_point(velocity_of(pose)) * seconds_coasted(time, snapshot);
}

}  // namespace

struct Twins::State {
    std::array<Snapshot, snapshots_kept> kept;
    Snapshot incoming;
    std::uint32_t newest = 0;
    Acknowledgement acknowledgement = acknowledgement_of(0);
    std::vector<std::string> words{""};
    std::vector<std::string> new_words;
    /// One for each pose of the newest snapshot.
    std::vector<Easing> easings, next_easings;
    std::vector<Twin> twins;
    /// The server's time that is shown, and that of a snapshot which arrived now by the quickest way.
    double shown = 0;
    double due = 0;

    [[nodiscard]] const Snapshot& latest() const { return kept[newest % snapshots_kept]; }

    void set_clock(double time) {
        // The first snapshot, a long silence, or a load on the server.
        if (newest == 0 || std::abs(time - due) > 1) {
            due = time;
            shown = time - delay;
        }
        due += (time - due) * (time > due ? 0.5 : 0.05);
    }

    /// Each twin stays where it is shown, and what that is short of its new course is left to ease away.
    void take_incoming() {
        const double shown_before = shown;
        set_clock(static_cast<double>(incoming.millis) / 1000);
        next_easings.clear();
        std::size_t old = 0;
        for (const Pose& pose : incoming.poses) {
            while (old < easings.size() && easings[old].id.index < pose.id.index) ++old;
            if (old == easings.size() || easings[old].id != pose.id) {
                next_easings.push_back({pose.id, {}, facing_of(pose)});
                continue;
            }
            Easing& twin = next_easings.emplace_back(easings[old]);
            twin.error = twin.error + position_at(shown_before, latest().poses[old], latest()) -
                         position_at(shown, pose, incoming);
            if (length(twin.error) > farthest_eased) twin.error = {};
            const double rise =
                (pose.height - static_cast<double>(latest().poses[old].height)) / position_steps;
            const double seconds = std::max(
                0.01, (static_cast<double>(incoming.millis) - static_cast<double>(latest().millis)) / 1000);
            const double climb = std::abs(rise) < std::min(1.0, 2 * seconds) ? rise / seconds : 0;
            twin.height_error += twin.climb * seconds_coasted(shown_before, latest()) - rise -
                                 climb * seconds_coasted(shown, incoming);
            if (std::abs(twin.height_error) > 1) twin.height_error = 0;
            twin.climb = climb;
        }
        easings.swap(next_easings);
        newest = incoming.number;
        std::swap(kept[newest % snapshots_kept], incoming);
        acknowledgement = acknowledgement_of(newest);
    }
};

Twins::Twins() : state_(std::make_unique<State>()) {}
Twins::Twins(Twins&&) noexcept = default;
Twins& Twins::operator=(Twins&&) noexcept = default;
Twins::~Twins() = default;

Status Twins::receive(std::span<const std::uint8_t> snapshot) {
    State& state = *state_;
    const Result<SnapshotHead> head = read_head(snapshot);
    if (!head) return head.error();
    if (head->number <= state.newest) return {};
    const Snapshot none;
    const Snapshot& base = head->base == 0 ? none : state.kept[head->base % snapshots_kept];
    if (base.number != head->base)
        return Error{.cause = "builds on a snapshot that this client never had; is it another client's?"};
    if (Status read = read_snapshot(snapshot, base, state.incoming, state.new_words); !read) return read;
    state.words.resize(std::max(state.words.size(), state.incoming.word_count));
    std::ranges::move(state.new_words, state.words.begin() + static_cast<std::ptrdiff_t>(base.word_count));
    state.take_incoming();
    return {};
}

std::span<const std::uint8_t> Twins::acknowledgement() const {
    return state_->acknowledgement;
}

std::span<const Twin> Twins::advance(double seconds) {
    State& state = *state_;
    seconds = seconds > 0 ? std::min(seconds, 1e6) : 0;
    state.due += seconds;
    // The clock is nudged, so that it neither jumps nor runs back.
    state.shown +=
        seconds + std::clamp(state.due - delay - state.shown - seconds, -0.1 * seconds, 0.1 * seconds);
    const double left = easing / (easing + seconds);
    const Snapshot& snapshot = state.latest();
    const bool has_stopped = state.shown > static_cast<double>(snapshot.millis) / 1000 + longest_coast;
    state.twins.clear();
    for (std::size_t index = 0; index < snapshot.poses.size(); ++index) {
        const Pose& pose = snapshot.poses[index];
        Easing& twin = state.easings[index];
        twin.error = twin.error * left;
        twin.height_error *= left;
        twin.facing = unit(facing_of(pose) + (twin.facing - facing_of(pose)) * static_cast<float>(left),
                           left_of(twin.facing));
        const auto word = [&](std::size_t which) -> std::string_view {
            return state.words[pose.words[which]];
        };
        state.twins.push_back(
            {pose.id, position_at(state.shown, pose, snapshot) + twin.error,
             static_cast<float>(pose.height / position_steps +
                                twin.climb * seconds_coasted(state.shown, snapshot) + twin.height_error),
             pose.layer, has_stopped ? Vec2{} : velocity_of(pose), twin.facing, word(0), word(1), word(2),
             word(3), word(4), static_cast<float>(pose.fear) / fear_steps,
             pose.text ? std::string_view(*pose.text) : "",
             std::exchange(twin.line_shown, pose.line) != pose.line && pose.line != 0});
    }
    return state.twins;
}

double Twins::time() const {
    return state_->shown;
}

}  // namespace townsfolk
