#include <expat.h>

#include <cmath>
#include <limits>
#include <memory>

#include "elements.hpp"
#include "parse_number.hpp"
#include "text.hpp"

// libosmium reads XML too, but overlooks what an editor has deleted and refuses much of what Overpass writes.

namespace townsfolk {
namespace {

class Attributes {
public:
    explicit Attributes(const XML_Char** pairs) : pairs_(pairs) {}

    /// Empty if it is absent.
    std::string_view operator[](std::string_view key) const {
        for (const XML_Char** pair = pairs_; pair[0] != nullptr; pair += 2) {
            if (key == pair[0]) return pair[1];
        }
        return {};
    }

    [[nodiscard]] OsmId id(std::string_view key) const {
        const std::optional<OsmId> id = number<OsmId>(key);
        if (!id) throw wrong(key, "a whole number");
        return *id;
    }

    [[nodiscard]] Origin location() const { return {degrees("lat", 90), degrees("lon", 180)}; }

private:
    template <class Number>
    [[nodiscard]] std::optional<Number> number(std::string_view key) const {
        return parse_number<Number>(trimmed((*this)[key]));
    }

    /// To seven decimals, as PBF has them.
    [[nodiscard]] double degrees(std::string_view key, double most) const {
        const std::optional<double> value = number<double>(key);
        if (!value || !(std::abs(*value) <= most))
            throw wrong(key,
                        "degrees from " + to_text(-most) + " to " + to_text(most) + ", with a decimal point");
        return std::round(*value * 1e7) / 1e7;
    }

    [[nodiscard]] MapFault wrong(std::string_view key, const std::string& wanted) const {
        return MapFault(std::string(key) + " is \"" + std::string((*this)[key].substr(0, 40)) +
                        "\"; it must be " + wanted);
    }

    const XML_Char** pairs_;
};

class XmlReader {
public:
    Elements read(std::string_view xml) {
        XML_Parser parser = parser_.get();
        if (parser == nullptr) throw std::bad_alloc();
        XML_SetUserData(parser, this);
        XML_SetStartElementHandler(parser, [](void* self, const XML_Char* name, const XML_Char** pairs) {
            guarded(self, [&](XmlReader& reader) { reader.open(name, Attributes(pairs)); });
        });
        XML_SetEndElementHandler(parser, [](void* self, const XML_Char* name) {
            guarded(self, [&](XmlReader& reader) { reader.close(name); });
        });
        XML_SetCharacterDataHandler(parser, [](void* self, const XML_Char* text, int size) {
            guarded(self, [&](XmlReader& reader) { reader.hear({text, static_cast<std::size_t>(size)}); });
        });
        XML_SetEntityDeclHandler(parser, [](void* self, auto...) {
            guarded(self, [](XmlReader&) { throw MapFault("it declares an XML entity, which no map does"); });
        });

        // Expat takes no space before the declaration.
        const std::size_t first = std::min(xml.find_first_not_of(" \t\r\n"), xml.size());
        lines_skipped_ = static_cast<std::size_t>(std::ranges::count(xml.substr(0, first), '\n'));
        xml.remove_prefix(first);
        constexpr std::size_t block = 1 << 24;
        for (bool is_last = false; !is_last; xml.remove_prefix(std::min(block, xml.size()))) {
            is_last = xml.size() <= block;
            if (XML_Parse(parser, xml.data(), static_cast<int>(std::min(block, xml.size())),
                          is_last ? 1 : 0) != XML_STATUS_OK)
                fail();
        }
        return std::move(elements_);
    }

private:
    /// No exception may pass through Expat, which is C.
    static void guarded(void* self, const auto& step) {
        XmlReader& reader = *static_cast<XmlReader*>(self);
        if (reader.thrown_) return;
        try {
            step(reader);
            return;
        } catch (const MapFault& fault) {
            reader.thrown_ = std::make_exception_ptr(MapFault(fault.what(), reader.place()));
        } catch (...) {
            reader.thrown_ = std::current_exception();
        }
        XML_StopParser(reader.parser_.get(), XML_FALSE);
    }

    [[nodiscard]] std::string place() const {
        return "line " + std::to_string(lines_skipped_ + XML_GetCurrentLineNumber(parser_.get())) +
               ", column " + std::to_string(XML_GetCurrentColumnNumber(parser_.get()) + 1);
    }

