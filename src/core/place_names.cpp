#include "place_names.hpp"

#include <set>

#include "text.hpp"

namespace townsfolk {

std::vector<std::string> place_ids_of(const Level& level) {
    std::set<std::string> taken;
    for (const Place& place : level.places) taken.insert(place.id);
    std::vector<std::string> ids;
    for (const Place& place : level.places) {
        std::string id = place.id;
        for (std::size_t number = ids.size(); id.empty(); ++number) {
            if (taken.insert(place.kind + std::to_string(number)).second)
                id = place.kind + std::to_string(number);
        }
        ids.push_back(std::move(id));
    }
    return ids;
}

std::string kind_in_words(std::string_view kind) {
    return with_article(kind == "home"      ? "house"
                        : kind == "work"    ? "workplace"
                        : kind == "worship" ? "place of worship"
                        : kind == "atm"     ? "cash machine"
                                            : kind);
}

}  // namespace townsfolk
