#include <fstream>
#include <osmium/handler.hpp>
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/detail/pbf_decoder.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/visitor.hpp>

#include "elements.hpp"
#include "map_format.hpp"

namespace townsfolk {
namespace {

Tags tags_of(const osmium::OSMObject& object) {
    Tags tags;
    for (const osmium::Tag& tag : object.tags()) tags.add(tag.key(), tag.value());
    return tags;
}

class PbfCollector : public osmium::handler::Handler {
public:
    Elements elements;

    void osm_object(const osmium::OSMObject& object) { last_ = {object.type(), object.id()}; }

    void node(const osmium::Node& node) {
        if (node.visible())
            elements.add_node(node.id(), {node.location().lat(), node.location().lon()}, tags_of(node));
    }

    void way(const osmium::Way& way) {
        if (!way.visible()) return;
        std::vector<OsmId> nodes;
        for (const osmium::NodeRef& node : way.nodes()) {
            nodes.push_back(node.ref());
            if (node.location().valid()) elements.add_node(node.ref(), {node.lat(), node.lon()});
        }
        elements.add_way(way.id(), {std::move(nodes), tags_of(way)});
    }

    void relation(const osmium::Relation& relation) {
        if (!relation.visible()) return;
        std::vector<Elements::Member> ways;
        for (const osmium::RelationMember& member : relation.members()) {
            if (member.type() == osmium::item_type::way)
                ways.push_back({member.ref(), std::string_view(member.role()) == "inner"});
        }
        elements.add_relation(relation.id(), {std::move(ways), tags_of(relation)});
    }

    [[nodiscard]] std::string place() const {
        const auto [type, id] = last_;
        if (type == osmium::item_type::undefined) return "before the first element";
        return std::string("at or after ") + osmium::item_type_to_name(type) + " " + std::to_string(id);
    }

private:
    std::pair<osmium::item_type, OsmId> last_{osmium::item_type::undefined, 0};
};

/// libosmium's own reader starts threads, which a web page does not have.
void read_pbf(const std::filesystem::path& file, PbfCollector& collector) {
    namespace pbf = osmium::io::detail;
    std::ifstream stream(file, std::ios::binary);
    const auto take = [&](std::size_t size, std::size_t most) {
        if (size > most) throw osmium::pbf_error("a block is too long");
        std::string bytes(size, '\0');
        if (!stream.read(bytes.data(), static_cast<std::streamsize>(size)))
            throw osmium::pbf_error("unexpected EOF");
        return bytes;
    };
    for (bool is_first = true; stream.peek() != EOF; is_first = false) {
        std::size_t size = 0;
        for (const char byte : take(4, 4)) size = size << 8U | static_cast<unsigned char>(byte);
        const std::string header = take(size, pbf::max_blob_header_size);
        std::string type;
        size = 0;
        for (protozero::pbf_reader fields(header); fields.next();) {
            using protozero::pbf_wire_type;
            if (fields.tag() == 1 && fields.wire_type() == pbf_wire_type::length_delimited) {
                type = fields.get_string();
            } else if (fields.tag() == 3 && fields.wire_type() == pbf_wire_type::varint) {
                size = fields.get_uint32();
            } else {
                fields.skip();
            }
        }
        if (type != (is_first ? "OSMHeader" : "OSMData"))
            throw osmium::pbf_error("a block is of no known type");
        std::string blob = take(size, pbf::max_uncompressed_blob_size);
        if (is_first) {
            pbf::decode_header(blob);
            continue;
        }
        osmium::memory::Buffer buffer = pbf::PBFDataBlobDecoder(std::move(blob), osmium::osm_entity_bits::nwr,
                                                                osmium::io::read_meta::yes)();
        while (buffer.has_nested_buffers()) osmium::apply(*buffer.get_last_nested(), collector);
        osmium::apply(buffer, collector);
    }
}

std::string unpacked(const std::filesystem::path& file, MapFormat format) {
    using osmium::io::file_compression;
    const file_compression compression = format == MapFormat::gzip    ? file_compression::gzip
                                         : format == MapFormat::bzip2 ? file_compression::bzip2
                                                                      : file_compression::none;
    const auto source = osmium::io::CompressionFactory::instance().create_decompressor(
        compression, osmium::io::detail::open_for_reading(file.string()));
    Allowance bytes(500'000'000, "500 MB of XML");
    std::string text;
    for (std::string block = source->read(); !block.empty(); block = source->read()) {
        if (text.empty() && map_format_of(block.substr(0, format_probe_size)) == MapFormat::pbf)
            throw MapFault("is a PBF file that has been packed again; unpack it first");
        bytes.spend(block.size());
        text += block;
    }
    source->close();
    return text;
}

}  // namespace

Elements read_elements(const std::filesystem::path& file) {
    const Result<std::string> start = read_start(file, format_probe_size);
    if (!start) throw MapFault(start.error().cause);
    const auto format = map_format_of(*start);
    if (!format) throw MapFault("is not an OpenStreetMap file (PBF or XML)");

    PbfCollector collector;
    try {
        // Given a relative name, libosmium would take `-` for standard input and `http:` for a download.
        const std::filesystem::path absolute = std::filesystem::absolute(file);
        if (format != MapFormat::pbf) {
            const std::string xml = to_utf8(unpacked(absolute, *format));
            return elements_in_xml(xml);
        }
        read_pbf(file, collector);
    } catch (const MapFault&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        throw MapFault(std::string("the map is damaged or cut off (") + error.what() + ")",
                       format == MapFormat::pbf ? collector.place() : "");
    }
    return std::move(collector.elements);
}

}  // namespace townsfolk
