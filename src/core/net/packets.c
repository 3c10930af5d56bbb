// A packet is a head and then stretches of streams, all little-endian.
#include "net/session.h"

#include <string.h>

enum { MOST_PACKETS = 8 }; // to one player at a time; all but the first carry orders or a snapshot

typedef struct head {
    uint32_t key, now;
    int32_t lead;
    uint32_t snapshot_size;
    uint32_t has[RP_STREAMS]; // how many items of each the sender has received
} head;

typedef struct stretch {
    uint32_t first;
    uint16_t kind, count;
} stretch;

typedef struct packet {
    head head;
    stretch stretches[RP_STREAMS]; // by kind; one that is absent is empty
    const char *items[RP_STREAMS];
} packet;

// Whether that stream flows from one seat to the other. Only the host speaks for more than itself.
static bool flows(const rp_netplay *net, int kind, int from, int to) {
    if (kind < RP_MAX_PLAYERS)
        return kind < net->def.players && (from == 0 ? kind != to : kind == from);
    return from == 0 || kind == RP_STREAM_HASHES || kind == RP_STREAM_SNAPSHOT;
}

static rp_stream *incoming(rp_netplay *net, rp_peer *peer, int kind) {
    if (kind == RP_STREAM_HASHES) return &peer->hashes;
    return kind == RP_STREAM_SNAPSHOT ? &peer->snapshot : &net->streams[kind];
}

rp_stream rp_outgoing(const rp_netplay *net, const rp_peer *peer, int kind) {
    const rp_stream none = {.item_size = 1, .capacity = 1};
    if (kind != RP_STREAM_SNAPSHOT)
        return flows(net, kind, net->def.seat, peer->seat) ? net->streams[kind] : none;
    if (!peer->differs) return none;
    const uint32_t size = net->sizes[peer->agreed % RP_NET_HISTORY];
    return (rp_stream){rp_stream_at(&net->history, peer->agreed), 1, size, size};
}

// Adds what fits of a stream from `*next` on, and returns the packet's new size.
static size_t write_stretch(char *bytes, size_t size, const rp_stream *stream, int kind,
                            uint32_t *next) {
    if (*next >= stream->count || size + sizeof(stretch) + stream->item_size > RP_MAX_PACKET)
        return size;
    const uint32_t room = (uint32_t)(RP_MAX_PACKET - size - sizeof(stretch)) / stream->item_size;
    const stretch part = {*next, (uint16_t)kind, (uint16_t)rp_lesser(stream->count - *next, room)};
    memcpy(bytes + size, &part, sizeof part);
    size += sizeof part;
    for (int i = 0; i < part.count; i++, size += stream->item_size)
        memcpy(bytes + size, rp_stream_at(stream, (*next)++), stream->item_size);
    return size;
}

static void send_to(rp_netplay *net, rp_peer *peer) {
    head first = {.key = net->def.key,
                  .now = net->now,
                  .lead = peer->our_lead,
                  .snapshot_size = rp_outgoing(net, peer, RP_STREAM_SNAPSHOT).count};
    for (int kind = 0; kind < RP_STREAMS; kind++)
        if (flows(net, kind, peer->seat, net->def.seat))
            first.has[kind] = incoming(net, peer, kind)->count;
    uint32_t next[RP_STREAMS];
    char bytes[RP_MAX_PACKET];
    memcpy(next, peer->acked, sizeof next);
    memcpy(bytes, &first, sizeof first);
    for (int sent = 0; sent < MOST_PACKETS; sent++) {
        size_t size = sizeof first;
        for (int kind = 0; kind < RP_STREAMS; kind++) {
            const rp_stream stream = rp_outgoing(net, peer, kind);
            size = write_stretch(bytes, size, &stream, kind, &next[kind]);
        }
        if (sent > 0 && size == sizeof first) return;
        net->def.send(peer->seat, bytes, size, net->def.context);
    }
}

void rp_netplay_send(rp_netplay *net) {
    for (int i = 0; i < net->peer_count; i++) send_to(net, &net->peers[i]);
}

