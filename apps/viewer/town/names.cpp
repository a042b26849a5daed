#include "names.hpp"

#include <algorithm>

#include "place_names.hpp"

namespace townsfolk {
namespace {

bool is_in_word(std::string_view text, std::size_t at) {
    return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
}

}  // namespace

std::string called(const World& world, const std::string& id) {
    if (const EntityId identity = world.identity_of(id); identity != 0)
        return world.standing().called(identity);
    const Result<Body> body = world.body_of(world.find_person(id));
    if (body && world.text_of(body->role) == "dog") {
        const EntityId owner = world.identity_of(world.leader_of(body->id));
        return owner == 0 ? "A dog" : world.standing().called(owner) + "'s dog";
    }
    return id.starts_with('#') ? "A passer-by" : id;
}

Json someone(const World& world, const std::string& id) {
    return id.empty() ? Json() : Json{{"name", id}, {"called", called(world, id)}};
}

Json someone(const World& world, PersonId who) {
    return someone(world, world.name_of(who));
}

Json someone(const World& world, EntityId identity) {
    if (identity == 0) return {};
    return {{"name", world.name_of_identity(identity)}, {"called", world.standing().called(identity)}};
}

const PlaceInfo* place_with(const World& world, std::string_view id) {
    const auto found = std::ranges::find(world.places(), id, &PlaceInfo::id);
    return found == world.places().end() ? nullptr : &*found;
}

std::string title_of(const PlaceInfo& place) {
    return place.name.empty() ? id_in_words(place.id, kind_in_words(place.kind)) : place.name;
}

std::map<std::string, std::string> landmarks_of(const World& world) {
    constexpr double farthest = 200;
    std::multimap<double, const PlaceInfo*> by_easting;
    for (const PlaceInfo& place : world.places()) {
        if (!place.name.empty()) by_easting.emplace(place.at.x, &place);
    }
    std::map<std::string, std::string> landmarks;
    for (const PlaceInfo& place : world.places()) {
        double least = place.name.empty() ? farthest : 0;
        for (auto other = by_easting.lower_bound(place.at.x - least);
             other != by_easting.end() && other->first < place.at.x + least; ++other) {
            if (distance(other->second->at, place.at) >= least) continue;
            least = distance(other->second->at, place.at);
            landmarks[place.id] = other->second->name;
        }
    }
    return landmarks;
}

void Linker::add_person(const std::string& id) {
    if (!id.empty()) known_.push_back({called(world_, id), id, true});
}

void Linker::add_place(std::string_view id, std::string title) {
    if (const PlaceInfo* const place = place_with(world_, id))
        known_.push_back({title.empty() ? title_of(*place) : std::move(title), place->id});
}

void Linker::forget_places() {
    std::erase_if(known_, [](const Mention& mention) { return !mention.is_person; });
}

std::vector<Linker::Mention> Linker::mentions_in(std::string_view text) const {
    const auto is_in_text = [&](const std::string& name) {
        return !name.empty() && text.find(name) != std::string_view::npos;
    };
    std::vector<Mention> mentions;
    std::ranges::copy_if(known_, std::back_inserter(mentions), is_in_text, &Mention::text);
    std::multimap<double, const PlaceInfo*> named;
    for (const PlaceInfo& place : world_.places()) {
        if (is_in_text(place.name)) named.emplace(distance(place.at, here_), &place);
    }
    for (const auto& [metres, place] : named) {
        if (std::ranges::count(mentions, place->name, &Mention::text) == 0)
            mentions.push_back({place->name, place->id});
    }
    return mentions;
}

Json Linker::link(std::string_view text) const {
    std::vector<Mention> mentions = mentions_in(text);
    const auto rank = [](const Mention& mention) { return std::pair(mention.text.size(), !mention.is_used); };
    Json parts = Json::array();
    std::size_t plain_from = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        Mention* best = nullptr;
        for (Mention& mention : mentions) {
            const bool is_here = text.substr(at).starts_with(mention.text) && !is_in_word(text, at - 1) &&
                                 !is_in_word(text, at + mention.text.size());
            if (is_here && (best == nullptr || rank(mention) > rank(*best))) best = &mention;
        }
        if (best == nullptr) continue;
        best->is_used = true;
        parts.push_back(text.substr(plain_from, at - plain_from));
        parts.push_back(
            {{"text", best->text}, {"kind", best->is_person ? "person" : "place"}, {"id", best->id}});
        plain_from = at + best->text.size();
        at = plain_from - 1;
    }
    parts.push_back(text.substr(plain_from));
    return parts;
}

}  // namespace townsfolk
