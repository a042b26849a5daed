#include "import.hpp"

#include <fmt/format.h>

#include <osmium/io/any_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>

#include "cases.hpp"
#include "townsfolk/osm.hpp"

namespace townsfolk {
namespace {

template <class Work>
double best_of_five(Work&& work) {
    double best = seconds_taken(work);
    for (int run = 1; run < 5; ++run) best = std::min(best, seconds_taken(work));
    return best;
}

}  // namespace

void compare_import(const std::string& map) {
    const Result<ImportedMap> imported = import_osm(map);
    if (!imported) throw std::runtime_error(imported.error().message());
    const double read = best_of_five([&] {
        osmium::io::Reader reader(std::filesystem::absolute(map).string());
        while (reader.read()) {
        }
        reader.close();
    });
    const double import = best_of_five([&] { static_cast<void>(import_osm(map)); });
    const double create = best_of_five([&] { static_cast<void>(World::create({.level = imported->level})); });
    fmt::print("{}\n  libosmium reads it in {:.1f} ms\n", map, 1000 * read);
    fmt::print("  importing takes {:.0f} ms, {:.1f} times that (target: at most 25)\n", 1000 * import,
               import / read);
    fmt::print("  making a world of the level takes {:.0f} ms more\n", 1000 * create);
}

}  // namespace townsfolk
