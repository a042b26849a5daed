// Whether loaded activities are safe to run.
#include "validation.hpp"

#include "actors.hpp"

namespace townsfolk {

bool Vocabulary::is_valid() const {
    return std::max({needs.size(), items.size(), states.size()}) <= SmallSet::capacity &&
           chains.size() >= chains::names.size() && for_all_below(chains::names.size(), [&](Index chain) {
               return chains.find(chains::names[chain]) == chain;
           });
}

bool Props::is_valid(Index people) const {
    return behind_.size() == people &&
           std::ranges::all_of(behind_, [&](Index next) { return is_none_or_below(next, people); }) &&
           are_distinct(free_, size(), [&](Index prop) { return !props_[prop].is_present; });
}

bool Actors::is_run_valid(const Run& run, bool has_legs, const Vocabulary& vocabulary) const {
    if (!run.is_on()) return true;
    const Index prop = run.target.prop;
    if (run.chain >= vocabulary.chains.size() || !is_none_or_below(run.tag, vocabulary.chains.size()) ||
        !is_none_or_below(prop, props_.size()) || !is_none_or_below(run.target.person, actors_.size()) ||
        !run.held.is_below(vocabulary.items.size()))
        return false;
    if (!has_legs)
        return run.slot == no_index &&
               (run.phase == Phase::time || run.phase == Phase::host || run.phase == Phase::retry);
    if (prop == no_index)
        return run.slot == no_index && run.phase != Phase::approach && run.phase != Phase::queue;
    return is_none_or_below(run.slot, props_[prop].slots.size());
}

/// Its slots are held, and its queue is stood in, by people who are using it.
bool Actors::is_prop_valid(Index prop) const {
    const auto run_at_it = [&](Index who) {
        const Run* const run = who < actors_.size() ? actors_[who].runs.data() : nullptr;
        return run != nullptr && run->is_on() && run->target.prop == prop ? run : nullptr;
    };
    const Props::Prop& object = props_[prop];
    Index length = 0;
    for (Index who = object.first_queued; who != no_index; who = props_.next_in_queue(who)) {
        const Run* const run = run_at_it(who);
        if (run == nullptr || run->phase != Phase::queue || object.slots.empty() || ++length > actors_.size())
            return false;
    }
    return length == object.queue_length && for_all_below(object.slots.size(), [&](Index slot) {
               const Index owner = object.slots[slot].owner;
               return owner >= Props::Seat::retired ||
                      (run_at_it(owner) != nullptr && run_at_it(owner)->slot == slot);
           });
}

bool Actors::is_valid(Index people, const Vocabulary& vocabulary) const {
    if (actors_.size() != people || wakes_.size() != people || !props_.is_valid(people)) return false;
    std::int64_t queueing = 0;
    for (const Actor& actor : actors_) {
        const auto is_track_valid = [&](Index track) {
            return is_run_valid(actor.runs[track], track == 0, vocabulary);
        };
        if (!for_all_below(track_count, is_track_valid) || !is_run_valid(actor.bookmark, false, vocabulary) ||
            !is_none_or_below(actor.routine, vocabulary.chains.size()) ||
            !is_none_or_below(actor.place, props_.size()) || !actor.items.is_below(vocabulary.items.size()) ||
            !is_none_or_below(actor.carried, vocabulary.items.size()))
            return false;
        queueing += actor.runs[0].phase == Phase::queue ? 1 : 0;
    }
    for (Index prop = 0; prop < props_.size(); ++prop) queueing -= props_[prop].queue_length;
    return queueing == 0 && for_all_below(props_.size(), [&](Index prop) { return is_prop_valid(prop); });
}

}  // namespace townsfolk
