#include "node_places.hpp"

#include <set>

#include "json_text.hpp"
#include "json_value.hpp"
#include "place_words.hpp"

namespace townsfolk::mesh {
namespace {

constexpr std::array<std::string_view, 8> place_keys{"kind", "id", "hours",  "slots",
                                                     "name", "in", "facing", "floorArea"};
constexpr std::size_t most_places = 100'000;

/// `table_leg` and `House_Roof` are parts of something.
bool names_a_part(const std::string& plain) {
    constexpr std::array<std::string_view, 12> parts{"wall",   "roof",     "floor",     "ceiling",
                                                     "window", "leg",      "lamp",      "light",
                                                     "lod",    "collider", "collision", "cloth"};
    return std::ranges::any_of(parts, [&](std::string_view part) {
        const std::string word = "_" + std::string(part);
        return (plain + "_").find(word + "_") != std::string::npos || plain.ends_with(word + "s");
    });
}

double to_thousandths(double value) {
    return std::round(value * 1000) / 1000 + 0.0;
}

class PlaceFinder {
public:
    PlaceFinder(const Model& model, UpAxis up, const Content& content, std::vector<Error>& warnings)
        : model_(model), up_(up), warnings_(warnings), kind_within_(model.nodes.size()) {
        std::vector<Error> told_elsewhere;
        kinds_ = place_kinds_by_word(ContentLayers(content, told_elsewhere));
        kinds_.erase("");
        for (const auto& entry : kinds_) words_.emplace_back(entry.first);
    }

    Result<std::vector<Place>> find() {
        for (Index node = 0; node < model_.nodes.size() && faults_.empty(); ++node) read(node);
        if (!faults_.empty()) return faults_.front();
        make_ids_unique();
        // Faults are found among all of them, since one may be `in` another.
        const std::vector<Error> faults = find_faults(Level{.places = places_});
        if (faults.empty()) return std::move(places_);
        Error fault = faults.front();
        if (const std::size_t end = fault.place.find(']');
            fault.place.starts_with("places[") && end != std::string::npos)
            fault.place.replace(0, end + 1, place_of(*nodes_[std::stoul(fault.place.substr(7))]));
        return fault;
    }

private:
    static std::string place_of(const Node& node) {
        return node.name.empty() ? node.place : node.place + " (" + node.name + ")";
    }

    void warn(Error warning) {
        if (warnings_.size() < most_messages) warnings_.push_back(std::move(warning));
    }

    void read(Index index) {
        const Node& node = model_.nodes[index];
        if (node.parent != no_index) kind_within_[index] = kind_within_[node.parent];
        const Json json = node.extras.empty() ? Json::object() : Json::parse(node.extras, nullptr, false);
        const JsonValue extras(json, faults_, place_of(node) + ".extras");
        const auto own = extras.find("townsfolk");
        if (own && (own->is_false() || own->json() == 0)) return;
        if (own && !own->is_text() && !own->is_object() && !own->is_true() && own->json() != 1)
            return own->fault("must be a kind of place, an object or false");
        const bool is_own = own && own->is_object();
        const JsonValue& keys = is_own ? *own : extras;

        const auto stated = own && own->is_text() ? own : keys.find("kind");
        Place place{.kind = stated ? kind_stated(*stated, own.has_value())
                                   : kind_named(node, kind_within_[index])};
        if (!own) note_slips(extras, std::array<std::string_view, 1>{"townsfolk"}, false);
        if (is_own || !place.kind.empty()) {
            note_slips(keys, place_keys, is_own);
        } else if (!stated) {
            note_kind_under_other_key(extras);
        }
        if (place.kind.empty() && own) warn(own->remark(R"(has no "kind", and the node's name is none)"));
        if (place.kind.empty()) return;
        if (places_.size() == most_places)
            return faults_.push_back({.place = place_of(node), .cause = one_too_many(most_places)});
        put(place, node);
        read_keys(keys, place);
        kind_within_[index] = place.kind;
        places_.push_back(std::move(place));
        nodes_.push_back(&node);
    }

    static void read_keys(const JsonValue& keys, Place& place) {
        if (const auto id = keys.find("id"))
            id->is_number() ? void(place.id = id->dump()) : id->read(place.id);
        keys.optional("hours", place.hours);
        keys.optional("slots", place.slots);
        keys.optional("name", place.name);
        keys.optional("in", place.in);
        keys.optional("facing", place.facing);
        keys.optional("floorArea", place.floor_area);
    }

