// Frame data: what an attack does to a dummy on an endless floor, found by playing it.
#pragma once

#include <riposte/view.h>

typedef struct rp_frames_def {
    const rp_rules *rules;
    rp_hooks hooks;
    int character, move;
    int dummy; // a character; RP_NO_NAME selects rp_frames_dummy
} rp_frames_def;

// What follows when it meets the dummy from as near as it can.
typedef struct rp_exchange {
    bool happened; // it connected, and if the dummy was to block, that made a difference
    bool settled;  // both could act again within ten seconds
    int advantage; // ticks by which the attacker can act first
    int hits;
    float damage;
} rp_exchange;

// An actor can act when it has the tag "free", or is back in the move that it rests in.
typedef struct rp_frames {
    int stance;   // the effect that it was played under, or RP_NO_NAME
    int startup;  // ticks before it first strikes or shoots, or -1 if it never did
    int active;   // from then through the last such tick
    int recovery; // from then until it can act, or -1 if it never could
    int cancel;   // the move's first tick with the tag "cancels", or -1
    float reach;  // the most metres between their centres at which it hits, up to 30; 0 for a pair
    rp_exchange on_hit, on_block;
} rp_frames;

// The first character that can be hit and answers to a held "block", or else the first that can be
// hit. RP_NO_NAME if there is none.
int rp_frames_dummy(const rp_rules *rules);
// The move must be one that the character can reach.
bool rp_frames_measure(const rp_frames_def *def, rp_frames *frames, rp_error *error);

// The training room measures with these too.
bool rp_frames_can_act(const rp_rules *rules, const rp_view *view, int rest);
bool rp_frames_is_shot(const rp_world *world, const rp_event *event, int team);
// A button's bit in a command, or 0 if the game has none of that name.
uint16_t rp_frames_button(const rp_rules *rules, const char *name);
