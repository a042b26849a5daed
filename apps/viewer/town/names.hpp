#pragma once

#include <map>

#include "request.hpp"
#include "townsfolk/world.hpp"

namespace townsfolk {

/// Stands for a body in frames. Handles that have had one index in a row differ in it.
constexpr std::int64_t number_of(PersonId who) {
    return std::int64_t{who.index} * 16 + who.generation % 16;
}

/// What the town calls the person of this id.
std::string called(const World& world, const std::string& id);
/// `{name, called}`, or null for nobody.
Json someone(const World& world, const std::string& id);
Json someone(const World& world, PersonId who);
Json someone(const World& world, EntityId identity);

/// Null if there is none.
const PlaceInfo* place_with(const World& world, std::string_view id);
/// As explanations have it, but for what it is near.
std::string title_of(const PlaceInfo& place);
/// For each place with no name, the nearest that has one.
std::map<std::string, std::string> landmarks_of(const World& world);

/// Turns the names in the library's sentences into links.
class Linker {
public:
    /// Of namesakes among places, the nearest to `here` is meant.
    Linker(const World& world, Point here) : world_(world), here_(here) {}

    void add_person(const std::string& id);
    /// Those of one title are linked in this order.
    void add_place(std::string_view id, std::string title = {});
    void forget_places();

    /// A list of plain strings and of `{text, kind, id}`.
    [[nodiscard]] Json link(std::string_view text) const;

private:
    struct Mention {
        std::string text;
        std::string id;
        bool is_person = false;
        bool is_used = false;
    };

    [[nodiscard]] std::vector<Mention> mentions_in(std::string_view text) const;

    const World& world_;
    Point here_;
    std::vector<Mention> known_;
};

}  // namespace townsfolk
