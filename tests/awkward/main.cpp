// townsfolk_awkward FIRST COUNT FOLDER: judges the scenes of so many seeds, and leaves those that fail in the
// folder.
#include <fmt/format.h>

#include <atomic>
#include <fstream>
#include <iostream>
#include <thread>

#include "generator.hpp"
#include "referee.hpp"

namespace townsfolk::test {
namespace {

bool passes(std::uint64_t seed, const std::filesystem::path& folder) {
    const AwkwardScene awkward = generate_awkward_scene(seed);
    const std::filesystem::path file = folder / fmt::format("{}.json", seed);
    std::ofstream(file) << awkward.json << '\n';
    LoadedScene loaded = SceneSource{.files = {file}}.load();
    loaded.scene.world.detail = awkward.detail;
    const std::vector<std::string> faults = loaded.faults.empty()
                                                ? faults_in(loaded.scene, awkward_seconds)
                                                : std::vector{loaded.faults.front().message()};
    for (const std::string& fault : faults)
        fmt::print("{}, with detail {}: {}\n", file.string(), awkward.detail, fault);
    if (faults.empty()) std::filesystem::remove(file);
    return faults.empty();
}

}  // namespace
}  // namespace townsfolk::test

int main(int argc, char** argv) {
    try {
        if (argc != 4) throw std::runtime_error("usage: townsfolk_awkward FIRST COUNT FOLDER");
        const std::uint64_t first = std::stoull(argv[1]);
        const std::uint64_t count = std::stoull(argv[2]);
        std::filesystem::create_directories(argv[3]);
        std::atomic<std::uint64_t> next = first;
        std::atomic<int> failed = 0;
        std::vector<std::thread> threads(std::max(1U, std::thread::hardware_concurrency()));
        for (std::thread& thread : threads) {
            thread = std::thread([&] {
                for (std::uint64_t seed = next++; seed < first + count; seed = next++)
                    failed += townsfolk::test::passes(seed, argv[3]) ? 0 : 1;
            });
        }
        for (std::thread& thread : threads) thread.join();
        fmt::print("{} of {} awkward scenes failed\n", failed.load(), count);
        return failed == 0 ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
