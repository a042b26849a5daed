#pragma once

#include "listener.hpp"
#include "people/bodies.hpp"
#include "roles.hpp"
#include "time_slicer.hpp"

namespace townsfolk {

/// Gives each person in turn its `on_look_round`.
class LookRounds {
public:
    LookRounds(const Clock& clock, const Bodies& bodies, const NeedsSystem& needs, const Listeners& listeners)
        : bodies_(bodies), needs_(needs), listeners_(listeners), slices_(clock) {}

    void tick() {
        constexpr Index period = 3 * 30;
        slices_.for_each_due([&](std::int64_t slice) {
            for (auto row = static_cast<Index>(slice % period); row < bodies_.size(); row += period) {
                const BodyIndex who{row};
                if (bodies_[who].person != no_person && is_alive_outdoors(needs_.mind(who)))
                    listeners_.notify(&WorldListener::on_look_round, who);
            }
        });
    }

    template <class A>
    void archive(A& a) {
        a(slices_);
    }

private:
    const Bodies& bodies_;
    const NeedsSystem& needs_;
    const Listeners& listeners_;
    TimeSlicer slices_;
};

}  // namespace townsfolk
