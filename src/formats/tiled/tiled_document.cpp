#include "tiled_document.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <pugixml.hpp>

#include "files.hpp"
#include "parse_number.hpp"
#include "text.hpp"

namespace townsfolk::tiled {
namespace {

using namespace std::string_view_literals;

/// Each takes far more memory than the few bytes that can stand for it.
constexpr std::ptrdiff_t most_parts = 2'000'000;
/// The reader refuses far less nesting; this only keeps the stack safe.
constexpr int deepest_conversion = 100;

Error too_many_parts() {
    return {.cause =
                "has more than 2 million elements and points; if its tile layer format is XML, choose CSV"};
}

/// Text that is no number stays text, for the reader to complain of in its place.
Json number_of(std::string_view text) {
    text = trimmed(text);
    const double number = parse_number<double>(text).value_or(INFINITY);
    if (!std::isfinite(number)) return text;
    return number >= 0 && number < 1e15 && number == std::floor(number)
               ? Json(static_cast<std::uint64_t>(number))
               : Json(number);
}

Json points_of(std::string_view text) {
    Json points = Json::array();
    for (text = trimmed(text); !text.empty();) {
        const std::string_view pair = text.substr(0, text.find_first_of(" \t\r\n"));
        const std::size_t comma = std::min(pair.find(','), pair.size());
        points.push_back({{"x", number_of(pair.substr(0, comma))},
                          {"y", number_of(pair.substr(std::min(comma + 1, pair.size())))}});
        text = trimmed(text.substr(pair.size()));
    }
    return points;
}

/// A class has its members for a value, and a truth or a number that is left out is false or 0.
Json value_of(pugi::xml_node property, int depth) {
    const std::string_view type = property.attribute("type").value();
    if (type == "class") {
        Json members = Json::object();
        for (const pugi::xml_node member : property.child("properties").children("property")) {
            if (depth < deepest_conversion)
                members[member.attribute("name").value()] = value_of(member, depth + 1);
        }
        return members;
    }
    if (type == "list") {
        Json items = Json::array();
        for (const pugi::xml_node item : property.children("item")) {
            if (depth < deepest_conversion) items.push_back(value_of(item, depth + 1));
        }
        return items;
    }
    const std::string_view text = property.attribute("value").as_string(property.child_value());
    if (!text.empty()) return text;
    return type == "bool" ? "false" : type == "int" || type == "float" ? "0" : "";
}

Json attributes_of(pugi::xml_node node) {
    constexpr std::array numbers{"x"sv,         "y"sv,          "width"sv,         "height"sv,
                                 "tilewidth"sv, "tileheight"sv, "offsetx"sv,       "offsety"sv,
                                 "rotation"sv,  "id"sv,         "gid"sv,           "firstgid"sv,
                                 "margin"sv,    "spacing"sv,    "opacity"sv,       "visible"sv,
                                 "parallaxx"sv, "parallaxy"sv,  "hexsidelength"sv, "skewx"sv,
                                 "skewy"sv};
    Json object = Json::object();
    for (const pugi::xml_attribute attribute : node.attributes()) {
        const bool is_number = std::ranges::find(numbers, attribute.name()) != numbers.end();
        object[attribute.name()] = is_number ? number_of(attribute.value()) : Json(attribute.value());
    }
    for (const pugi::xml_node property : node.child("properties").children("property")) {
        if (!object["properties"].is_array()) object["properties"] = Json::array();
        object["properties"].push_back(
            {{"name", property.attribute("name").value()}, {"value", value_of(property, 0)}});
    }
    return object;
}

Json list_of(pugi::xml_node parent, const char* name, Json (*convert)(pugi::xml_node)) {
    Json list = Json::array();
    for (const pugi::xml_node child : parent.children(name)) list.push_back(convert(child));
    return list;
}

Json object_of(pugi::xml_node node) {
    Json object = attributes_of(node);
    for (const char* shape : {"ellipse", "capsule", "point", "text"}) {
        if (!node.child(shape).empty()) object[shape] = true;
    }
    for (const char* shape : {"polygon", "polyline"}) {
        if (!node.child(shape).empty())
            object[shape] = points_of(node.child(shape).attribute("points").value());
    }
    return object;
}

Json tile_of(pugi::xml_node node) {
    Json tile = attributes_of(node);
    Json image = attributes_of(node.child("image"));
    tile["image"] = image["source"];
    tile["imagewidth"] = image["width"];
    tile["imageheight"] = image["height"];
    tile["objectgroup"] = {{"objects", list_of(node.child("objectgroup"), "object", object_of)}};
    return tile;
}

Json tileset_of(pugi::xml_node node) {
    Json tileset = attributes_of(node);
    for (const char* part : {"tileoffset", "grid"}) tileset[part] = attributes_of(node.child(part));
    Json image = attributes_of(node.child("image"));
    tileset["image"] = image["source"];
    tileset["imagewidth"] = image["width"];
    tileset["tiles"] = list_of(node, "tile", tile_of);
    return tileset;
}

/// Text in the layer's encoding, or with none a list.
Json data_of(pugi::xml_node node, bool is_encoded) {
    if (is_encoded) return node.child_value();
    return list_of(node, "tile",
                   [](pugi::xml_node tile) { return number_of(tile.attribute("gid").as_string("0")); });
}

Json layers_of(pugi::xml_node parent, int depth) {
    Json layers = Json::array();
    for (const pugi::xml_node node : parent.children()) {
        const std::string_view kind = node.name();
        if (kind != "layer" && kind != "objectgroup" && kind != "imagelayer" && kind != "group") continue;
        Json layer = attributes_of(node);
        layer["type"] = kind == "layer" ? "tilelayer" : kind;
        layer["image"] = node.child("image").attribute("source").value();
        layer["objects"] = list_of(node, "object", object_of);
        if (depth < deepest_conversion) layer["layers"] = layers_of(node, depth + 1);
        const pugi::xml_node data = node.child("data");
        layer.update(attributes_of(data));
        const bool is_encoded = layer.contains("encoding");
        layer["data"] = data_of(data, is_encoded);
        layer["chunks"] = Json::array();
        for (const pugi::xml_node chunk : data.children("chunk")) {
            layer["chunks"].push_back(attributes_of(chunk));
            layer["chunks"].back()["data"] = data_of(chunk, is_encoded);
        }
        layers.push_back(std::move(layer));
    }
    return layers;
}

Result<Json> parse_xml(const std::string& text) {
    pugi::xml_document xml;
    const pugi::xml_parse_result parsed =
        xml.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        const auto line =
            1 + std::ranges::count(std::string_view(text).substr(0, static_cast<std::size_t>(parsed.offset)),
                                   '\n');
        return Error{.place = "line " + std::to_string(line),
                     .cause = "is not well-formed XML: " + lower_case(parsed.description())};
    }
    std::ptrdiff_t points = 0;
    const auto has_too_many = [&](pugi::xml_node node) {
        points += std::ranges::count_if(std::string_view(node.attribute("points").value()),
                                        [](char letter) { return letter <= ' '; });
        return points > most_parts;
    };
    if (!xml.find_node(has_too_many).empty()) return too_many_parts();
    const pugi::xml_node root = xml.document_element();
    const std::string_view kind = root.name();
    Json document = kind == "tileset" ? tileset_of(root) : attributes_of(root);
    document["type"] = kind;
    if (kind == "template") {
        document["object"] = object_of(root.child("object"));
        if (!root.child("tileset").empty()) document["tileset"] = attributes_of(root.child("tileset"));
    } else if (kind == "map") {
        document["infinite"] = root.attribute("infinite").as_bool();
        document["tilesets"] = list_of(root, "tileset", tileset_of);
        document["layers"] = layers_of(root, 0);
    }
    return document;
}

}  // namespace

