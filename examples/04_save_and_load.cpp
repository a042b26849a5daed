// A world is saved to a file, runs on, and is put back as it was. Then its level is patched.
#include <cstdio>
#include <townsfolk/save_file.hpp>
#include <townsfolk/world.hpp>

int main() {
    auto world = townsfolk::World::create({.level = townsfolk::generate_town(), .people = 300});
    if (!world) return 1;
    const auto file = std::filesystem::temp_directory_path() / "townsfolk-example.save";
    const std::uint64_t hash = world->hash();

    if (!townsfolk::write_save(file, world->save())) return 1;
    world->advance(0.2);
    const auto bytes = townsfolk::read_save(file);
    if (!bytes || !world->load(*bytes)) return 1;

    std::filesystem::remove(file);
    if (world->hash() != hash) return 1;

    townsfolk::Level level = townsfolk::generate_town();
    level.roads.erase(level.roads.begin() + 2);
    if (!world->replace_level(level)) return 1;
    for (const townsfolk::Error& warning : world->warnings()) std::puts(warning.message().c_str());
}
