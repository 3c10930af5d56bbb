// Making a rollback session, and saying where it stands.
#include "net/session.h"

#include "base/block.h"

#include <string.h>

enum {
    FIRST_CREDIT = 256, // packets
    // Bytes. Offsets into a session have 32 bits, and its history may take half of what they reach.
    MOST_STATE = UINT32_MAX / (2 * RP_NET_HISTORY),
};

static const float pace_gain = 0.02f;       // for each tick of skew; more would hunt on a slow line
static const float most_pace_change = 0.1f; // more would be felt as a change of speed

static bool check_def(const rp_netplay_def *def, rp_error *error) {
    if (!def->world || !def->confirmed || def->world == def->confirmed || !def->send)
        return rp_fail(error, RP_ERROR_INVALID, "netplay needs two worlds, and a way to send");
    if (def->players < 2 || def->players > RP_MAX_PLAYERS)
        return rp_fail(error, RP_ERROR_LIMIT, "players: must be from 2 to %d, not %d",
                       RP_MAX_PLAYERS, def->players);
    if (def->seat < 0 || def->seat >= def->players)
        return rp_fail(error, RP_ERROR_INVALID, "seat: must be from 0 to %d, not %d",
                       def->players - 1, def->seat);
    if (def->delay < 0 || def->delay > RP_MAX_INPUT_DELAY)
        return rp_fail(error, RP_ERROR_LIMIT, "delay: must be from 0 to %d, not %d",
                       RP_MAX_INPUT_DELAY, def->delay);
    if (rp_world_max_snapshot_size(def->world) != rp_world_max_snapshot_size(def->confirmed))
        return rp_fail(error, RP_ERROR_INVALID, "world: is not of the same def as confirmed");
    return rp_world_max_snapshot_size(def->world) <= MOST_STATE ||
           rp_fail(error, RP_ERROR_LIMIT, "world: its state may be at most 32 MB");
}

static rp_stream carve(rp_carver *c, size_t item_size, size_t capacity) {
    return (rp_stream){rp_carve(c, (int)capacity, item_size), (uint32_t)item_size,
                       (uint32_t)capacity, 0};
}

// Returns the size of the whole. With no `net` it does nothing else.
static size_t lay_out(const rp_netplay_def *def, rp_netplay *net) {
    const size_t snapshot = rp_world_max_snapshot_size(def->world);
    rp_carver c = {(char *)net, sizeof *net};
    rp_stream streams[RP_STREAM_SNAPSHOT];
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++)
        streams[seat] = carve(&c, sizeof(rp_command), RP_NET_TICKS);
    streams[RP_STREAM_MARKS] = carve(&c, sizeof(uint32_t), RP_NET_TICKS);
    streams[RP_STREAM_HASHES] = carve(&c, sizeof(uint64_t), RP_NET_TICKS);
    streams[RP_STREAM_ORDERS] = carve(&c, sizeof(rp_order), RP_MAX_WAITING_ORDERS);
    const rp_stream history = carve(&c, snapshot, RP_NET_HISTORY);
    for (int i = 0; i < RP_MAX_PLAYERS - 1; i++) {
        rp_peer peer = {.seat = def->seat == 0 ? i + 1 : 0, .credit = FIRST_CREDIT};
        peer.hashes = carve(&c, sizeof(uint64_t), RP_NET_TICKS);
        peer.snapshot = carve(&c, 1, snapshot);
        if (net) net->peers[i] = peer;
    }
    if (net) {
        memcpy(net->streams, streams, sizeof streams);
        net->history = history;
    }
    return c.size;
}

rp_netplay *rp_netplay_create(const rp_netplay_def *def, const rp_allocator *allocator,
                              rp_error *error) {
    if (!check_def(def, error)) return NULL;
    rp_netplay *net = rp_allocate(allocator, lay_out(def, NULL), error);
    if (!net) return NULL;
    lay_out(def, net);
    net->def = *def;
    net->peer_count = def->seat == 0 ? def->players - 1 : 1;
    net->end = UINT32_MAX;
    net->first_age = rp_world_age(def->confirmed);
    void *start = rp_stream_at(&net->history, RP_NET_HISTORY - 1);
    const size_t size = rp_world_save(def->confirmed, start, net->history.item_size);
    net->sizes[RP_NET_HISTORY - 1] = (uint32_t)size;
    if (rp_world_restore(def->world, start, size, error)) return net;
    rp_free(net);
    return NULL;
}

// The others keep level with the host, which gives way only to one who is well behind.
static float pace_of(const rp_netplay *net) {
    float ahead = net->def.seat == 0 ? 0 : net->peers[0].skew;
    for (int i = 0; i < net->peer_count; i++) ahead = rp_max(ahead, net->peers[i].skew - 1);
    return 1 - rp_clamp(pace_gain * ahead, -most_pace_change, most_pace_change);
}

static bool has_delivered(const rp_netplay *net, const rp_peer *peer, int kind) {
    return peer->acked[kind] == rp_outgoing(net, peer, kind).count;
}

static void view_divergence(const rp_netplay *net, const rp_peer *peer, rp_netplay_view *view) {
    const rp_stream own = rp_outgoing(net, peer, RP_STREAM_SNAPSHOT);
    const bool is_exchanged = peer->snapshot_size && peer->snapshot.count == peer->snapshot_size &&
                              has_delivered(net, peer, RP_STREAM_SNAPSHOT);
    view->state = is_exchanged ? RP_NETPLAY_DESYNCED : RP_NETPLAY_DIVERGED;
    view->seat = peer->seat;
    if (is_exchanged)
        rp_snapshots_differ(net->def.confirmed, own.items, own.count, peer->snapshot.items,
                            peer->snapshot.count, &view->desync);
    view->desync.tick = net->first_age + peer->agreed + 1;
}

rp_netplay_view rp_netplay_status(const rp_netplay *net) {
    rp_netplay_view view = {.seat = net->now < net->end ? rp_awaited_seat(net) : -1,
                            .pace = pace_of(net),
                            .ticks = net->now,
                            .confirmed = net->confirmed,
                            .agreed = net->confirmed,
                            .rollbacks = net->rollbacks,
                            .rerun = net->rerun_ticks,
                            .dropped = net->dropped};
    for (const rp_peer *peer = net->peers; peer < net->peers + net->peer_count; peer++) {
        view.agreed = rp_lesser(view.agreed, peer->agreed);
        if (net->now >= net->end &&
            (peer->agreed < net->now || !has_delivered(net, peer, RP_STREAM_HASHES)))
            view.seat = peer->seat;
    }
    view.state = view.seat >= 0        ? RP_NETPLAY_WAITING
                 : net->now < net->end ? RP_NETPLAY_RUNNING
                                       : RP_NETPLAY_FINISHED;
    const rp_peer *diverged = rp_diverged_peer(net);
    if (diverged) view_divergence(net, diverged, &view);
    return view;
}