    [[noreturn]] void fail() const {
        if (thrown_) std::rethrow_exception(thrown_);
        const XML_Error code = XML_GetErrorCode(parser_.get());
        if (code == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
        const bool is_cut_off = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        throw MapFault(is_cut_off ? "the XML ends too soon; the file may be cut off"
                                  : std::string("not valid XML: ") + XML_ErrorString(code),
                       place());
    }

    void open(std::string_view name, Attributes attributes) {
        constexpr int deepest = 16;
        if (++depth_ > deepest) throw MapFault("elements are nested more than 16 deep");
        if (depth_ == 1 && name == "osmChange")
            throw MapFault("is a list of changes and not a map; apply it to one first");
        if (depth_ == 1 && name != "osm")
            throw MapFault("is not an OpenStreetMap file: it starts with <" +
                           std::string(name.substr(0, 40)) + ">");
        if (depth_ == 2) open_element(name, attributes);
        if (depth_ < 3 || !is_wanted_) return;
        if (name == "tag") {
            tags_.add(attributes["k"], attributes["v"]);
        } else if (name == "member") {
            is_in_member_ = attributes["type"] == "way";
            if (is_in_member_) members_.push_back({attributes.id("ref"), attributes["role"] == "inner"});
        } else if (name == "nd") {
            (is_in_member_ ? members_.back().nodes : nodes_).push_back(node_of(attributes));
        }
    }

    void open_element(std::string_view name, Attributes attributes) {
        tags_ = {};
        nodes_.clear();
        members_.clear();
        remark_.clear();
        is_in_member_ = false;
        is_wanted_ = (name == "node" || name == "way" || name == "relation") &&
                     attributes["action"] != "delete" && attributes["visible"] != "false";
        if (is_wanted_) id_ = attributes.id("id");
        if (is_wanted_ && name == "node") location_ = attributes.location();
    }

    /// Overpass can give a point with no id, and leaves one that is outside the box empty.
    OsmId node_of(Attributes attributes) {
        constexpr OsmId nowhere = std::numeric_limits<OsmId>::min();
        const bool has_id = !attributes["ref"].empty();
        if (attributes["lat"].empty()) return has_id ? attributes.id("ref") : nowhere;
        const Origin at = attributes.location();
        const OsmId id =
            has_id ? attributes.id("ref")
                   : unnamed_.try_emplace({at.lat, at.lon}, nowhere + 1 + std::ssize(unnamed_)).first->second;
        elements_.add_node(id, at);
        return id;
    }

    void hear(std::string_view text) {
        constexpr std::size_t longest = 200;
        if (depth_ == 2 && !is_wanted_) remark_ += text.substr(0, longest - remark_.size());
    }

    void close(std::string_view name) {
        if (depth_-- != 2) return;
        // A server that gives up halfway still sends well-formed XML.
        if (name == "error" || (name == "remark" && trimmed(remark_).starts_with("runtime error")))
            throw MapFault("the download is incomplete; the server says \"" + std::string(trimmed(remark_)) +
                           "\"");
        if (!is_wanted_) return;
        if (name == "node") {
            elements_.add_node(id_, location_, std::move(tags_));
        } else if (name == "way") {
            elements_.add_way(id_, {std::move(nodes_), std::move(tags_)});
        } else {
            elements_.add_relation(id_, {std::move(members_), std::move(tags_)});
        }
    }

    /// The encoding overrides the declaration's, which editors leave as it was when they change the text's.
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate("UTF-8"),
                                                                         &XML_ParserFree};
    std::exception_ptr thrown_;
    std::size_t lines_skipped_ = 0;
    int depth_ = 0;
    Elements elements_;
    std::map<std::pair<double, double>, OsmId> unnamed_;

    // Of the element that is open.
    bool is_wanted_ = false;
    bool is_in_member_ = false;
    OsmId id_ = 0;
    Origin location_;
    Tags tags_;
    std::vector<OsmId> nodes_;
    std::vector<Elements::Member> members_;
    std::string remark_;
};

}  // namespace

Elements elements_in_xml(std::string_view utf8) {
    return XmlReader().read(utf8);
}

}  // namespace townsfolk
