// Made from the C headers by bindings/generator. Edit those, not this.

#include "adapters.hpp"
#include "calls.hpp"
#include "generated/checks.hpp"
#include "generated/conversions.hpp"

using namespace townsfolk;
using namespace townsfolk::c;

tf_status tf_snapshot_server_destroy(tf_snapshot_server* snapshot_server) {
    return destroy(snapshot_server);
}

tf_status tf_snapshot_server_create(tf_snapshot_server** out) {
    return create(out, [&] { return snapshot_server_create(); });
}

tf_status tf_snapshot_server_add_client(tf_snapshot_server* snapshot_server, tf_client* out) {
    return use(snapshot_server, [&](SnapshotServer& it) { *out = to_c(it.add_client()); }, out);
}

tf_status tf_snapshot_server_remove_client(tf_snapshot_server* snapshot_server, tf_client client) {
    return use(snapshot_server, [&](SnapshotServer& it) { return it.remove_client(client_from(client)); });
}

tf_status tf_snapshot_server_watch(tf_snapshot_server* snapshot_server, tf_world* world) {
    return use(snapshot_server, [&](SnapshotServer& it) { it.watch(find(world)->value); }, world);
}

tf_status tf_snapshot_server_write(tf_snapshot_server* snapshot_server, tf_client client, tf_world* world,
                                   const tf_interest_definition* interest, const uint8_t** out,
                                   size_t* out_count) {
    const Completed completed_interest(interest, set_defaults);
    return use(
        snapshot_server,
        [&](SnapshotServer& it, Reply& reply) -> Status {
            auto result = it.write(client_from(client), find(world)->value, interest_from(*interest));
            if (!result) return result.error();
            give(reply.list<uint8_t>(*result, [&](const auto& each) { return each; }), out, out_count);
            return {};
        },
        world, interest, out, out_count);
}

tf_status tf_snapshot_server_acknowledge(tf_snapshot_server* snapshot_server, tf_client client,
                                         const uint8_t* acknowledgement, size_t acknowledgement_count) {
    return use(
        snapshot_server,
        [&](SnapshotServer& it) {
            return it.acknowledge(client_from(client), std::span(acknowledgement, acknowledgement_count));
        },
        Items{acknowledgement, acknowledgement_count});
}
