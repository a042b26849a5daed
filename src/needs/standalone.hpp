#pragma once

#include <unordered_map>

#include "needs_system.hpp"
#include "townsfolk/needs.hpp"
#include "validation.hpp"

namespace townsfolk {

/// The needs system under the host's ids and positions.
class Needs::State final : public ActorEnvironment {
public:
    explicit State(const NeedsDefinition& given)
        : definition(given), system(*this, given.seed, given.start_time) {}

    [[nodiscard]] Site where(BodyIndex who) const override { return sites[who]; }
    [[nodiscard]] std::optional<Site> somewhere(BodyIndex who, Range metres, Dice& dice) const override;

    [[nodiscard]] std::optional<Site> straight_on(BodyIndex who, Vec2 heading, float metres) const override {
        return Site{moved(sites[who].at, heading * std::min(metres, 1000.0F)), sites[who].layer};
    }
    Millis speak(BodyIndex /*who*/, BodyIndex /*to*/, const Step& /*step*/, Name line) override {
        return time_to_read(system.vocabulary().text_of(line));
    }
    [[nodiscard]] bool is_open(PlaceIndex place) const override { return system.is_open(place); }

    [[nodiscard]] Status check_new(EntityId id, Location location) const;
    [[nodiscard]] Result<Target> find(EntityId id) const;
    [[nodiscard]] Result<BodyIndex> find_person(EntityId id) const;
    Status edit(EntityId whose, const Edit& edit);
    /// Turns the signals so far into events.
    void listen();
    [[nodiscard]] EntityId id_of(Target target) const;

    [[nodiscard]] bool is_valid() const;
    template <class A>
    void archive_resume(A& a) {
        system.archive_resume(a);
        a(free_people);
    }

    NeedsDefinition definition;
    NeedsSystem system;
    double elapsed_ms = 0;
    /// By the system's numbers; an id of 0 is a number that is not the host's.
    std::vector<Site> sites;
    std::vector<EntityId> people;
    std::vector<EntityId> objects;
    std::vector<BodyIndex> free_people;
    std::vector<NeedsEvent> pending;

    /// Only ever looked up, never iterated.
    std::unordered_map<EntityId, Target> by_id;
    std::vector<NeedsEvent> events;
    std::vector<Error> warnings;
};

}  // namespace townsfolk
