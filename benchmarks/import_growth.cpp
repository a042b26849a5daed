#include <fmt/format.h>
#include <malloc.h>
#include <unistd.h>

#include <fstream>
#include <osmium/io/any_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/pbf_output.hpp>
#include <osmium/io/xml_input.hpp>

#include "cases.hpp"
#include "import.hpp"
#include "townsfolk/osm.hpp"

namespace townsfolk {
namespace {

void shift_copy(osmium::memory::Buffer& copy, osmium::object_id_type ids, int east, int north) {
    for (osmium::OSMObject& object : copy.select<osmium::OSMObject>()) object.set_id(object.id() + ids);
    for (osmium::Node& node : copy.select<osmium::Node>())
        node.set_location({node.location().x() + east, node.location().y() + north});
    for (osmium::Way& way : copy.select<osmium::Way>()) {
        for (osmium::NodeRef& node : way.nodes()) node.set_ref(node.ref() + ids);
    }
    for (osmium::Relation& relation : copy.select<osmium::Relation>()) {
        for (osmium::RelationMember& member : relation.members()) member.set_ref(member.ref() + ids);
    }
}

/// Side by side, four in a row and 0.1 degrees apart.
void write_copies(const std::string& map, int copies, const std::string& file) {
    osmium::io::Writer writer(file, osmium::io::overwrite::allow);
    for (const auto kind :
         {osmium::osm_entity_bits::node, osmium::osm_entity_bits::way, osmium::osm_entity_bits::relation}) {
        for (int copy = 0; copy < copies; ++copy) {
            osmium::io::Reader reader(std::filesystem::absolute(map).string(), kind);
            while (osmium::memory::Buffer buffer = reader.read()) {
                shift_copy(buffer, copy * 100'000'000'000, copy % 4 * 1'000'000, copy / 4 * 1'000'000);
                writer(std::move(buffer));
            }
        }
    }
    writer.close();
}

double megabytes_in_status(std::string_view key) {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(key)) return std::stod(line.substr(key.size())) / 1000;
    }
    return 0;
}

struct Spent {
    double seconds = 1e9;
    double megabytes = 0;
};

/// Importing and making a world: the best time of three, and how far the resident memory rose.
Spent spent_on(const std::string& map, int copies) {
    const std::string file =
        std::filesystem::temp_directory_path() / fmt::format("townsfolk-{}.osm.pbf", getpid());
    write_copies(map, copies, file);
    Spent spent;
    for (int round = 0; round < 3; ++round) {
        malloc_trim(0);
        std::ofstream("/proc/self/clear_refs") << "5";
        const double before = megabytes_in_status("VmRSS:");
        spent.seconds = std::min(spent.seconds, seconds_taken([&] {
                                     value_of(World::create({.level = value_of(import_osm(file)).level}));
                                 }));
        spent.megabytes = std::max(spent.megabytes, megabytes_in_status("VmHWM:") - before);
    }
    std::filesystem::remove(file);
    return spent;
}

}  // namespace

void compare_import_growth(const std::string& map) {
    const Spent one = spent_on(map, 1);
    const Spent ten = spent_on(map, 10);
    fmt::print(
        "  from file to world takes {:.2f} s and {:.0f} MB; ten copies take {:.1f} and {:.1f} times that\n",
        one.seconds, one.megabytes, ten.seconds / one.seconds, ten.megabytes / one.megabytes);
}

}  // namespace townsfolk
