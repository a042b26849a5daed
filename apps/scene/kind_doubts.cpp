#include "kind_doubts.hpp"

#include <set>

#include "content_layers.hpp"

namespace townsfolk {

std::vector<Error> doubts_about_kinds(const Content& content, const World& world) {
    std::vector<Error> ignored;
    const ContentLayers layers(content, ignored);
    const std::vector<ContentLayers::Entry> kinds = layers.entries("objects");
    std::set<std::string_view> known;
    for (const PlaceInfo& place : world.places()) known.insert(place.kind);
    for (const ContentLayers::Entry& kind : kinds) {
        if (kind.values.front().remark({}).file.starts_with("built-in")) known.insert(kind.name);
    }
    const std::vector<std::string_view> names(known.begin(), known.end());
    std::vector<Error> doubts;
    for (const ContentLayers::Entry& kind : kinds) {
        const auto meant = known.contains(kind.name) ? std::nullopt : nearest_name(kind.name, names);
        if (meant)
            doubts.push_back(kind.values.front().remark("no place is of the kind \"" + kind.name + "\"" +
                                                        did_you_mean(meant)));
    }
    return doubts;
}

}  // namespace townsfolk
