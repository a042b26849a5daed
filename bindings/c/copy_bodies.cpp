#include <algorithm>

#include "calls.hpp"
#include "values.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

// No other call fills the caller's buffer, so the generator has no form for it.
tf_status tf_world_copy_bodies(tf_world* world, tf_body* buffer, size_t capacity, size_t* out_count) {
    const auto copy = [&](const World& it) -> tf_status {
        *out_count = it.bodies().size();
        if (*out_count > capacity) {
            return fail(TF_STATUS_SHORT_BUFFER, "the buffer has room for " + std::to_string(capacity) +
                                                    " bodies, and there are " + std::to_string(*out_count));
        }
        std::ranges::transform(it.bodies(), buffer, [](const Body& body) { return to_c(body); });
        return TF_STATUS_OK;
    };
    return use(world, copy, Items{buffer, capacity}, out_count);
}
