#include <atomic>
#include <cstdlib>

#include "support.hpp"

namespace {

std::atomic<std::size_t> allocations = 0;

}  // namespace

// The sanitizers bring their own.
#ifndef __SANITIZE_ADDRESS__
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    void* const memory = std::malloc(size);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
#endif

namespace townsfolk::test {
namespace {

TEST(Memory, AWarmTickDoesNotAllocate) {
    const std::size_t at_first = allocations;
    World world = world_of({.level = generate_town({3, 3}), .people = 600});
    if (allocations == at_first) GTEST_SKIP() << "skipped: allocations are not counted in this build";
    while (world.time() < 30) world.step();
    const std::size_t when_warm = allocations;
    while (world.time() < 150) world.step();
    EXPECT_EQ(allocations, when_warm);
}

TEST(Memory, AWarmSocialUpdateDoesNotAllocate) {
    Social social = *Social::create();
    std::vector<SocialPerson> people;
    for (EntityId id = 1; id <= 1000; ++id) {
        people.push_back({.id = id,
                          .state = social.label(id % 3 == 0 ? "camp" : "idle"),
                          .terrain = social.label(std::to_string(id / 20))});
    }
    for (int update = 0; update < 600; ++update) social.update(100, people);
    const std::size_t when_warm = allocations;
    for (int update = 0; update < 3000; ++update) social.update(100, people);
    EXPECT_EQ(allocations, when_warm);
}

}  // namespace
}  // namespace townsfolk::test
