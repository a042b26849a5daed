#pragma once

#include <map>
#include <string>
#include "clock.hpp"
#include "key_holders.hpp"
#include "opening_hours.hpp"
#include "saved_world.hpp"
#include "walkable.hpp"

namespace townsfolk {

void archive_of(auto& a, LockDefinition& v) {
    a(v.household, v.faction, v.item, v.open_hours);
}

/// Which gates, links and places are locked, and for whom.
class Locks final : public Keys {
public:
    /// It locks the gates that the level has locked.
    Locks(const Clock& clock, Walkable& walkable, const Places& places, const KeyHolders& holders);

    /// With no definition, it unlocks.
    Status set(const std::string& id, const std::optional<LockDefinition>& definition);
    /// Opens and shuts those that go by hours, and tells `shut` the id of each that it shuts.
    void follow_hours(const std::function<void(const std::string&)>& shut);
    void forget(const std::string& place);

    [[nodiscard]] bool is_shut(Index lock, Passer who) const override { return stops(of_way_[lock], who); }
    /// By its own lock, or that of the place that it is in.
    [[nodiscard]] bool is_shut(PlaceIndex place, Passer who) const;
    [[nodiscard]] bool is_locked(std::string_view id) const { return stops(find(id), {}); }
    /// Whether there is none at all.
    [[nodiscard]] bool empty() const { return by_id_.empty(); }
    /// Its number as `Keys` has them, or `no_index`.
    [[nodiscard]] Index way_named(std::string_view id) const;

    void save(SavedStreet& saved) const;
    /// False if it cannot be true.
    bool load(const SavedStreet& saved);
    /// After a load, once the places are as they will be: drops the locks of what is gone, and returns their
    /// ids.
    std::vector<std::string> drop_strays();

    template <class A>
    void archive(A& a) {
        for (auto& [id, lock] : by_id_)
            a(lock.record.id, lock.record.is_locked, lock.record.keys, lock.record.is_open_now);
    }

private:
    struct Lock {
        SavedStreet::Lock record;
        OpeningHours hours{};
        /// Otherwise it is the level's, which an edit of the level may change.
        bool is_hosts = true;
    };

    [[nodiscard]] const Lock* find(std::string_view id) const;
    [[nodiscard]] bool stops(const Lock* lock, Passer who) const {
        return lock != nullptr && lock->record.is_locked && !lock->record.is_open_now &&
               !holders_.has_key(who, lock->record.keys);
    }
    void put(Lock lock);
    void show_on_ground(const Lock& lock);

    const Clock& clock_;
    Walkable& walkable_;
    const Places& places_;
    const KeyHolders& holders_;
    std::map<std::string, Lock, std::less<>> by_id_;
    /// By gate and then by link; null for one that has none.
    std::vector<const Lock*> of_way_;
    bool has_hours_ = false;
};

}  // namespace townsfolk
