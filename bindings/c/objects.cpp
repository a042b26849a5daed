#include "objects.hpp"

#include <mutex>
#include <thread>

namespace townsfolk::c {
namespace {

struct Table {
    std::mutex mutex;
    std::map<const void*, std::unique_ptr<Object>> objects;
    std::map<std::thread::id, Reply> replies;
    std::uintptr_t last = 0;
};

/// It is never destroyed: at exit the host's allocator may be gone, and its finalisers may still call.
Table& table() {
    static auto* const only = new Table;
    return *only;
}

}  // namespace

void* enter(std::unique_ptr<Object> object) {
    const std::scoped_lock lock(table().mutex);
    void* const handle = reinterpret_cast<void*>(++table().last);  // NOLINT(performance-no-int-to-ptr)
    table().objects[handle] = std::move(object);
    return handle;
}

Object* find_object(const void* handle) {
    const std::scoped_lock lock(table().mutex);
    const auto found = table().objects.find(handle);
    return found == table().objects.end() ? nullptr : found->second.get();
}

Reply& reply_of_thread() {
    // In the table, since the host's allocator may be gone by the time that a thread ends.
    const std::scoped_lock lock(table().mutex);
    return table().replies[std::this_thread::get_id()];
}

void erase_object(const void* handle) {
    // It is freed after the lock is given up.
    decltype(Table::objects)::node_type gone;
    const std::scoped_lock lock(table().mutex);
    gone = table().objects.extract(handle);
}

}  // namespace townsfolk::c
