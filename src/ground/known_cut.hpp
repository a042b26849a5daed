#pragma once

#include <vector>
#include "obstacles.hpp"

namespace townsfolk {

/// The nodes that the last search reached which found no way for obstacles. Until one is taken away, there is
/// no way between those and the others, which spares searching half a town again.
class KnownCut {
public:
    /// `mark` is called with the list, to set those that were reached.
    void note(const Obstacles& obstacles, Passer who, std::size_t nodes, const auto& mark) {
        is_reached_.assign(nodes, 0);
        mark(is_reached_);
        openings_ = obstacles.openings();
        keyring_ = obstacles.keyring_of(who);
    }

    [[nodiscard]] bool parts(Index node, Index other, const Obstacles& obstacles, Passer who) const {
        return std::max(node, other) < is_reached_.size() && is_reached_[node] != is_reached_[other] &&
               openings_ == obstacles.openings() && keyring_ == obstacles.keyring_of(who);
    }

    template <class A>
    void archive(A& a) {
        a(is_reached_, openings_, keyring_);
    }

private:
    std::vector<std::uint8_t> is_reached_;
    std::uint32_t openings_ = 0;
    std::uint64_t keyring_ = 0;
};

}  // namespace townsfolk
