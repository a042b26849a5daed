// Made from the C headers by bindings/generator. Edit those, not this.

#include "adapters.hpp"
#include "calls.hpp"
#include "generated/checks.hpp"
#include "generated/conversions.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_content_destroy(tf_content* content) {
    return destroy(content);
}

tf_status tf_content_create(tf_content** out) {
    return create(out, [&] { return content_create(); });
}

tf_status tf_content_add(tf_content* content, const char* text, const char* file) {
    return use(content, [&](Content& it) { return it.add(text, file); }, text, file);
}

tf_status tf_content_find_faults(tf_content* content, const char* const** out, size_t* out_count) {
    return use(
        content,
        [&](const Content& it, Reply& reply) {
            give(
                reply.list<const char*>(find_faults(it), [&](const auto& each) { return to_c(each, reply); }),
                out, out_count);
        },
        out, out_count);
}
