#include "town_day.hpp"

#include <algorithm>

namespace townsfolk {

double TownDay::count_on(const World& world, int edition) {
    constexpr std::size_t most_residents = 30'000;
    constexpr std::size_t at_a_time = 500;
    constexpr double day = 24 * 3600;
    constexpr double dawn = 4 * 3600;
    const double start = std::floor((world.town_time() - dawn) / day) * day + dawn;
    if (start != start_ || edition != edition_) {
        *this = {};
        start_ = start;
        edition_ = edition;
        const std::vector<std::string> all = world.lives().residents();
        const std::size_t stride = 1 + all.size() / most_residents;
        for (std::size_t index = 0; index < all.size(); index += stride) residents_.push_back(all[index]);
        weight_ = static_cast<double>(stride);
    }
    for (const std::size_t end = std::min(counted_ + at_a_time, residents_.size()); counted_ < end;
         ++counted_) {
        const Result<std::vector<StayInfo>> stays =
            world.lives().day_of(residents_[counted_], world.town_time());
        for (const StayInfo& stay : stays ? std::span(*stays) : std::span<const StayInfo>()) {
            add(purposes_["walking"], stay.sets_out, stay.from);
            add(purposes_[stay.purpose], stay.from, stay.until);
            add(places_[stay.place], stay.from, stay.until);
        }
    }
    return residents_.empty() ? 1 : static_cast<double>(counted_) / static_cast<double>(residents_.size());
}

void TownDay::add(Counts& counts, double from, double until) const {
    constexpr double length = 1800;
    for (std::size_t part = 0; part < parts; ++part) {
        const double begins = start_ + length * static_cast<double>(part);
        counts[part] +=
            weight_ * std::max(0.0, std::min(until, begins + length) - std::max(from, begins)) / length;
    }
}

Json TownDay::by_purpose() const {
    Json all = Json::object();
    for (const auto& [purpose, counts] : purposes_)
        all[purpose] = list_of(counts, [](double count) { return std::round(count * 10) / 10; });
    return all;
}

std::optional<TownDay::Counts> TownDay::at(const std::string& place) const {
    const auto found = places_.find(place);
    return found == places_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace townsfolk
