#pragma once

#include <enet/enet.h>

#include <chrono>
#include <cstdint>
#include <span>

inline ENetAddress loopback(int port) {
    ENetAddress address{};
    enet_address_set_host_ip(&address, "127.0.0.1");
    address.port = static_cast<enet_uint16>(port);
    return address;
}

/// Neither reliably nor in order, which is all that snapshots need.
inline void send_to(ENetPeer* peer, std::span<const std::uint8_t> bytes) {
    ENetPacket* const packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_UNSEQUENCED);
    if (enet_peer_send(peer, 0, packet) != 0) enet_packet_destroy(packet);
}

inline double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}
