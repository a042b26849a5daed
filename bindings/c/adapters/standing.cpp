#include "adapters.hpp"
#include "values.hpp"

namespace townsfolk::c {

Result<std::vector<EntityId>> standing_members_of(const StandingView& standing, PlanId plan) {
    for (PlanUnderWay& known : standing.plans()) {
        if (known.id == plan) return std::move(known.members);
    }
    return Error{.cause = "no such plan is under way"};
}

Result<std::vector<std::string>> standing_places_for_plan(const StandingView& standing,
                                                          std::string_view name) {
    for (Plan& plan : standing.known_plans()) {
        if (plan.name == name) return std::move(plan.places);
    }
    return Error{.place = std::string(name), .cause = "no kind of plan has this name"};
}

std::vector<SocietySummary::Leader> standing_summary_leaders(const StandingView& standing, std::size_t most) {
    return standing.summary(most).leaders;
}

std::span<const tf_circle_member> standing_summary_circles(const StandingView& standing, std::size_t most,
                                                           Reply& reply) {
    const SocietySummary summary = standing.summary(most);
    std::vector<tf_circle_member> members;
    for (std::uint32_t circle = 0; circle < summary.circles.size(); ++circle) {
        for (const EntityId who : summary.circles[circle]) members.push_back({circle, who});
    }
    return reply.list<tf_circle_member>(members, std::identity{});
}

std::vector<SocietySummary::Story> standing_summary_stories(const StandingView& standing, std::size_t most) {
    return standing.summary(most).stories;
}

std::vector<SocietySummary::PlanCount> standing_summary_plans(const StandingView& standing,
                                                              std::size_t most) {
    return standing.summary(most).plans;
}

}  // namespace townsfolk::c
