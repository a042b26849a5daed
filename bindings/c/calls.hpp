#pragma once

#include "argument_checks.hpp"

// What every C function does round its own work.

namespace townsfolk::c {

inline tf_status status_of(tf_status status) {
    return status;
}

inline tf_status status_of(const Status& status) {
    return status ? TF_STATUS_OK : fail(TF_STATUS_REFUSED, status.error().message());
}

/// `work` may leave out the reply, and may return a status of either language or nothing.
template <class Work, class Value>
tf_status run(const Work& work, Value& value, Reply& reply) {
    if constexpr (!std::is_invocable_v<Work, Value&, Reply&>) {
        return run([&](Value& same, Reply& /*unused*/) { return work(same); }, value, reply);
    } else if constexpr (std::is_void_v<decltype(work(value, reply))>) {
        work(value, reply);
        return TF_STATUS_OK;
    } else {
        return status_of(work(value, reply));
    }
}

/// A view of a world's standing answers questions, and nothing else.
template <class Work>
tf_status run(const Work& work, AnyStanding& any, Reply& reply) {
    if (any.own) return run(work, *any.own, reply);
    if constexpr (std::is_invocable_v<Work, StandingView&> ||
                  std::is_invocable_v<Work, StandingView&, Reply&>) {
        if (const tf_status status = check(any.world); status != TF_STATUS_OK) return status;
        const StandingView view = find(any.world)->value.standing();
        return run(work, view, reply);
    } else {
        return fail(TF_STATUS_REFUSED, "a world's standing is changed through the world");
    }
}

/// Runs `work` on what the handle stands for, if the handle and the other arguments can be read.
template <class Handle, class Work>
tf_status use(Handle* handle, const Work& work, const auto&... arguments) {
    if (const tf_status status = check_all(handle, arguments...); status != TF_STATUS_OK) return status;
    Holder<Handle>& holder = *find(handle);
    static char this_function = 0;
    Reply& reply = holder.replies[&this_function];
    reply.clear();
    return run(work, holder.value, reply);
}

/// The same for a call that is on no object. Each thread has a reply of its own.
template <class Work>
tf_status ask(const Work& work, const auto&... arguments) {
    if (const tf_status status = check_all(arguments...); status != TF_STATUS_OK) return status;
    Reply& reply = reply_of_thread();
    reply.clear();
    return status_of(work(reply));
}

template <class Handle, class Value>
Handle* handle_for(Value value) {
    using Held = typename Holder<Handle>::Value;
    return static_cast<Handle*>(enter(std::make_unique<Holder<Handle>>(Held{std::move(value)})));
}

/// `make()` gives the value, or a result that has it.
template <class Handle>
tf_status create(Handle** out, const auto& make, const auto&... arguments) {
    if (const tf_status status = check_all(out, arguments...); status != TF_STATUS_OK) return status;
    Result made = make();
    *out = made ? handle_for<Handle>(std::move(*made)) : nullptr;
    return made ? TF_STATUS_OK : status_of(made.error());
}

tf_status destroy(const auto* handle) {
    const tf_status status = check(handle);
    if (status == TF_STATUS_OK) erase_object(handle);
    return status;
}

template <class Item>
void give(std::span<const Item> items, const Item** out, std::size_t* count) {
    *out = items.data();
    *count = items.size();
}

}  // namespace townsfolk::c