// Whether the flag of each is 0 or 1, and its padding zero.
static bool are_commands(const char *items, int count) {
    static const rp_command plain[] = {{.aims = false}, {.aims = true}};
    const size_t at = offsetof(rp_command, aims), tail = sizeof(rp_command) - at;
    for (int i = 0; i < count; i++, items += sizeof(rp_command))
        if (memcmp(items + at, (const char *)&plain[0] + at, tail) != 0 &&
            memcmp(items + at, (const char *)&plain[1] + at, tail) != 0)
            return false;
    return true;
}

// All that reads a stranger's bytes. It changes nothing in the session.
static bool parse(rp_netplay *net, rp_peer *peer, const char *bytes, size_t size, packet *p) {
    if (size < sizeof p->head || size > RP_MAX_PACKET) return false;
    memcpy(&p->head, bytes, sizeof p->head);
    if (p->head.key != net->def.key || p->head.snapshot_size > peer->snapshot.capacity ||
        p->head.lead < -RP_NET_MOST_LEAD || p->head.lead > RP_NET_MOST_LEAD)
        return false;
    for (int kind = 0; kind < RP_STREAMS; kind++)
        if (p->head.has[kind] > rp_outgoing(net, peer, kind).count) return false;
    for (size_t at = sizeof p->head; at < size;) {
        stretch part;
        if (size - at < sizeof part) return false;
        memcpy(&part, bytes + at, sizeof part);
        at += sizeof part;
        if (part.kind >= RP_STREAMS || !flows(net, part.kind, peer->seat, net->def.seat))
            return false;
        const size_t length = (size_t)part.count * incoming(net, peer, part.kind)->item_size;
        if (length > size - at) return false;
        if (part.kind < RP_MAX_PLAYERS && !are_commands(bytes + at, part.count)) return false;
        p->stretches[part.kind] = part;
        p->items[part.kind] = bytes + at;
        at += length;
    }
    return true;
}

// How many items a stream may come to before it would overwrite one that is still needed.
static uint32_t limit_of(const rp_netplay *net, const rp_peer *peer, int kind) {
    if (kind == RP_STREAM_SNAPSHOT) return peer->snapshot_size;
    if (kind == RP_STREAM_HASHES) return peer->agreed + RP_NET_TICKS;
    if (kind == RP_STREAM_ORDERS)
        return rp_orders_before(net, net->confirmed) + RP_MAX_WAITING_ORDERS;
    return net->confirmed + RP_NET_TICKS / 2;
}

static bool is_next_mark(const rp_netplay *net, const char *item) {
    uint32_t mark;
    memcpy(&mark, item, sizeof mark);
    return mark - rp_orders_before(net, net->streams[RP_STREAM_MARKS].count) <= RP_NET_WINDOW;
}

// Items are taken once and in order, so nobody can change what it has said.
static void take(rp_netplay *net, rp_peer *peer, int kind, stretch part, const char *items) {
    rp_stream *stream = incoming(net, peer, kind);
    while (part.first <= stream->count && stream->count - part.first < part.count &&
           stream->count < limit_of(net, peer, kind)) {
        const char *item = items + (size_t)(stream->count - part.first) * stream->item_size;
        if (kind == RP_STREAM_MARKS && !is_next_mark(net, item)) return;
        memcpy(rp_stream_add(stream), item, stream->item_size);
    }
}

static void take_head(rp_peer *peer, const head *from) {
    peer->is_heard = true;
    if (from->now >= peer->now) {
        peer->now = from->now;
        peer->its_lead = from->lead;
    }
    if (peer->snapshot_size == 0) peer->snapshot_size = from->snapshot_size;
    for (int kind = 0; kind < RP_STREAMS; kind++)
        if (from->has[kind] > peer->acked[kind]) peer->acked[kind] = from->has[kind];
}

bool rp_netplay_receive(rp_netplay *net, int seat, const void *bytes, size_t size) {
    rp_peer *peer = NULL;
    for (int i = 0; i < net->peer_count; i++)
        if (net->peers[i].seat == seat && net->peers[i].credit > 0) peer = &net->peers[i];
    if (peer) peer->credit--;
    packet p = {0};
    if (!peer || !parse(net, peer, bytes, size, &p)) {
        net->dropped++;
        return false;
    }
    take_head(peer, &p.head);
    for (int kind = 0; kind < RP_STREAMS; kind++)
        if (p.items[kind]) take(net, peer, kind, p.stretches[kind], p.items[kind]);
    rp_compare_hashes(net, peer);
    return true;
}
