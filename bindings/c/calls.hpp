#pragma once

#include "argument_checks.hpp"
#include "defaults.hpp"
#include "values.hpp"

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

/// `make()` gives the value or an error.
template <class Handle>
tf_status create(Handle** out, const auto& make, const auto&... arguments) {
    if (const tf_status status = check_all(out, arguments...); status != TF_STATUS_OK) return status;
    Result<typename Holder<Handle>::Value> made = make();
    *out = made ? static_cast<Handle*>(enter(std::make_unique<Holder<Handle>>(std::move(*made)))) : nullptr;
    return made ? TF_STATUS_OK : status_of(made.error());
}

tf_status destroy(const auto* handle) {
    const tf_status status = check(handle);
    if (status == TF_STATUS_OK) erase_object(handle);
    return status;
}

/// Hands out what is in a result, or tells its error.
template <class T>
Status give(const Result<T>& result, auto* out) {
    if (!result) return result.error();
    *out = to_c(*result);
    return {};
}

inline Status give(const Result<std::string>& result, Reply& reply, const char** out) {
    if (!result) return result.error();
    *out = reply.text(*result);
    return {};
}

/// For items that become C's by `to_c`, with the reply for their texts if they have any.
template <class Item>
void give_all(const auto& values, Reply& reply, const Item** out, std::size_t* count) {
    reply.list(values, out, count, [&](const auto& value) -> Item {
        if constexpr (requires { to_c(value, reply); }) {
            return to_c(value, reply);
        } else {
            return to_c(value);
        }
    });
}

inline Content content_in(const tf_content* content) {
    return content == nullptr ? Content{} : find(content)->value;
}

}  // namespace townsfolk::c
