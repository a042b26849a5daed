#include "lists.hpp"
#include "standing_system.hpp"

// Questions about the whole town.

namespace townsfolk {
namespace {

template <class Item, class Size>
void keep_greatest(std::vector<Item>& items, std::size_t most, Size size) {
    std::ranges::stable_sort(items, std::greater{}, size);
    items.resize(std::min(items.size(), most));
}

std::vector<SocietySummary::Leader> leaders_of(const StandingSystem& system) {
    std::vector<int> followers(system.people().size());
    for (PersonIndex who{0}; who < system.people().size(); ++who) {
        for (const Acquaintance& known : system.opinions().memory_of(who).people())
            followers[known.who] += known.leadership > 2 * system.rules().strong ? 1 : 0;
    }
    std::vector<SocietySummary::Leader> leaders;
    for (PersonIndex who{0}; who < system.people().size(); ++who) {
        if (followers[who] > 1 && system.people().is_present(who))
            leaders.push_back({system.people().id_of(who), followers[who]});
    }
    return leaders;
}

std::vector<std::vector<EntityId>> circles_of(const StandingSystem& system) {
    Groups groups(system.people().size());
    for (PersonIndex who{0}; who < system.people().size(); ++who) {
        PersonIndex best = who;
        float most = 2 * system.rules().strong;
        for (const Acquaintance& known : system.opinions().memory_of(who).people()) {
            if (known.liking() <= most) continue;
            const float mutual = std::min(known.liking(), system.opinions().opinion(known.who, who).liking());
            best = mutual > most ? known.who : best;
            most = std::max(most, mutual);
        }
        groups.merge(who, best);
    }
    std::vector<std::vector<EntityId>> circles(system.people().size());
    for (PersonIndex who{0}; who < system.people().size(); ++who) {
        if (!system.opinions().memory_of(who).people().empty())
            circles[groups.of(who)].push_back(system.people().id_of(who));
    }
    std::erase_if(circles, [](const std::vector<EntityId>& circle) { return circle.size() < 3; });
    return circles;
}

std::vector<SocietySummary::Story> stories_of(const StandingSystem& system, std::size_t most) {
    struct Spread {
        const RememberedEvent* live = nullptr;
        int known_by = 0;
    };
    std::map<std::uint32_t, Spread> by_number;
    for (PersonIndex who{0}; who < system.people().size(); ++who) {
        for (const RememberedEvent& event : system.opinions().memory_of(who).events()) {
            if (!event.is(RememberedEvent::to_self) &&
                system.stories().worth_of(event) >= system.rules().newsworthy)
                by_number[event.story].live = &event;
        }
    }
    for (PersonIndex who{0}; who < system.people().size(); ++who) {
        for (const RememberedEvent& event : system.opinions().memory_of(who).events()) {
            if (const auto spread = by_number.find(event.story); spread != by_number.end())
                ++spread->second.known_by;
        }
    }
    std::vector<Spread> spreads;
    spreads.reserve(by_number.size());
    for (const auto& entry : by_number) spreads.push_back(entry.second);
    // What the host has done comes before the town's own small doings.
    keep_greatest(spreads, most, [](const Spread& spread) {
        return spread.known_by * (spread.live->is(RememberedEvent::notable) ? 20 : 1);
    });
    std::vector<SocietySummary::Story> stories;
    stories.reserve(spreads.size());
    for (const Spread& spread : spreads)
        stories.push_back({spread.live->story, system.stories().sentence_of(*spread.live), spread.known_by});
    return stories;
}

}  // namespace

SocietySummary StandingView::summary(std::size_t most_of_each) const {
    SocietySummary summary;
    summary.leaders = leaders_of(*view_);
    keep_greatest(summary.leaders, most_of_each, &SocietySummary::Leader::followers);
    summary.circles = circles_of(*view_);
    summary.circle_count = summary.circles.size();
    keep_greatest(summary.circles, most_of_each,
                  [](const std::vector<EntityId>& circle) { return circle.size(); });
    summary.stories = stories_of(*view_, most_of_each);
    for (Index topic = 0; const auto& [failed, succeeded] : view_->plans().outcomes()) {
        if (failed + succeeded > 0)
            summary.plans.push_back({std::string(view_->topics()[topic]), succeeded, failed});
        ++topic;
    }
    keep_greatest(summary.plans, summary.plans.size(),
                  [](const SocietySummary::PlanCount& plan) { return plan.succeeded + plan.failed; });
    return summary;
}

}  // namespace townsfolk
