#pragma once

#include <vector>

#include "indexes.hpp"
#include "memory.hpp"
#include "validation.hpp"

namespace townsfolk {

/// Those who want a route, in order of asking. It is a ring with a place for everybody.
class RouteQueue {
public:
    void reserve(Index people) { ring_.reserve(people); }
    void make_room_for(BodyIndex who) {
        if (who != ring_.size()) return;
        std::ranges::rotate(ring_, ring_.begin() + front_);
        front_ = 0;
        ring_.push_back(no_body);
    }

    [[nodiscard]] Index size() const { return size_; }
    void push(BodyIndex who) { ring_[(front_ + size_++) % count_of(ring_)] = who; }
    BodyIndex pop() {
        --size_;
        return ring_[std::exchange(front_, (front_ + 1) % count_of(ring_))];
    }

    [[nodiscard]] bool is_valid(std::size_t people, const auto& is_queued) const {
        return ring_.size() == people && size_ <= people && front_ < std::max<std::size_t>(1, people) &&
               for_all_below(
                   size_,
                   [&](Index place) {
                       const BodyIndex who = ring_[(front_ + place) % people];
                       return who < people && is_queued(who);
                   });
    }
    [[nodiscard]] std::size_t bytes() const { return bytes_of(ring_); }
    template <class A>
    void archive(A& a) {
        a(ring_, front_, size_);
    }

private:
    std::vector<BodyIndex> ring_;
    Index front_ = 0;
    Index size_ = 0;
};

}  // namespace townsfolk
