// Whether loaded standing is safe to run.
#include "validation.hpp"

#include "standing_system.hpp"

namespace townsfolk {

bool StandingPeople::is_valid() const {
    return residents_ <= size() && profiles_.size() == size() - residents_ &&
           are_distinct(std::vector<Index>(free_.begin(), free_.end()), size(),
                        [&](Index row) { return row >= residents_ && !people_[row].is_present; });
}

bool ActivePlans::is_valid() const {
    const auto is_plan_valid = [&](const ActivePlan& plan) {
        return plan.members.size() > 0 && plan.members.size() + plan.invited.size() <= most_members &&
               static_cast<std::uint64_t>(plan.id) <= serial_;
    };
    return std::ranges::all_of(plans_, is_plan_valid) &&
           std::ranges::adjacent_find(plans_, std::greater_equal{}, &ActivePlan::id) == plans_.end();
}

bool StandingSystem::is_valid() const {
    return people_.is_valid() && plans_.is_valid() && opinions_.expected() <= people_.resident_count() + 16 &&
           std::abs(static_cast<double>(turns_until_) - clock_.now) <= 2;
}

}  // namespace townsfolk
