// Made from the C headers by bindings/generator. Edit those, not this.

#include "adapters.hpp"
#include "calls.hpp"
#include "generated/checks.hpp"
#include "generated/conversions.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_twins_destroy(tf_twins* twins) {
    return destroy(twins);
}

tf_status tf_twins_create(tf_twins** out) {
    return create(out, [&] { return twins_create(); });
}

tf_status tf_twins_receive(tf_twins* twins, const uint8_t* snapshot, size_t snapshot_count) {
    return use(
        twins, [&](Twins& it) { return it.receive(std::span(snapshot, snapshot_count)); },
        Items{snapshot, snapshot_count});
}

tf_status tf_twins_acknowledgement(tf_twins* twins, const uint8_t** out, size_t* out_count) {
    return use(
        twins,
        [&](const Twins& it, Reply& reply) {
            give(reply.list<uint8_t>(it.acknowledgement(), [&](const auto& each) { return each; }), out,
                 out_count);
        },
        out, out_count);
}

tf_status tf_twins_advance(tf_twins* twins, double seconds, const tf_twin** out, size_t* out_count) {
    return use(
        twins,
        [&](Twins& it, Reply& reply) {
            give(reply.list<tf_twin>(it.advance(seconds),
                                     [&](const auto& each) { return twin_to_c(each, reply); }),
                 out, out_count);
        },
        out, out_count);
}

tf_status tf_twins_time(tf_twins* twins, double* out) {
    return use(twins, [&](const Twins& it) { *out = it.time(); }, out);
}
