#include "place_directory.hpp"

namespace townsfolk {

std::uint32_t order_on_curve(Point at) {
    // In cells of 8 m, from a corner that no level reaches.
    const Fixed fixed = to_fixed(at);
    auto x = static_cast<std::uint32_t>((fixed.x >> 16) + 16'384);
    auto y = static_cast<std::uint32_t>((fixed.y >> 16) + 16'384);
    std::uint32_t order = 0;
    // With no branches, since none could be foreseen.
    for (unsigned bit = 15; bit-- > 0;) {
        const std::uint32_t east = x >> bit & 1U;
        const std::uint32_t north = y >> bit & 1U;
        order = 4 * order + (3 * east ^ north);
        const std::uint32_t turns = north - 1;
        const std::uint32_t change = ((x ^ y) ^ (0 - east)) & turns;
        x ^= change;
        y ^= change;
    }
    return order;
}

void PlaceDirectory::add(PlaceIndex place, const DirectoryEntry& entry) {
    constexpr double usual_area = 150;
    rows_.resize(std::max(size(), place + 1));
    auto [hours, is_new] = hours_.try_emplace(entry.hours);
    if (is_new) hours->second = OpeningHours::parse(entry.hours).value_or(OpeningHours{});
    const auto kind = kinds_.try_emplace(entry.kind).first;
    rows_[place] = {&by_id_.insert_or_assign(entry.id, place).first->first,
                    &kind->first,
                    &hours->second,
                    entry.name,
                    entry.at,
                    entry.floor_area > 0 ? entry.floor_area : usual_area,
                    entry.island};
    if (entry.island != main_island || !entry.is_reached) return;
    for (Kind* const list : {&kind->second, &kinds_[std::string(any_kind)]}) {
        list->listings.push_back({order_on_curve(entry.at), place, to_vec(entry.at)});
        list->is_finished = false;
    }
}

void PlaceDirectory::remove(PlaceIndex place) {
    if (!has(place)) return;
    for (const std::string_view name : {kind_of(place), any_kind}) {
        Kind& list = kinds_[std::string(name)];
        std::erase_if(list.listings, [&](const Listing& listing) { return listing.place == place; });
        list.is_finished = false;
    }
    by_id_.erase(std::string(id_of(place)));
    rows_[place] = {};
}

void PlaceDirectory::finish() {
    constexpr float least_side = 50;
    for (auto& [name, kind] : kinds_) {
        if (std::exchange(kind.is_finished, true)) continue;
        std::ranges::sort(kind.listings, {}, [](const Listing& listing) {
            return std::pair(listing.order, Index{listing.place});
        });
        Vec2 low{1e9F, 1e9F};
        Vec2 high = -low;
        double area = 0;
        for (Listing& listing : kind.listings) {
            listing.area_so_far = area += area_of(listing.place);
            low = {std::min(low.x, listing.at.x), std::min(low.y, listing.at.y)};
            high = {std::max(high.x, listing.at.x), std::max(high.y, listing.at.y)};
        }
        kind.density = static_cast<double>(kind.listings.size()) /
                       double{std::max(least_side, high.x - low.x) * std::max(least_side, high.y - low.y)};
    }
}

PlaceIndex PlaceDirectory::find(std::string_view id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? no_place : found->second;
}

Result<PlaceIndex> PlaceDirectory::named(std::string_view key, std::string_view id) const {
    if (const PlaceIndex place = find(id); place != no_place) return place;
    return Error{.place = std::string(key), .cause = unknown_name("place", id, ids())};
}

std::span<const PlaceDirectory::Listing> PlaceDirectory::of_kind(std::string_view kind) const {
    const auto found = kinds_.find(kind);
    return found == kinds_.end() ? std::span<const Listing>() : found->second.listings;
}

double PlaceDirectory::area_of(std::span<const std::string> kinds) const {
    double area = 0;
    for (const std::string& kind : kinds) {
        if (const std::span<const Listing> all = of_kind(kind); !all.empty()) area += all.back().area_so_far;
    }
    return area;
}

std::size_t PlaceDirectory::position_in(std::span<const Listing> all, Point at) {
    return static_cast<std::size_t>(std::ranges::lower_bound(all, order_on_curve(at), {}, &Listing::order) -
                                    all.begin());
}

PlaceIndex PlaceDirectory::pick_from(const Kind& kind, Point near, double metres, Dice& dice) {
    constexpr int most_draws = 6;
    const std::span<const Listing> all = kind.listings;
    const auto each_way = static_cast<std::size_t>(std::min(1e9, 2 + 1.6 * square(metres) * kind.density));
    const std::size_t middle = position_in(all, near);
    const std::size_t first = middle - std::min(middle, each_way);
    const std::span<const Listing> window =
        all.subspan(first, std::min(all.size(), middle + each_way) - first);
    const double before = first == 0 ? 0 : all[first - 1].area_so_far;
    // The curve has jumps, so some of its neighbours are far away.
    PlaceIndex best;
    double least = 1e30;
    for (int tries = 0; tries < most_draws && least > metres; ++tries) {
        const auto found = std::ranges::lower_bound(window.first(window.size() - 1),
                                                    dice.between(before, window.back().area_so_far), {},
                                                    &Listing::area_so_far);
        const Listing& listing = window[static_cast<std::size_t>(found - window.begin())];
        if (const double away = distance(to_point(listing.at), near); away < least) {
            least = away;
            best = listing.place;
        }
    }
    return best;
}

PlaceIndex PlaceDirectory::pick(std::span<const std::string> kinds, Point near, double metres,
                                Dice& dice) const {
    const Kind* chosen = nullptr;
    double total = 0;
    for (const std::string& name : kinds) {
        const auto kind = kinds_.find(name);
        if (kind == kinds_.end() || kind->second.listings.empty()) continue;
        const double area = kind->second.listings.back().area_so_far;
        total += area;
        if (dice.fraction() * total <= area) chosen = &kind->second;
    }
    return chosen == nullptr ? no_place : pick_from(*chosen, near, metres, dice);
}

}  // namespace townsfolk
