// Rollback play between two to four machines, over any transport that carries datagrams. It reads
// no clock and opens no socket. Packets may be lost, repeated or reordered, and need not be
// trusted; the transport must only know who sent each.
//
// Seat 0 is the host. The others exchange packets with it alone, and it passes their commands on.
// Every frame:
//
//   for (each packet that has come) rp_netplay_receive(net, seat, packet, size);
//   for (each tick that is due, at rp_netplay_status(net).pace)
//       if (rp_netplay_advance(net, command)) show(world, rp_netplay_news(net));
//   rp_netplay_send(net);
#pragma once

#include "world.h"

enum {
    RP_MAX_PLAYERS = 4,
    RP_MAX_ROLLBACK = 8,    // ticks that are ever guessed, and so rerun
    RP_MAX_INPUT_DELAY = 8, // ticks
    RP_MAX_PACKET = 1200,   // bytes
    RP_MAX_WAITING_ORDERS = 4096,
};

typedef struct rp_netplay_def {
    // Two worlds of one def, which must outlive the session and be changed by it alone. `confirmed`
    // holds the state that all begin in, and runs a tick only when everyone's input is known.
    // `world` is the one to show: it runs ahead on guesses, and is put right when one was wrong.
    rp_world *world, *confirmed;
    int players, seat;
    rp_actor_id fighters[RP_MAX_PLAYERS]; // by seat; a player commands no other
    // Ticks before this player's command takes effect. Each makes the controls later, and every
    // other player's rollbacks shorter.
    int delay;
    uint32_t key; // packets with another are dropped, such as those of the last round
    void (*send)(int seat, const void *packet, size_t size, void *context);
    // Optional. Must tick `confirmed` with this input. It is the place to record, and on the host
    // to run whatever is not deterministic, which answers with rp_netplay_order.
    void (*confirm)(rp_world *confirmed, const rp_input *input, void *context);
    void *context;
} rp_netplay_def;

typedef struct rp_netplay rp_netplay;

// It keeps 64 snapshots, to explain a desync with. Free it with rp_free.
RP_API rp_netplay *rp_netplay_create(const rp_netplay_def *def, const rp_allocator *allocator,
                                     rp_error *error);

// False, and nothing changes, if the packet is malformed, too large, part of a flood, or speaks for
// another player.
RP_API bool rp_netplay_receive(rp_netplay *net, int seat, const void *packet, size_t size);
// Sends all that has not been acknowledged. Call it once or twice a tick, even while waiting.
RP_API void rp_netplay_send(rp_netplay *net);

// Rolls back if a guess was wrong, and runs one tick. False if it has to wait or has stopped: the
// command's presses are then kept for the next. Go on calling it 60 times a second.
RP_API bool rp_netplay_advance(rp_netplay *net, rp_command command);
// Gives an order in the first tick that has not been sent; past 128 in flight, in a later one.
// False on any seat but the host's, or if nearly RP_MAX_WAITING_ORDERS are unconfirmed.
RP_API bool rp_netplay_order(rp_netplay *net, const rp_order *order);
// Ends the session after so many ticks, or at an earlier end that was set. All must name the same
// tick, and one of them before it has given its command for that tick.
RP_API void rp_netplay_end_at(rp_netplay *net, uint32_t ticks);

// What to play in place of rp_world_events. However often an event is rerun, it is fresh once.
typedef struct rp_news {
    rp_events fresh;
    RP_LIST(uint64_t) withdrawn; // ids of events that were fresh, and have not happened after all
    int rerun;                   // ticks
} rp_news;

// Of the last rp_netplay_advance, and valid until the next.
RP_API rp_news rp_netplay_news(const rp_netplay *net);

typedef enum rp_netplay_state {
    RP_NETPLAY_RUNNING,
    RP_NETPLAY_WAITING,  // for a player who has not begun, or is too far behind
    RP_NETPLAY_FINISHED, // at its end, with every hash agreed
    RP_NETPLAY_DIVERGED, // a hash differs; it has stopped, and snapshots are being exchanged
    RP_NETPLAY_DESYNCED, // they have been, and `desync` is filled in
} rp_netplay_state;

typedef struct rp_netplay_view {
    rp_netplay_state state;
    int seat; // who is waited for, or whose state differs
    // Tick at this many times the usual rate, from 0.9 to 1.1, to stay level with the others.
    float pace;
    uint32_t ticks, confirmed, agreed; // that have been shown; are final; have had hashes compared
    uint32_t rollbacks, rerun;         // how many, and their ticks in all
    uint32_t dropped;                  // packets
    rp_difference desync;              // its `tick` is known from RP_NETPLAY_DIVERGED on
} rp_netplay_view;

// Where the session stands.
RP_API rp_netplay_view rp_netplay_status(const rp_netplay *net);
