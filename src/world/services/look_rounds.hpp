#pragma once

#include "people/bodies.hpp"
#include "roles.hpp"
#include "row_sieve.hpp"
#include "sight.hpp"
#include "time_slicer.hpp"

namespace townsfolk {

/// A rule that has each person who is alive and outdoors look at the others, every three seconds. Far from
/// every focus it is six.
class Onlooking {
public:
    /// Asks for memory that `look_round` will read. Each of three stages can read what the last has asked
    /// for.
    virtual void prepare_look(PersonIndex /*who*/, int /*stage*/) const {}
    /// Whether it has seen anything to act on. It runs on any thread, and changes only what is that body's.
    virtual bool look_round(BodyIndex who) = 0;
    /// Others may have acted since it looked.
    virtual void act_on_look(BodyIndex /*who*/) {}

protected:
    ~Onlooking() = default;
};

/// Gives each person in turn its look at the others.
class LookRounds {
public:
    LookRounds(const Clock& clock, const Bodies& bodies, const Movement& movement, const NeedsSystem& needs,
               const Sight& sight)
        : bodies_(bodies), movement_(movement), needs_(needs), sight_(sight), slices_(clock) {}

    void add(Onlooking& rule) { rules_.push_back(&rule); }
    void reserve(Index bodies) { lookers_.reserve(bodies / period + 1); }

    void tick(const ParallelFor& parallel_for) {
        const auto preparing = [&](int stage) {
            return [this, stage](BodyIndex who) {
                if (const PersonIndex person = bodies_[who].person; person != no_person) {
                    for (const Onlooking* const rule : rules_) rule->prepare_look(person, stage);
                }
            };
        };
        slices_.for_each_due([&](std::int64_t slice) {
            lookers_.choose(static_cast<Index>(slice % period), period, bodies_.size(), [&](BodyIndex who) {
                return !movement_.is_far(who) || (slice / period + who / period) % 2 == 0;
            });
            for (const BodyIndex who : lookers_.sift(
                     sight_.threads_of(parallel_for), [&](BodyIndex one) { return look_round(one); },
                     [&](BodyIndex one) {
                         prefetch(&bodies_[one]);
                         prefetch(&needs_.mind(one).is_present);
                         prefetch(&movement_.motions()[one]);
                     },
                     preparing(0), preparing(1), preparing(2))) {
                for (Onlooking* const rule : rules_) rule->act_on_look(who);
            }
        });
    }

    template <class A>
    void archive(A& a) {
        a(slices_);
    }

private:
    static constexpr Index period = 3 * 30;

    bool look_round(BodyIndex who) {
        if (bodies_[who].person == no_person || !is_alive_outdoors(needs_.mind(who))) return false;
        bool has_cause = false;
        for (Onlooking* const rule : rules_) has_cause = rule->look_round(who) || has_cause;
        return has_cause;
    }

    const Bodies& bodies_;
    const Movement& movement_;
    const NeedsSystem& needs_;
    const Sight& sight_;
    std::vector<Onlooking*> rules_;
    TimeSlicer slices_;
    RowSieve<BodyIndex> lookers_;
};

}  // namespace townsfolk
