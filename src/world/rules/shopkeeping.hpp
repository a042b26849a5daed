#pragma once

#include "people/bodies.hpp"
#include "rule.hpp"
#include "services/keepers.hpp"

namespace townsfolk {

/// A shop or a stall serves nobody while its keeper is away in a fright, or worse.
class ShopkeepingRule final : public WorldRule {
public:
    ShopkeepingRule(const Bodies& bodies, NeedsSystem& needs, Keepers& keepers)
        : bodies_(bodies), needs_(needs), keepers_(keepers) {}

    void on_activity(const Signal& signal) override {
        if (signal.kind != SignalKind::started || signal.tier < Tier::danger || !keepers_.review(signal.who))
            return;
        Actors& actors = needs_.actors();
        const PlaceIndex place = actors[signal.who].place;
        // Those who are still on their way hold no slot, and find out when they get there.
        while (actors.occupancy()[place].first_queued != no_body &&
               actors[actors.occupancy()[place].first_queued].runs[0].tier == Tier::wish)
            actors.end(actors.occupancy()[place].first_queued, 0, Ending::switched_off);
        for (const SlotUse& slot : actors.occupancy()[place].slots) {
            if (slot.is_taken() && actors[slot.owner].runs[0].tier == Tier::wish &&
                !actors[slot.owner].runs[0].is_inside)
                actors.end(slot.owner, 0, Ending::switched_off);
        }
    }

    /// Also after a load.
    void on_content() override {
        for (BodyIndex who{0}; who < bodies_.size(); ++who) {
            if (bodies_.is_present(who)) keepers_.review(who);
        }
    }

private:
    const Bodies& bodies_;
    NeedsSystem& needs_;
    Keepers& keepers_;
};

}  // namespace townsfolk
