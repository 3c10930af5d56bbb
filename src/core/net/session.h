// The inside of a rollback session. All that crosses the wire is in streams: lists that only grow,
// of which each packet repeats what its receiver has not acknowledged.
#pragma once

#include <riposte/netplay.h>

enum {
    RP_NET_TICKS = 128,    // that a stream with an item for each tick keeps
    RP_NET_HISTORY = 64,   // snapshots
    RP_NET_WINDOW = 128,   // orders that may be in flight
    RP_NET_EVENTS = 1024,  // that may be guesses at once; any more wait until they are confirmed
    RP_NET_MOST_LEAD = 32, // ticks
};

// Below these, a stream holds the commands of the seat of that number.
typedef enum rp_stream_kind {
    RP_STREAM_MARKS = RP_MAX_PLAYERS, // for each tick, how many orders there are up to its end
    RP_STREAM_HASHES,                 // of the sender's confirmed state after each tick
    RP_STREAM_ORDERS,
    RP_STREAM_SNAPSHOT, // the sender's bytes, of the first tick whose hashes differ
    RP_STREAMS,
} rp_stream_kind;

typedef struct rp_stream {
    char *items; // a ring
    uint32_t item_size, capacity;
    uint32_t count; // ever added
} rp_stream;

static inline void *rp_stream_at(const rp_stream *stream, uint32_t index) {
    return stream->items + (size_t)(index % stream->capacity) * stream->item_size;
}

static inline void *rp_stream_add(rp_stream *stream) {
    return rp_stream_at(stream, stream->count++);
}

static inline uint32_t rp_lesser(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

// Another machine.
typedef struct rp_peer {
    int seat;
    bool is_heard;
    int credit;                 // packets that it may yet send
    uint32_t acked[RP_STREAMS]; // items that it has of ours
    rp_stream hashes, snapshot; // its own
    uint32_t snapshot_size;
    uint32_t agreed; // ticks whose hashes are equal
    bool differs;    // in the tick after those
    uint32_t now;    // its latest tick that we know of
    // Ticks by which each side seems to itself to be ahead. Latency adds the same to both.
    int32_t our_lead, its_lead;
    float skew; // ticks by which we really are, smoothed
} rp_peer;

// A tick's input, as far as it is known.
typedef struct rp_guess {
    rp_actor_command commands[RP_MAX_PLAYERS];
    uint32_t first_order, order_count;
} rp_guess;

// Which events the player has been shown.
typedef struct rp_ledger {
    struct rp_told {
        uint64_t id;
        uint32_t doubted; // ticks since a rollback took it away, from 1; 0 while it stands
    } told[RP_NET_EVENTS];
    rp_event fresh[RP_NET_EVENTS];
    uint64_t withdrawn[RP_NET_EVENTS];
    int told_count, fresh_count, withdrawn_count, dropped;
} rp_ledger;

struct rp_netplay {
    rp_netplay_def def;
    rp_peer peers[RP_MAX_PLAYERS - 1];
    int peer_count;
    rp_stream streams[RP_STREAM_SNAPSHOT];
    uint32_t queued;   // orders, with those that belong to no tick yet
    rp_stream history; // a snapshot after each confirmed tick
    uint32_t sizes[RP_NET_HISTORY];
    uint32_t now, confirmed, end; // ticks
    uint32_t first_age;           // of the worlds
    rp_guess guesses[RP_MAX_ROLLBACK + 1];
    rp_order orders[RP_NET_WINDOW]; // scratch
    uint16_t unspent;               // presses that were made while waiting
    rp_ledger ledger;
    int rerun; // by the last advance
    uint32_t rollbacks, rerun_ticks, dropped;
};

// rollback.c
// How many orders belong to the ticks before this one, whose marks must be there.
uint32_t rp_orders_before(const rp_netplay *net, uint32_t tick);
// The seat that holds the next tick up, or -1.
int rp_awaited_seat(const rp_netplay *net);
// Compares the hashes that both sides have.
void rp_compare_hashes(const rp_netplay *net, rp_peer *peer);
// The first whose hashes differ, or NULL.
const rp_peer *rp_diverged_peer(const rp_netplay *net);

// packets.c
// What we send to that peer in a stream; it is empty if there is nothing for it there.
rp_stream rp_outgoing(const rp_netplay *net, const rp_peer *peer, int kind);

// ledger.c
void rp_ledger_begin(rp_ledger *ledger);
// Before a rollback: any event that it does not repeat is soon withdrawn.
void rp_ledger_doubt(rp_ledger *ledger);
void rp_ledger_guess(rp_ledger *ledger, rp_events events);
void rp_ledger_confirm(rp_ledger *ledger, rp_events events);
void rp_ledger_end(rp_ledger *ledger);
