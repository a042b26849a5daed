#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "argument_checks.hpp"

// Only for a library that has its own copy of the C++ runtime and exports none of it, so that these replace
// `new` for it alone. A shared runtime would hand `delete` blocks that have no `Giver`.

namespace {

struct Allocator {
    tf_allocate allocate = nullptr;
    tf_release release = nullptr;
    void* user = nullptr;
};

Allocator allocator;

/// Before each block, since the allocator may have changed by the time that it is freed.
struct alignas(16) Giver {
    tf_release release;
    void* user;
};

}  // namespace

void* operator new(std::size_t bytes) {
    const std::size_t whole = bytes + sizeof(Giver);
    void* const block =
        allocator.allocate == nullptr ? std::malloc(whole) : allocator.allocate(allocator.user, whole);
    if (block == nullptr) {
        static_cast<void>(std::fputs("Townsfolk is out of memory\n", stderr));
        std::abort();
    }
    return new (block) Giver{allocator.release, allocator.user} + 1;
}

void operator delete(void* memory) noexcept {
    if (memory == nullptr) return;
    Giver* const giver = static_cast<Giver*>(memory) - 1;
    giver->release == nullptr ? std::free(giver) : giver->release(giver->user, giver);
}

void* operator new(std::size_t bytes, std::align_val_t alignment) {
    const auto step = static_cast<std::size_t>(alignment);
    auto* const block = static_cast<char*>(operator new(bytes + step));
    // At least 8 bytes are passed over, and they say where the block begins.
    char* const memory = block + (step - reinterpret_cast<std::uintptr_t>(block) % step);
    reinterpret_cast<char**>(memory)[-1] = block;
    return memory;
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    if (memory != nullptr) operator delete(static_cast<char**>(memory)[-1]);
}

// The sanitizers would supply any that were left out.
void* operator new[](std::size_t bytes) {
    return operator new(bytes);
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(bytes);
}
void operator delete(void* memory, std::size_t /*bytes*/, std::align_val_t alignment) noexcept {
    operator delete(memory, alignment);
}
void operator delete[](void* memory) noexcept {
    operator delete(memory);
}
void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    operator delete(memory);
}
void operator delete[](void* memory, std::size_t /*bytes*/) noexcept {
    operator delete(memory);
}

tf_status tf_set_allocator(tf_allocate allocate, tf_release release, void* user) {
    if ((allocate == nullptr) != (release == nullptr))
        return townsfolk::c::fail(TF_STATUS_NULL_POINTER, "an allocator takes both functions, or neither");
    allocator = {allocate, release, user};
    return TF_STATUS_OK;
}
