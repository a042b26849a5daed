// Runs the busy evening and saves it halfway to its first argument. Given a second, it then goes on from that
// save instead. What it prints and what it writes must be the same on every platform.

#include <cinttypes>
#include <cstdio>

#include "busy_evening.hpp"
#include "hillside.hpp"
#include "townsfolk/save_file.hpp"

namespace {

int fail(const townsfolk::Error& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.message().c_str()));
    return 1;
}

}  // namespace

int main(int argc, char** argv) {
    using namespace townsfolk;
    if (argc < 2) return fail({.cause = "usage: townsfolk_same_world SAVE_TO [GO_ON_FROM]"});
    Result<World> world = test::start_busy_evening();
    if (!world) return fail(world.error());
    const test::Activity seen = test::play_busy_evening(*world, 45);
    if (seen.walks == 0 || seen.slots == 0 || seen.lines == 0 || seen.standing == 0 || seen.damage == 0)
        return fail({.cause = "one of the five systems did nothing"});
    if (const Status written = write_save(argv[1], world->save()); !written) return fail(written.error());
    std::printf("%016" PRIx64 " ", world->hash());
    if (argc > 2) {
        const auto bytes = read_save(argv[2]);
        if (!bytes) return fail(bytes.error());
        world = test::start_busy_evening({.seed = 99});
        if (const Status loaded = world->load(*bytes); !loaded) return fail(loaded.error());
    }
    test::play_busy_evening(*world, 45);
    const Result<std::uint64_t> hillside = test::play_hillside();
    if (!hillside) return fail(hillside.error());
    std::printf("%016" PRIx64 " %016" PRIx64, world->hash(), *hillside);
}
