// Watches a server's street for some seconds: client PORT SECONDS. It links none of the simulation.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <townsfolk/twins.hpp>
#include <utility>

#include "link.hpp"

int main(int argc, char** argv) {
    ENetHost* const host =
        argc == 3 && enet_initialize() == 0 ? enet_host_create(nullptr, 1, 1, 0, 0) : nullptr;
    if (host == nullptr) return 2;
    const ENetAddress address = loopback(static_cast<int>(std::strtol(argv[1], nullptr, 10)));
    ENetPeer* const server = enet_host_connect(host, &address, 1, 0);

    townsfolk::Twins twins;
    std::size_t bytes = 0;
    std::ptrdiff_t walking = 0;
    double last = seconds_now();
    for (const double end = last + std::strtod(argv[2], nullptr); last < end;) {
        for (ENetEvent event; enet_host_service(host, &event, 15) > 0;) {
            if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
            if (twins.receive({event.packet->data, event.packet->dataLength}))
                send_to(server, twins.acknowledgement());
            bytes += event.packet->dataLength;
            enet_packet_destroy(event.packet);
        }
        const double now = seconds_now();
        const std::span<const townsfolk::Twin> street = twins.advance(now - std::exchange(last, now));
        for (const townsfolk::Twin& twin : street) {
            if (twin.starts_speaking) std::cout << "A " << twin.role << " says: " << twin.speech << '\n';
        }
        walking = std::ranges::count(street, "walk", &townsfolk::Twin::animation);
    }
    std::cout << walking << " were walking in view at the end, for " << bytes << " bytes in all.\n";
    enet_peer_disconnect_now(server, 0);
    enet_host_destroy(host);
    enet_deinitialize();
    return walking > 10 ? 0 : 1;
}
