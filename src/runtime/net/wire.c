// Sockets and messages, on ENet.
#include "match_state.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_CALLERS = 32,       // at once; those who are being refused count for a moment
    MOST_FROM_ONE_PLACE = 8, // so that one address cannot take every line
    LARGEST_OFFER = 64 << 20,
    // Milliseconds. A player is silent while its scene loads.
    ANSWER_WITHIN = 8000,
    SILENT_FOR = 30000,
    FAREWELL = 3000,
};

static bool open_socket(rp_match *match, const ENetAddress *address, size_t peers, size_t largest,
                        rp_error *error) {
    if (enet_initialize() != 0) return rp_fail(error, RP_ERROR_SYSTEM, "there is no network");
    match->host = enet_host_create(address, peers, RP_CHANNELS, 0, 0);
    if (!match->host) {
        rp_fail(error, RP_ERROR_SYSTEM, "cannot use UDP port %d: %s", address->port,
                strerror(errno));
        enet_deinitialize();
        return false;
    }
    match->host->maximumPacketSize = largest;
    match->host->maximumWaitingData = largest + (size_t)256 * RP_MAX_PACKET;
    match->host->duplicatePeers = MOST_FROM_ONE_PLACE;
    return enet_host_compress_with_range_coder(match->host) == 0 ||
           rp_fail(error, RP_ERROR_MEMORY, "out of memory");
}

static bool resolve(const char *name, ENetAddress *address, rp_error *error) {
    return enet_address_set_host(address, name) == 0 ||
           rp_fail(error, RP_ERROR_NOT_FOUND, "\"%.200s\" is no IPv4 address or known name", name);
}

bool rp_wire_listen(rp_match *match, rp_error *error) {
    ENetAddress address = {ENET_HOST_ANY, (enet_uint16)match->def.port};
    if (match->def.bind && !resolve(match->def.bind, &address, error)) return false;
    if (!open_socket(match, &address, MOST_CALLERS, RP_MAX_PACKET, error)) return false;
    match->report.port = match->host->address.port;
    return true;
}

static bool read_address(const char *text, ENetAddress *address, rp_error *error) {
    char name[256], port[8], rest[2];
    int fields = sscanf(text, " %255[^: \t\r\n] :%7[0-9] %1s", name, port, rest);
    if (fields == 1 && (strchr(text, ':') || sscanf(text, "%*s %1s", rest) == 1)) fields = 0;
    const long number = fields == 2 ? strtol(port, NULL, 10) : RP_DEFAULT_PORT;
    if (fields < 1 || fields > 2 || number < 1 || number > UINT16_MAX)
        return rp_fail(error, RP_ERROR_SYNTAX,
                       "an address is a name or an IPv4 address, and then perhaps a colon and a "
                       "port from 1 to 65535");
    address->port = (enet_uint16)number;
    return resolve(name, address, error);
}

// Its one line is taken, so nobody can call it.
bool rp_wire_connect(rp_match *match, rp_error *error) {
    ENetAddress address = {0};
    if (!read_address(match->def.address, &address, error)) return false;
    const bool is_loopback = ENET_NET_TO_HOST_32(address.host) >> 24 == 127;
    const ENetAddress own = {is_loopback ? address.host : ENET_HOST_ANY, ENET_PORT_ANY};
    if (!open_socket(match, &own, 1, LARGEST_OFFER, error)) return false;
    ENetPeer *peer = enet_host_connect(match->host, &address, RP_CHANNELS, match->code);
    if (!peer) return rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    enet_peer_timeout(peer, 0, ANSWER_WITHIN, ANSWER_WITHIN);
    peer->data = &match->seats[0];
    match->seats[0].peer = peer;
    return true;
}

void rp_wire_welcome(ENetPeer *peer) {
    enet_peer_timeout(peer, 0, SILENT_FOR / 2, SILENT_FOR);
    // ENet would take jitter for congestion, and drop commands.
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

static bool is_parting(const ENetHost *host) {
    for (const ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++)
        if (peer->state >= ENET_PEER_STATE_DISCONNECT_LATER) return true;
    return false;
}

void rp_wire_close(rp_match *match) {
    if (!match->host) return;
    const enet_uint32 began = enet_time_get();
    while (is_parting(match->host) && enet_time_get() - began < FAREWELL) {
        ENetEvent event;
        if (enet_host_service(match->host, &event, 10) > 0) enet_packet_destroy(event.packet);
    }
    enet_host_destroy(match->host);
    enet_deinitialize();
}

void rp_wire_tell(ENetPeer *peer, rp_message message, const rp_block *extra) {
    message.version = RP_PROTOCOL_VERSION;
    ENetPacket *packet = enet_packet_create(NULL, sizeof message + (extra ? extra->size : 0),
                                            ENET_PACKET_FLAG_RELIABLE);
    if (!packet) return;
    memcpy(packet->data, &message, sizeof message);
    if (extra) memcpy(packet->data + sizeof message, extra, extra->size);
    // ENet has one limit for both ways, and the host takes nothing as large as it sends.
    const size_t largest = peer->host->maximumPacketSize;
    peer->host->maximumPacketSize = LARGEST_OFFER;
    if (enet_peer_send(peer, RP_CHANNEL_MESSAGES, packet) != 0) enet_packet_destroy(packet);
    peer->host->maximumPacketSize = largest;
}

// It may reach a terminal.
static void tame(char *text, size_t size) {
    text[size - 1] = 0;
    for (; *text; text++)
        if ((uint8_t)*text < ' ' || *text == 127) *text = '?';
}

bool rp_wire_read(const void *bytes, size_t size, rp_message *message) {
    *message = (rp_message){0};
    if (size < sizeof message->version) return false;
    memcpy(message, bytes, size < sizeof *message ? size : sizeof *message);
    if (message->version != RP_PROTOCOL_VERSION) return true;
    tame(message->text, sizeof message->text);
    for (int i = 0; i < RP_MAX_PLAYERS; i++) tame(message->heroes[i], RP_HERO_SIZE);
    return size >= sizeof *message && message->players <= RP_MAX_PLAYERS &&
           message->ending < RP_ENDINGS;
}
