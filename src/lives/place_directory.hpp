#pragma once

#include <span>

#include "indexes.hpp"
#include "lives_rules.hpp"
#include "random.hpp"

namespace townsfolk {

/// What lives knows of a place.
struct DirectoryEntry {
    std::string id, kind, name, hours;
    Point at;
    /// In square metres; 0 if it is not known.
    double floor_area = 0;
    /// Places with a way between them have the same number. Only those of `main_island` are ever picked.
    Index island = 0;
    /// One that is only come at from the nearest ground is never picked either.
    bool is_reached = true;
};

inline constexpr Index main_island = 0;

/// The place along a Hilbert curve, on which what is near in order is near on the ground.
std::uint32_t order_on_curve(Point at);

/// The town's places by id, by kind and by where they are.
class PlaceDirectory {
public:
    /// A place, among those of its kind along the curve.
    struct Listing {
        std::uint32_t order = 0;
        PlaceIndex place;
        Vec2 at;
        /// Of it and all before it.
        double area_so_far = 0;
    };

    /// `finish` follows, before anything is picked.
    void add(PlaceIndex place, const DirectoryEntry& entry);
    void remove(PlaceIndex place);
    void clear() { *this = {}; }
    void finish();

    /// It takes any number.
    [[nodiscard]] bool has(PlaceIndex place) const {
        return place < rows_.size() && rows_[place].kind != nullptr;
    }
    [[nodiscard]] Index size() const { return count_of(rows_); }
    [[nodiscard]] PlaceIndex find(std::string_view id) const;
    /// The same with an error at `key`.
    [[nodiscard]] Result<PlaceIndex> named(std::string_view key, std::string_view id) const;
    [[nodiscard]] std::vector<std::string_view> ids() const { return names_in(by_id_); }

    /// Empty for no place.
    [[nodiscard]] std::string_view id_of(PlaceIndex place) const {
        return has(place) ? *rows_[place].id : std::string_view();
    }
    [[nodiscard]] std::string_view kind_of(PlaceIndex place) const { return *rows_[place].kind; }
    [[nodiscard]] const std::string& name_of(PlaceIndex place) const { return rows_[place].name; }
    [[nodiscard]] Point position_of(PlaceIndex place) const { return rows_[place].at; }
    [[nodiscard]] double area_of(PlaceIndex place) const { return rows_[place].area; }
    [[nodiscard]] const OpeningHours& hours_of(PlaceIndex place) const { return *rows_[place].hours; }
    [[nodiscard]] bool are_joined(PlaceIndex one, PlaceIndex other) const {
        return has(one) && has(other) && rows_[one].island == rows_[other].island;
    }

    [[nodiscard]] std::span<const Listing> of_kind(std::string_view kind) const;
    [[nodiscard]] double area_of(std::span<const std::string> kinds) const;
    /// One of the kinds within about so many metres, the larger the likelier; or `no_place`.
    [[nodiscard]] PlaceIndex pick(std::span<const std::string> kinds, Point near, double metres,
                                  Dice& dice) const;
    /// Very likely the nearest of the kind that `suits`, or `no_place`.
    [[nodiscard]] PlaceIndex nearest(std::string_view kind, Point near, const auto& suits,
                                     std::size_t each_way = 24) const {
        const std::span<const Listing> all = of_kind(kind);
        const std::size_t middle = position_in(all, near);
        const std::size_t first =
            std::min(middle - std::min(middle, each_way), all.size() - std::min(all.size(), 2 * each_way));
        PlaceIndex best;
        float least = 1e30F;
        for (const Listing& listing : all.subspan(first, std::min(2 * each_way, all.size()))) {
            const Vec2 way = listing.at - to_vec(near);
            if (dot(way, way) >= least || !suits(listing.place)) continue;
            least = dot(way, way);
            best = listing.place;
        }
        return best;
    }
    /// Of any kind, and not quite so likely the nearest.
    [[nodiscard]] PlaceIndex nearest(Point near) const {
        return nearest(any_kind, near, [](PlaceIndex /*place*/) { return true; }, 16);
    }

private:
    static constexpr std::string_view any_kind{};

    /// It points into the maps, whose nodes stay where they are.
    struct Row {
        const std::string* id = nullptr;
        const std::string* kind = nullptr;
        const OpeningHours* hours = nullptr;
        std::string name;
        Point at;
        double area = 0;
        Index island = 0;
    };

    struct Kind {
        std::vector<Listing> listings;
        /// Places to the square metre.
        double density = 0;
        bool is_finished = true;
    };

    static std::size_t position_in(std::span<const Listing> all, Point at);
    static PlaceIndex pick_from(const Kind& kind, Point near, double metres, Dice& dice);

    std::vector<Row> rows_;
    ByName<PlaceIndex> by_id_;
    ByWord<Kind> kinds_;
    ByName<OpeningHours> hours_;
};

}  // namespace townsfolk
