#pragma once

#include "hazard_system.hpp"
#include "output/event_queue.hpp"
#include "services/place_editor.hpp"

namespace townsfolk {

/// What a plan that has succeeded does to the town.
class PlanEffects {
public:
    PlanEffects(const Bodies& bodies, const Places& places, NeedsSystem& needs, HazardSystem& hazards,
                PlaceEditor& place_editor, EventQueue& events)
        : bodies_(bodies),
          places_(places),
          needs_(needs),
          hazards_(hazards),
          place_editor_(place_editor),
          events_(events) {}

    void apply(const ActivePlan& plan, const PlanRule& rule);

    void save(SavedWorld& saved) const { saved.settings.places_built = places_built_; }
    void load(const SavedWorld& saved) { places_built_ = saved.settings.places_built; }
    void archive(auto& a) { a(places_built_); }

private:
    void build(const ActivePlan& plan, const std::string& kind);

    const Bodies& bodies_;
    const Places& places_;
    NeedsSystem& needs_;
    HazardSystem& hazards_;
    PlaceEditor& place_editor_;
    EventQueue& events_;
    /// By plans of the people's own.
    Index places_built_ = 0;
};

}  // namespace townsfolk
