#pragma once

#include "townsfolk/events.hpp"

namespace townsfolk {

template <class A, class Thing>
void archive_of(A& a, Handle<Thing>& handle) {
    a(handle.index, handle.generation);
}

/// Collects events until a step hands them to the host, so that those of calls between steps are not lost.
class Journal {
public:
    Journal() {
        for (Events* events : {&pending_, &delivered_})
            for_each_array(*events, [](auto& array) { array.reserve(usual_most); });
    }

    void reserve_walks(std::size_t people) {
        pending_.walks.reserve(people);
        delivered_.walks.reserve(people);
    }

    Event next(double time, PersonId who) { return {time, count_++, who}; }
    Events& pending() { return pending_; }

    Events& deliver() {
        std::swap(pending_, delivered_);
        for_each_array(pending_, [](auto& array) { array.clear(); });
        count_ = 0;
        return delivered_;
    }
    [[nodiscard]] const Events& delivered() const { return delivered_; }

    template <class A>
    void archive(A& a) {
        a(count_);
        for_each_array(pending_, [&](auto& array) {
            a.size(array);
            for (auto& event : array) {
                a(event.time, event.order, event.who);
                if constexpr (requires { event.place; }) a(event.activity, event.place, event.with);
                archive_rest(a, event);
            }
        });
    }

private:
    static constexpr std::size_t usual_most = 256;

    static void for_each_array(Events& events, const auto& visit) {
        visit(events.walks);
        visit(events.activities);
        visit(events.slots);
        visit(events.items);
        visit(events.speech);
        visit(events.raised);
        visit(events.host_steps);
        visit(events.knock_downs);
        visit(events.reports);
        visit(events.damage);
        visit(events.artefacts);
        visit(events.expired_zones);
    }

    static void archive_rest(auto& a, WalkEvent& event) { a(event.kind); }
    static void archive_rest(auto& a, ActivityEvent& event) { a(event.has_started, event.reason); }
    static void archive_rest(auto& a, SlotEvent& event) { a(event.is_taken, event.slot); }
    static void archive_rest(auto& a, ItemEvent& event) { a(event.item, event.is_gained); }
    static void archive_rest(auto& a, SpeechEvent& event) {
        a(event.to, event.line, event.id, event.category, event.duration);
    }
    static void archive_rest(auto& a, ContentEvent& event) { a(event.name, event.ticket); }
    static void archive_rest(auto& a, KnockDownEvent& event) { a(event.speed); }
    static void archive_rest(auto& a, ReportEvent& event) {
        a(event.incident, event.location.at, event.location.layer, event.about);
    }
    /// The rest are raised only within a step, so none is ever waiting when the state is read.
    static void archive_rest(auto& /*a*/, Event& /*event*/) {}

    Events pending_;
    Events delivered_;
    std::uint32_t count_ = 0;
};

}  // namespace townsfolk
