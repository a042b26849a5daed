// Whether loaded standing is safe to run.
#include "validation.hpp"

#include "standing_system.hpp"

namespace townsfolk {

bool StandingSystem::is_valid() const {
    if (residents_ > size() || profiles_.size() != size() - residents_ ||
        expected_memories_ > residents_ + 16 || std::abs(static_cast<double>(turns_until_) - now_) > 2)
        return false;
    const auto is_plan_valid = [&](const Undertaking& plan) {
        return plan.members.size() > 0 && plan.members.size() + plan.invited.size() <= most_members &&
               static_cast<std::uint64_t>(plan.id) <= serial_;
    };
    return std::ranges::all_of(undertakings_, is_plan_valid) &&
           std::ranges::adjacent_find(undertakings_, std::greater_equal{}, &Undertaking::id) ==
               undertakings_.end() &&

           are_distinct(free_people_, size(),
                        [&](Index who) { return who >= residents_ && !is_present(who); });
}

}  // namespace townsfolk
