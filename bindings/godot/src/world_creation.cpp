#include <algorithm>

#include "methods.hpp"

// `TfWorld.create`, whose definition may have a `sight` and a number of `threads` where C has pointers.

namespace townsfolk::godot {
namespace {

/// What a world's callbacks are given.
struct Lent {
    Variant sight;
    std::int32_t threads = 1;
};

bool ask_sight(void* user, const tf_location* from, const tf_location* to) {
    const Variant ends = Variant::empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
    for (const tf_location* const end : {from, to}) {
        const Variant location = dictionary_for(*end);
        ends.call("append", &location);
    }
    const Variant answer = static_cast<const Lent*>(user)->sight.call("callv", &ends);
    return GODOT(VariantBooleanize, variant_booleanize)(answer.get()) != 0;
}

void run_on_worker_threads(void* user, std::uint32_t count, tf_task run, const void* context) {
    if (count == 0) return;
    struct Work {
        tf_task run;
        const void* context;
    } work{run, context};
    const auto run_one = [](void* given, std::uint32_t index) {
        static_cast<Work*>(given)->run(static_cast<Work*>(given)->context, index);
    };
    void* const pool = GODOT(GlobalGetSingleton, global_get_singleton)(Text::name("WorkerThreadPool").get());
    const int tasks = static_cast<int>(count);
    const Variant group =
        Variant::of_int(GODOT(WorkerThreadPoolAddNativeGroupTask, worker_thread_pool_add_native_group_task)(
            pool, run_one, &work, tasks, std::min(tasks, static_cast<const Lent*>(user)->threads), 1,
            Text::string("Townsfolk").get()));
    Variant::of(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<const void*>(&pool))
        .call("wait_for_group_task_completion", &group);
}

/// Moves the keys that C lacks from `definition` to `lent`.
bool take_lent(const Variant& definition, Lent& lent, Reader& reader) {
    const auto take = [&](const char* name) {
        const Variant key = Variant::of_text(name);
        Variant value = definition.call("get", &key);
        definition.call("erase", &key);
        return value;
    };
    lent.sight = take("sight");
    if (lent.sight.type() != GDEXTENSION_VARIANT_TYPE_NIL &&
        lent.sight.type() != GDEXTENSION_VARIANT_TYPE_CALLABLE)
        reader.fault = "sight: " + lent.sight.text() + " is not a Callable";
    if (lent.sight.type() == GDEXTENSION_VARIANT_TYPE_CALLABLE &&
        lent.sight.call("is_valid").as<std::uint8_t>(GDEXTENSION_VARIANT_TYPE_BOOL) == 0)
        reader.fault = "sight: the Callable has no method to call";
    const Variant threads = take("threads");
    if (threads.type() != GDEXTENSION_VARIANT_TYPE_NIL &&
        (!reader.read(threads, lent.threads) || lent.threads < 1))
        reader.fault = "threads: " + threads.text() + " is not a whole number of 1 or more";
    return reader.fault.empty();
}

}  // namespace

void create_world(Call& call) {
    Variant given = call.next();
    const auto lent = std::make_shared<Lent>();
    if (given.type() == GDEXTENSION_VARIANT_TYPE_DICTIONARY) {
        given = given.call("duplicate");
        if (!take_lent(given, *lent, call.reader)) return;
    }
    tf_world_definition definition{};
    if (!read_definition(call.reader, given, definition)) return;
    definition.user = lent.get();
    if (lent->sight.type() == GDEXTENSION_VARIANT_TYPE_CALLABLE) definition.sight = ask_sight;
    if (lent->threads > 1) definition.parallel_for = run_on_worker_threads;
    tf_world* world = nullptr;
    if (!call.check(tf_world_create(&definition, &world))) return;
    call.result = object_for(world);
    Instance::in(call.result)->lent = lent;
}

}  // namespace townsfolk::godot
