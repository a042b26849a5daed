#include "belongings.hpp"

namespace townsfolk {
namespace {

constexpr float steps = 254;

std::uint8_t packed(float urgency) {
    return static_cast<std::uint8_t>(1.5F + steps * urgency);
}

}  // namespace

void Belongings::make_room() {
    const Index had = std::exchange(needs_each_, needs_.vocabulary().needs.size());
    if (had != needs_each_) {
        const std::vector<std::uint8_t> old =
            std::exchange(urgencies_, std::vector<std::uint8_t>(items_.size() * needs_each_));
        for (PersonIndex who{0}; who < count_of(items_); ++who)
            std::copy_n(old.data() + std::size_t{who} * had, had, urgencies_of(who).data());
    }
    items_.reserve(people_.capacity());
    urgencies_.reserve(std::size_t{people_.capacity()} * needs_each_);
    items_.resize(people_.size());
    urgencies_.resize(items_.size() * needs_each_);
}

void Belongings::keep(PersonIndex who, Gifts gifts) {
    const bool is_plain =
        gifts.faction == Label{} && gifts.state == Label{} && gifts.resistances.empty() &&
        (gifts.needs.added | gifts.needs.removed | gifts.offers.added | gifts.offers.removed).empty();
    is_plain ? static_cast<void>(gifts_.erase(who)) : static_cast<void>(gifts_[who] = std::move(gifts));
}

void Belongings::put_away(BodyIndex who) {
    const PersonIndex person = bodies_[who].person;
    const NeedsSystem::Trappings given_up = needs_.trappings_of(who);
    const Actor& actor = needs_.actors()[who];
    items_[person] = actor.items - given_up.items;
    for (const Run& run : actor.runs) items_[person] = items_[person] - run.held;
    const std::span<std::uint8_t> urgencies = urgencies_of(person);
    for (Index need = 0; need < needs_each_; ++need)
        urgencies[need] = packed(needs_.minds().urgency(who, need));
    const MindDetails& details = needs_.minds().details(who);
    keep(person, {bodies_[who].faction, bodies_[who].state, bodies_[who].resistances,
                  details.needs.without(given_up.needs), details.offers.without(given_up.offers)});
}

void Belongings::take_out(BodyIndex who) {
    const PersonIndex person = bodies_[who].person;
    Minds& minds = needs_.minds();
    for (const Index item : items_[person]) needs_.actors().set_item(who, item, true);
    for (Index need = 0; const std::uint8_t urgency : urgencies_of(person)) {
        if (urgency > 0) minds.restore_urgency(who, need, static_cast<float>(urgency - 1) / steps);
        ++need;
    }
    if (const auto gifts = gifts_.find(person); gifts != gifts_.end()) {
        bodies_[who].faction = gifts->second.faction;
        bodies_[who].state = gifts->second.state;
        bodies_[who].resistances = gifts->second.resistances;
        minds.restore_changes(who, gifts->second.needs, gifts->second.offers);
    }
}

void Belongings::give(PersonIndex who, const BodyRecord& traits, std::span<const Urgency> urgencies) {
    Gifts gifts{traits.faction, traits.state, traits.resistances, {}, {}};
    for (const Urgency& given : urgencies) {
        const Index need = *needs_.content().need_named(given.need);
        gifts.needs.set(need, true);
        urgencies_of(who)[need] = packed(given.urgency);
    }
    keep(who, std::move(gifts));
}

void Belongings::on_gone_in(PersonIndex who, bool is_home) {
    for (Index need = 0; std::uint8_t& urgency : urgencies_of(who)) {
        if (needs_.rules().needs[need++].is_met_indoors && urgency > 0) urgency = packed(0);
    }
    if (!is_home) return;
    for (const Index item : items_[who]) items_[who].set(item, !needs_.rules().items[item].is_left_at_home);
}

void Belongings::forget(PersonIndex who) {
    items_[who] = {};
    std::ranges::fill(urgencies_of(who), 0);
    gifts_.erase(who);
}

void Belongings::save(SavedCrowd& saved) const {
    std::vector<PersonIndex> owners;
    for (PersonIndex who{0}; who < count_of(items_); ++who) {
        if (has_any(who) || has_gifts(who)) owners.push_back(who);
    }
    const std::size_t count = owners.size();
    saved.belongings.make_each(count, [this, rows = std::move(owners)](Index nth, SavedBelongings& record) {
        const PersonIndex who = rows[nth];
        record.who = Index{who};
        record.items = items_[who];
        record.urgencies.assign(urgencies_of(who).begin(), urgencies_of(who).end());
        record.gifts.reset();
        if (const auto found = gifts_.find(who); found != gifts_.end()) {
            const Gifts& own = found->second;
            record.gifts = {static_cast<Index>(own.faction),
                            static_cast<Index>(own.state),
                            own.resistances,
                            own.needs.added,
                            own.needs.removed,
                            own.offers.added,
                            own.offers.removed};
        }
    });
}

bool Belongings::load(const SavedCrowd& saved) {
    make_room();
    return std::ranges::all_of(saved.belongings.records, [&](const SavedBelongings& record) {
        const PersonIndex who{record.who.number};
        if (record.urgencies.size() > needs_each_) return false;
        items_[who] = record.items;
        std::ranges::copy(record.urgencies, urgencies_of(who).begin());
        if (const auto& own = record.gifts) {
            keep(who, {Label{own->faction.number},
                       Label{own->state.number},
                       own->resistances,
                       {own->needs_added, own->needs_removed},
                       {own->offers_added, own->offers_removed}});
        }
        return true;
    });
}

}  // namespace townsfolk
