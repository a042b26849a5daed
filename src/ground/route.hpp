#pragma once

#include <array>
#include <bit>

#include "graph.hpp"
#include "waypoints.hpp"

namespace townsfolk {

/// The links ahead, stored as the turn to take at each junction, so a route needs no memory of its own.
/// One with more junctions than fit stops short, and is searched again from there.
class Route {
public:
    enum class Ending : std::uint8_t { short_of_goal, on_last_link, over_open_ground, on_detour };

    [[nodiscard]] bool empty() const { return links_left_ == 0; }
    [[nodiscard]] Ending ending() const { return ending_; }
    void end(Ending ending) { ending_ = ending; }

    /// Appends the link that leaves `node`, reached by `arrival` (or `no_index`). False if there is no room.
    bool push(const Graph& graph, Index node, Index arrival, Index link) {
        const auto choices = graph.links_from[node];
        const unsigned bits = bits_for(choices.size(), arrival);
        if (bits_used_ + bits > 128 || links_left_ == std::numeric_limits<std::uint16_t>::max()) return false;
        const auto choice = static_cast<std::uint64_t>(std::ranges::find(choices, link, &Graph::Exit::link) -
                                                       choices.begin());
        for (unsigned bit = 0; bit < bits; ++bit, ++bits_used_) {
            turns_[bits_used_ / 32U] |= static_cast<std::uint32_t>((choice >> bit) & 1U)
                                        << (bits_used_ % 32U);
        }
        ++links_left_;
        return true;
    }

    /// Takes the next link, given the same `node` and `arrival` as it was pushed with.
    Index pop(const Graph& graph, Index node, Index arrival) {
        --links_left_;
        const auto choices = graph.links_from[node];
        // A route is read on trust from a save, so it must lead somewhere whatever its bits.
        if (choices.empty()) return no_index;
        const unsigned bits = bits_for(choices.size(), arrival);
        if (bits == 0) return (choices[0].link == Graph::reverse(arrival) ? choices.back() : choices[0]).link;
        const Index choice = turns_[0] & ((1U << bits) - 1);
        for (std::size_t word = 0; word < turns_.size(); ++word) {
            const std::uint32_t above = word + 1 < turns_.size() ? turns_[word + 1] : 0;
            turns_[word] = (turns_[word] >> bits) | (above << (32 - bits));
        }
        return choices[std::min(choice, count_of(choices) - 1)].link;
    }

    template <class A>
    void archive(A& a) {
        a(turns_, links_left_, bits_used_, ending_);
        a.require(ending_ <= Ending::on_detour);
    }

private:
    static unsigned bits_for(std::size_t choices, Index arrival) {
        return choices == 2 && arrival != no_index ? 0 : static_cast<unsigned>(std::bit_width(choices - 1));
    }

    std::array<std::uint32_t, 4> turns_{};
    std::uint16_t links_left_ = 0;
    std::uint8_t bits_used_ = 0;
    Ending ending_ = Ending::short_of_goal;
};

/// The way round obstacles that follows a route which ends `on_detour`.
struct Detour {
    std::array<Waypoint, 8> points{};
    /// The one that is being walked to, and how many there are.
    std::uint8_t next = 0;
    std::uint8_t count = 0;
    /// Where it comes back to the graph, and the links from there. With no node, the ending of `rest` tells
    /// whether the goal comes next.
    Index node = no_index;
    Route rest;

    template <class A>
    void archive(A& a) {
        a(next, count, node, rest);
        a.require(count <= points.size() && next < points.size());
        for (Waypoint& point : std::span(points).first(std::min<std::size_t>(count, points.size()))) a(point);
    }
};

}  // namespace townsfolk
