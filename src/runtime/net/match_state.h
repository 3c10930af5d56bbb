// The inside of a match, for this folder alone.
#pragma once

#include "match.h"
#include "run/run_state.h"

#include <enet/enet.h>

enum { RP_PROTOCOL_VERSION = 1, RP_HERO_SIZE = 64, RP_GUESSERS = 64 };
enum { RP_CHANNEL_MESSAGES, RP_CHANNEL_TICKS, RP_CHANNELS };

typedef enum rp_message_kind {
    RP_MESSAGE_HELLO, // to the host: `hash` of the rules, and `heroes[0]`
    RP_MESSAGE_READY, // to the host: the scene is the same
    RP_MESSAGE_OFFER, // `text` is the scene, `hash` that of its world; the navmesh follows
    RP_MESSAGE_ROSTER,
    RP_MESSAGE_START,   // of a round, whose world has that `hash`
    RP_MESSAGE_VERDICT, // its `winners`, and the `ticks` after which it ends, or 0
    RP_MESSAGE_END,     // `text` is the detail

    // From the host's scripts.
    RP_MESSAGE_PROMPT, // `text` is what this player could use
    RP_MESSAGE_CUE,    // its name is `text`, and it may have a `place`
    RP_MESSAGE_MUSIC,  // `text` is its path, or empty for the scene's
} rp_message_kind;

// All that is sent reliably.
typedef struct rp_message {
    uint32_t version, kind;
    uint64_t hash, seed;
    uint32_t ticks; // that are left, or 0
    uint16_t ending;
    uint8_t seat, players, present, delay, versus;
    uint8_t winners; // a bit for each seat
    uint8_t has_place, padding[7];
    rp_vec3 place;
    char text[256];
    char heroes[RP_MAX_PLAYERS][RP_HERO_SIZE];
} rp_message;

// How far an actor is drawn from where it is.
typedef struct rp_drift {
    rp_actor_id id;
    rp_vec3 position, offset;
    float yaw, turn;
    rp_fade newest, plainest; // of its main track, as last drawn
    rp_fade ghost;            // what it was wrongly seen to play, while it has a `share`
    rp_stride stride;         // as last drawn
} rp_drift;

// One round.
typedef struct rp_bout {
    rp_netplay *netplay;
    rp_world *confirmed, *guessed;
    rp_drift *drifts; // by slot
    rp_order *moves;  // by collider: the latest order that sends a prop, if its `value` is not 0
    int move_age;     // ticks since those were last given
    bool is_decided;
    // The host's orders: how many it has given and seen carried out, and which came from scripts.
    uint32_t given, obeyed;
    bool is_scripts[RP_MAX_WAITING_ORDERS];
    rp_order_list backlog; // of the scripts' that it has yet to give
    int unobeyed;          // of the scripts', given or not

    char prompts[RP_MAX_PLAYERS][RP_PROMPT_SIZE]; // that each guest was last sent
    int cues;                                     // that have been sent in this tick
} rp_bout;

struct rp_match {
    rp_run *run;
    rp_match_def def;
    rp_setup solo; // the run's, before the match
    rp_match_report report;
    ENetHost *host;
    struct rp_seat {
        ENetPeer *peer; // the host has one for each other seat, and the others one for seat 0
        enum { RP_SEAT_NEW, RP_SEAT_OFFERED, RP_SEAT_READY } stage;
        uint32_t first_trip; // milliseconds there and back, before it loaded the scene
    } seats[RP_MAX_PLAYERS];
    uint32_t code;
    double guessed_until[RP_GUESSERS]; // seconds, by a hash of the caller's address
    rp_message terms;                  // the last offer or start
    char heroes[RP_MAX_PLAYERS][RP_HERO_SIZE];
    const char *party[RP_MAX_PLAYERS];
    rp_bout bout;
    bool wants_rematch, has_news, has_recorded;
    unsigned changes;                            // for rp_match_poll to return
    double now, sent_at, ticked_at, diverged_at; // seconds
};

static inline bool rp_is_host(const rp_match *match) {
    return !match->def.address;
}

// wire.c
bool rp_wire_listen(rp_match *match, rp_error *error);
bool rp_wire_connect(rp_match *match, rp_error *error);
void rp_wire_close(rp_match *match);
void rp_wire_welcome(ENetPeer *peer);
// `extra` follows the message, and may be NULL.
void rp_wire_tell(ENetPeer *peer, rp_message message, const rp_block *extra);
// False if it is no message of any version.
bool rp_wire_read(const void *bytes, size_t size, rp_message *message);

// join_code.c
bool rp_code_make(uint32_t *code, char text[RP_CODE_SIZE], rp_error *error);
bool rp_code_read(const char *text, uint32_t *code, rp_error *error);
// Whether a caller has the code. After ten wrong ones, its address gets one guess a second.
bool rp_code_admits(rp_match *match, uint32_t address, uint32_t code);

// lobby.c
bool rp_lobby_open(rp_match *match, rp_error *error);
void rp_lobby_admit(rp_match *match, ENetPeer *peer, uint32_t code);
void rp_lobby_part(rp_match *match, int seat, rp_ending why);
void rp_lobby_hear(rp_match *match, int seat, const ENetPacket *packet);
// On the host: to all who are ready.
void rp_lobby_tell_all(rp_match *match, rp_message message);
// On the host: begins a round for all.
void rp_lobby_start(rp_match *match);

// bout.c
// Begins the round that `terms` describe, after ending any other.
bool rp_bout_begin(rp_match *match, rp_error *error);
void rp_bout_take_verdict(rp_match *match, const rp_message *verdict);
// Leaves the run with the confirmed world.
void rp_bout_end(rp_match *match);
// Adds the round's figures to those of the rounds before.
void rp_bout_count(const rp_match *match, rp_match_report *report);

// host_orders.c: runs what only the host may, after a confirmed tick with so many orders.
void rp_give_host_orders(rp_match *match, int obeyed);

// retelling.c: what the host's scripts have for its guests' screens.
rp_request_fn rp_retell_request;
// After each confirmed tick.
void rp_retell_prompts(rp_match *match);
// On a guest. False if the message is of another kind.
bool rp_take_retelling(rp_match *match, const rp_message *message);

// smoothing.c: after each tick, eases the run's views over what a rollback has moved.
void rp_smooth_views(rp_run *run, rp_drift *drifts);

// match.c: for everyone. The first reason stands.
void rp_match_end(rp_match *match, rp_ending why, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
