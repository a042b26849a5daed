// Whether loaded activities are safe to run.
#include "validation.hpp"

#include "actors.hpp"

namespace townsfolk {
namespace {

bool is_run_valid(const Run& run, bool has_legs, Index people, const PlaceLayouts& layouts,
                  const Vocabulary& vocabulary) {
    if (!run.is_on()) return true;
    const PlaceIndex place = run.target.place;
    if (run.chain >= vocabulary.chains.size() || !is_none_or_below(run.tag, vocabulary.chains.size()) ||
        !is_none_or_below(place, layouts.size()) || !is_none_or_below(run.target.person, people) ||
        !run.held.is_below(vocabulary.items.size()))
        return false;
    if (!has_legs)
        return run.slot == no_index &&
               (run.phase == Phase::time || run.phase == Phase::host || run.phase == Phase::retry);
    if (place == no_place)
        return run.slot == no_index && run.phase != Phase::approach && run.phase != Phase::queue;
    return is_none_or_below(run.slot, layouts[place].slots.size());
}

/// Its slots are held, and its queue is stood in, by people who are using it.
bool are_users_valid(PlaceIndex place, const Occupancy& occupancy, std::span<const Actor> actors) {
    const auto run_at_it = [&](BodyIndex who) {
        const Run* const run = who < actors.size() ? actors[who].runs.data() : nullptr;
        return run != nullptr && run->is_on() && run->target.place == place ? run : nullptr;
    };
    const Occupancy::Users& users = occupancy[place];
    Index length = 0;
    for (BodyIndex who = users.first_queued; who != no_body; who = occupancy.next_in_queue(who)) {
        const Run* const run = run_at_it(who);
        if (run == nullptr || run->phase != Phase::queue || users.slots.empty() || ++length > actors.size())
            return false;
    }
    return length == users.queue_length && for_all_below(users.slots.size(), [&](Index slot) {
               const BodyIndex owner = users.slots[slot].owner;
               return owner == no_body || (run_at_it(owner) != nullptr && run_at_it(owner)->slot == slot);
           });
}

}  // namespace

bool Vocabulary::is_valid() const {
    return std::max({needs.size(), items.size(), states.size()}) <= SmallSet::capacity &&
           chains.size() >= chains::names.size() && for_all_below(chains::names.size(), [&](Index chain) {
               return chains.find(chains::names[chain]) == chain;
           });
}

bool PlaceLayouts::is_valid() const {
    return are_distinct(std::vector<Index>(free_.begin(), free_.end()), size(),
                        [&](Index place) { return !entries_[place].is_present; });
}

bool Occupancy::is_valid(Index people) const {
    return behind_.size() == people &&
           std::ranges::all_of(behind_, [&](BodyIndex next) { return is_none_or_below(next, people); });
}

bool Actors::is_valid(Index people, const Vocabulary& vocabulary) const {
    if (actors_.size() != people || wakes_.size() != people || !layouts_.is_valid() ||
        !occupancy_.is_valid(people))
        return false;
    std::int64_t queueing = 0;
    for (const Actor& actor : actors_) {
        const auto is_track_valid = [&](Index track) {
            return is_run_valid(actor.runs[track], track == 0, people, layouts_, vocabulary);
        };
        if (!for_all_below(track_count, is_track_valid) ||
            !is_run_valid(actor.bookmark, false, people, layouts_, vocabulary) ||
            !is_none_or_below(actor.routine, vocabulary.chains.size()) ||
            !is_none_or_below(actor.place, layouts_.size()) ||
            !actor.items.is_below(vocabulary.items.size()) ||
            !is_none_or_below(actor.carried, vocabulary.items.size()))
            return false;
        queueing += actor.runs[0].phase == Phase::queue ? 1 : 0;
    }
    for (PlaceIndex place{0}; place < layouts_.size(); ++place) {
        if (!are_users_valid(place, occupancy_, actors_)) return false;
        queueing -= occupancy_[place].queue_length;
    }
    return queueing == 0;
}

}  // namespace townsfolk
