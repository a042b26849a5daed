#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <townsfolk/townsfolk.h>

#include <cstdlib>

namespace {

int blocks_of_the_host = 0;

}  // namespace

// If GCC saw into them, it would take `malloc` and `delete` for a wrong pair.
[[gnu::noinline]] void* operator new(std::size_t bytes) {
    ++blocks_of_the_host;
    return std::malloc(bytes);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(bytes);
}
void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    operator delete(memory);
}

TEST(StaticCApi, TakesTheHostsOperatorNewAndRefusesAnAllocator) {
    EXPECT_EQ(tf_set_allocator([](void*, std::size_t bytes) { return std::malloc(bytes); },
                               [](void*, void* memory) { std::free(memory); }, nullptr),
              TF_STATUS_REFUSED);
    EXPECT_THAT(tf_last_error(), testing::HasSubstr("operator new"));
    tf_world_definition town;
    tf_world_definition_default(&town, sizeof town);
    tf_world* world = nullptr;
    const int before = blocks_of_the_host;
    ASSERT_EQ(tf_world_create(&town, &world), TF_STATUS_OK);
    EXPECT_GT(blocks_of_the_host, before + 1000);
    tf_world_destroy(world);
}
