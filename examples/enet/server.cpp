// Runs a town for clients on this machine. It prints its port, and ends when the last client has left.
#include <iostream>
#include <map>
#include <townsfolk/snapshots.hpp>
#include <utility>

#include "link.hpp"

int main() {
    auto world = townsfolk::World::create({.level = townsfolk::generate_town(), .people = 3000});
    const ENetAddress any_port = loopback(0);
    ENetHost* const host = enet_initialize() == 0 ? enet_host_create(&any_port, 32, 1, 0, 0) : nullptr;
    if (!world || host == nullptr) return 1;
    std::cout << host->address.port << '\n' << std::flush;

    townsfolk::SnapshotServer server;
    std::map<ENetPeer*, townsfolk::ClientId> clients;
    double last = seconds_now();
    double next_snapshot = 0;
    for (bool has_had_one = false; !clients.empty() || (!has_had_one && world->time() < 60);) {
        for (ENetEvent event; enet_host_service(host, &event, 5) > 0;) {
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                clients[event.peer] = server.add_client();
                has_had_one = true;
            } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
                server.acknowledge(clients[event.peer], {event.packet->data, event.packet->dataLength});
                enet_packet_destroy(event.packet);
            } else {
                server.remove_client(clients[event.peer]);
                clients.erase(event.peer);
            }
        }
        const double now = seconds_now();
        world->advance(now - std::exchange(last, now));
        server.watch(*world);
        if (world->time() < next_snapshot) continue;
        next_snapshot = world->time() + 0.09;
        for (const auto& [peer, client] : clients) {
            if (const auto bytes = server.write(client, *world, {.centre = {235, 165}}))
                send_to(peer, *bytes);
        }
    }
    enet_host_destroy(host);
    enet_deinitialize();
}
