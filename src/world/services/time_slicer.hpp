#pragma once

#include "clock.hpp"
#include "validation.hpp"

namespace townsfolk {

/// Counts off work that is spread over time, in 30 slices a second.
class TimeSlicer {
public:
    explicit TimeSlicer(const Clock& clock) : clock_(clock), done_(slices_due(clock.millis())) {}

    /// Calls `work` with the number of each slice that has fallen due.
    void for_each_due(const auto& work) {
        for (const std::int64_t due = slices_due(clock_.millis()); done_ < due; ++done_) work(done_);
    }
    [[nodiscard]] std::int64_t done() const { return done_; }
    void skip_due() { done_ = slices_due(clock_.millis()); }

    template <class A>
    void archive(A& a) {
        a(done_);
        a.require(has_kept_up(done_, clock_.millis()));
    }

private:
    const Clock& clock_;
    std::int64_t done_;
};

}  // namespace townsfolk
