#pragma once

#include <array>
#include <span>
#include <vector>

#include "needs_system.hpp"
#include "people/bodies.hpp"
#include "people/players.hpp"
#include "poses.hpp"

namespace townsfolk {

/// Keeps the array of bodies that the host draws from.
class BodyPublisher {
public:
    BodyPublisher(const Clock& clock, const Bodies& bodies, const Players& players, const Movement& movement,
                  NeedsSystem& needs)
        : clock_(clock), bodies_(bodies), players_(players), movement_(movement), needs_(needs) {}

    void reserve(Index capacity);
    /// After the content has changed, or a load.
    void apply_content();
    /// What a body is doing has changed.
    void refresh(BodyIndex who);
    /// In place of its activity's gaze, and of no gesture. With no `partner` that ends.
    void show_attention(BodyIndex who, PersonId partner, Name gesture);
    /// It has come or gone.
    void mark_stale(BodyIndex who) {
        is_stale_ = true;
        if (who / chunk_size < counts_.size()) counts_[who / chunk_size] = no_index;
    }
    [[nodiscard]] bool is_stale() const { return is_stale_; }
    /// Bodies are shown this many ticks, 0 to 1, before the last.
    void set_ticks_behind(float ticks) { ticks_behind_ = ticks; }
    [[nodiscard]] float ticks_behind() const { return ticks_behind_; }
    void publish(const ParallelFor& parallel_for);

    [[nodiscard]] std::span<const Body> all() const { return published_; }
    /// As it would be published now.
    [[nodiscard]] Body body_of(BodyIndex who) const;
    /// Of the poses, without the names.
    [[nodiscard]] std::size_t bytes() const {
        return published_.capacity() * (sizeof(Body) - offsetof(Appearance, generation));
    }

private:
    [[nodiscard]] PoseFrame frame() const;
    void write(const BodyList& list, const PoseFrame& frame, std::span<Body> bodies) const;
    [[nodiscard]] BodyList outdoors_in(Index chunk) const;

    const Clock& clock_;
    const Bodies& bodies_;
    const Players& players_;
    const Movement& movement_;
    NeedsSystem& needs_;
    std::vector<Appearance> shown_;
    /// The few who are in talk, with only a gesture and a gaze.
    std::vector<std::pair<BodyIndex, Appearance>> attentive_;
    /// Idle, walk and run.
    std::array<Name, 3> gaits_{};
    /// By off-mesh link.
    std::vector<Name> link_animations_;
    std::vector<Body> published_;
    /// By chunk of rows: how many are outdoors, or `no_index` if that has changed; and where they are
    /// published.
    std::vector<Index> counts_;
    std::vector<Index> starts_;
    float ticks_behind_ = 0;
    bool is_stale_ = true;
};

}  // namespace townsfolk
