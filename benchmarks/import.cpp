#include "import.hpp"

#include <fmt/format.h>

#include <osmium/io/any_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>

#include "cases.hpp"
#include "townsfolk/osm.hpp"

namespace townsfolk {
void compare_import(const std::string& map) {
    const Result<ImportedMap> imported = import_osm(map);
    if (!imported) throw std::runtime_error(imported.error().message());
    const auto read_only = [&] {
        osmium::io::Reader reader(std::filesystem::absolute(map).string());
        while (reader.read()) {
        }
        reader.close();
    };
    // The best of each, taken in turns so that all meet the same noise.
    double read = 1e9;
    double import = 1e9;
    double create = 1e9;
    for (int round = 0; round < 7; ++round) {
        read = std::min(read, seconds_taken(read_only));
        import = std::min(import, seconds_taken([&] { static_cast<void>(import_osm(map)); }));
        create = std::min(
            create, seconds_taken([&] { static_cast<void>(World::create({.level = imported->level})); }));
    }
    fmt::print("{}\n  libosmium reads it in {:.1f} ms\n", map, 1000 * read);
    fmt::print("  importing takes {:.0f} ms, {:.1f} times that (target for Helsinki: at most 25)\n",
               1000 * import, import / read);
    fmt::print("  making a world of the level takes {:.0f} ms more\n", 1000 * create);
}

}  // namespace townsfolk