    /// Outside `townsfolk`, a `kind` that the content does not know is taken to be the game's own business.
    std::string kind_stated(const JsonValue& value, bool is_for_us) {
        if (!is_for_us && !value.is_text()) return {};
        const std::string given = value.text();
        const std::string plain = plain_name(given);
        if (const auto known = kinds_.find(plain); known != kinds_.end()) return known->second;
        if (const auto nearest = nearest_name(plain, words_);
            nearest && (is_for_us || plain.starts_with(nearest->front())))
            warn(value.remark("\"" + given + "\" is no kind of place" + did_you_mean(nearest)));
        return is_for_us ? given : "";
    }

    /// By the most words at the start of its name that are a kind.
    [[nodiscard]] std::string kind_named(const Node& node, const std::string& kind_within) const {
        const std::string plain = plain_name(node.name);
        for (std::string start = plain; !start.empty();
             start.resize(start.find('_') == std::string::npos ? 0 : start.rfind('_'))) {
            const auto known = kinds_.find(start);
            if (known == kinds_.end()) continue;
            const bool is_part =
                names_a_part(plain) || (node.triangle_count > 0 && known->second == kind_within);
            return is_part ? "" : known->second;
        }
        return {};
    }

    void note_slips(const JsonValue& object, std::span<const std::string_view> keys, bool has_no_others) {
        for (const auto& [key, value] : object.members()) {
            if (std::ranges::count(keys, key) > 0 || key == "townsfolk" || key.size() > 64) continue;
            // A slip seldom hits the first letter, and the game's own keys differ there.
            const auto nearest = key.size() > 3 ? nearest_name(key, keys) : std::nullopt;
            if (has_no_others || (nearest && lower_case(key).starts_with(nearest->front())))
                warn(value.remark(unknown_name("key", key, keys)));
        }
    }

    void note_kind_under_other_key(const JsonValue& extras) {
        constexpr std::array<std::string_view, 1> kind{"kind"};
        for (const auto& [key, value] : extras.members()) {
            if (key.size() < 8 && value.is_text() && nearest_name(key, kind) &&
                kinds_.contains(plain_name(value.json().get<std::string>())))
                warn(value.remark(unknown_name("key", key, kind)));
        }
    }

    void put(Place& place, const Node& node) const {
        Vec3 at = node.origin;
        if (node.triangle_count > 0) {
            const Bounds shape =
                bounds_of(std::span(model_.triangles).subspan(node.first_triangle, node.triangle_count));
            // With its transform applied to its vertices, a node is left at the model's origin.
            if (!shape.plan(0.5).contains(at.plan())) at = (shape.low + shape.high) * 0.5;
            at.z = shape.low.z;
        }
        place.at = {to_thousandths(at.x), to_thousandths(at.y)};
        place.height = static_cast<float>(to_thousandths(std::clamp(at.z, -1e9, 1e9)));
        // The front is +z in glTF. A node whose z is up, as from Blender or 3ds Max, has it at -y.
        const auto is_level = [](Vec3 axis) { return std::abs(axis.z) < 0.7 * axis.length(); };
        const Vec3 front = up_ == UpAxis::y && is_level(node.z_axis) ? node.z_axis : node.y_axis * -1;
        if (is_level(front))
            place.facing = to_thousandths(std::atan2(front.y, front.x) * 180 / std::numbers::pi);
    }

    /// Those that are stated come first, since scenes refer to them.
    void make_ids_unique() {
        std::set<std::string> taken;
        std::vector<std::size_t> to_name;
        for (std::size_t index = 0; index < places_.size(); ++index) {
            if (places_[index].id.empty() || !taken.insert(places_[index].id).second)
                to_name.push_back(index);
        }
        std::map<std::string, int> copies;
        for (const std::size_t index : to_name) {
            Place& place = places_[index];
            const Node& node = *nodes_[index];
            const std::string stated = place.id;
            const std::string stem = !stated.empty() ? stated : node.name.empty() ? place.kind : node.name;
            for (place.id = stem; !taken.insert(place.id).second;)
                place.id = stem + "-" + std::to_string(++copies[stem] + 1);
            if (!stated.empty())
                warn(
                    {.place = place_of(node),
                     .cause = "another node has the id \"" + stated + "\", so this is \"" + place.id + "\""});
        }
    }

    const Model& model_;
    UpAxis up_;
    std::vector<Error>& warnings_;
    std::map<std::string, std::string> kinds_;
    std::vector<std::string_view> words_;
    /// For each node, the kind of the nearest place among it and its ancestors.
    std::vector<std::string> kind_within_;
    std::vector<Place> places_;
    /// Of each place.
    std::vector<const Node*> nodes_;
    std::vector<Error> faults_;
};

}  // namespace

Result<std::vector<Place>> find_places(const Model& model, UpAxis up, const Content& content,
                                       std::vector<Error>& warnings) {
    if (model.nodes.empty()) return std::vector<Place>{};
    return PlaceFinder(model, up, content, warnings).find();
}

}  // namespace townsfolk::mesh
