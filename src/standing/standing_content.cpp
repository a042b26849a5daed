#include "standing_content.hpp"

namespace townsfolk {

StandingContent::StandingContent() {
    // The wordings of gain and of face that have no topic of their own.
    topics_.intern("gain");
    topics_.intern("face");
}

Status StandingContent::set(const Content& content, std::span<const Index> own_attributes) {
    std::vector<Error> faults;
    NameTable trial = topics_;
    read_standing_rules(content, trial, faults);
    if (!faults.empty()) return faults.front();
    rules_ = read_standing_rules(content, topics_, faults);
    source_ = content;
    for (const Index own : own_attributes) rules_.know_attribute(own);
    // One whose place or attribute is gone is left out, and comes back with it.
    for (const Plan& plan : added_plans_) rules_.add_plan(plan, topics_);
    return {};
}

Status StandingContent::add_plan(const Plan& plan) {
    if (Status added = rules_.add_plan(plan, topics_); !added) return added;
    std::erase_if(added_plans_, [&](const Plan& old) { return old.name == plan.name; });
    added_plans_.push_back(plan);
    return {};
}

const PlanRule* StandingContent::plan_of(Index topic) const {
    const auto found = std::ranges::find(rules_.plans, topic, &PlanRule::topic);
    return found == rules_.plans.end() ? nullptr : &*found;
}

Result<const PlanRule*> StandingContent::plan_named(std::string_view name) const {
    if (const PlanRule* const plan = plan_of(topics_.find(name).value_or(no_index))) return plan;
    std::vector<std::string_view> names;
    for (const PlanRule& known : rules_.plans) names.emplace_back(known.name);
    return Error{.place = "name", .cause = unknown_name("plan", name, names)};
}

Index StandingContent::attribute(std::string_view name) {
    const Index number = topic(name);
    rules_.know_attribute(number);
    return number;
}

}  // namespace townsfolk
