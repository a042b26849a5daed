#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "targets.hpp"

// For libFuzzer. scripts/fuzz sets the two variables.

namespace {

const townsfolk::fuzz::Target* chosen = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, concurrency-mt-unsafe)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    using namespace townsfolk::fuzz;
    const char* const name = std::getenv("TOWNSFOLK_FUZZ_TARGET");
    const auto found =
        std::ranges::find(targets(), std::string_view(name == nullptr ? "" : name), &Target::name);
    require(found != targets().end(), "TOWNSFOLK_FUZZ_TARGET names a target");
    chosen = &*found;
    plays_one_in = chosen->name == "calls" ? 32 : 4;
    const char* const corpus = std::getenv("TOWNSFOLK_FUZZ_CORPUS");
    if (corpus == nullptr || !std::filesystem::is_empty(corpus)) return 0;
    for (int number = 0; const Bytes& seed : chosen->seeds()) {
        std::ofstream(std::filesystem::path(corpus) / ("seed" + std::to_string(++number)), std::ios::binary)
            << std::string(seed.begin(), seed.end());
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    chosen->run({bytes, count});
    return 0;
}
// NOLINTEND(readability-identifier-naming, concurrency-mt-unsafe)