Result<Json> read_document(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_bytes(file);
    if (!bytes) return bytes.error();
    const std::string text = to_utf8(*bytes);
    const auto opens_part = [](char letter) { return letter == '<' || letter == '{' || letter == '['; };
    if (std::ranges::count_if(text, opens_part) > most_parts) return in_file(too_many_parts(), file);
    Result<Json> document = trimmed(text).starts_with('<') ? parse_xml(text) : parse_json(text);
    if (!document) return in_file(document.error(), file);
    if (!document->is_object()) return in_file({.cause = "is not a file of Tiled's"}, file);
    return document;
}

bool is_tiled_xml(std::string_view start) {
    const std::string text = to_utf8(start);
    if (!trimmed(text).starts_with('<')) return false;
    for (std::size_t at = text.find('<'); at != std::string::npos; at = text.find('<', at + 1)) {
        const std::string_view rest = std::string_view(text).substr(at + 1);
        if (rest.starts_with("!--")) at = std::min(text.find("-->", at), text.size());
        if (rest.starts_with('?') || rest.starts_with('!')) continue;
        const std::string_view name = rest.substr(0, rest.find_first_of(" \t\r\n/>"));
        return name == "map" || name == "tileset" || name == "template";
    }
    return false;
}

bool is_world(const Json& document) {
    return document.is_object() && document.value("type", Json("world")) == "world" &&
           (document.contains("maps") || document.contains("patterns") || document.contains("type"));
}

bool is_ldtk(const Json& document) {
    return document.contains("jsonVersion") || document.contains("layerInstances");
}

bool is_tiled_json(const Json& document) {
    return document.is_object() &&
           (is_world(document) || is_ldtk(document) || document.contains("tilewidth") ||
            document.contains("tilesets") || document.contains("tiledversion") ||
            (document.contains("type") && document["type"] == "template"));
}

}  // namespace townsfolk::tiled
