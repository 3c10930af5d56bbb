// What is seen and heard. It reads the sea and its events, and changes no outcome.
#pragma once

#include "sea.h"

#include <riposte/player.h>

enum { MAX_MOTES = 512 };

typedef enum mote_kind {
    MOTE_BUBBLE,
    MOTE_SPRAY,
    MOTE_FIRE,
    MOTE_SMOKE,
    MOTE_RING,
    MOTE_WRECK
} mote_kind;

// One part of an effect.
typedef struct mote {
    mote_kind kind;
    thing_kind remains; // of which a wreck is made
    rp_vec3 position, velocity;
    float radius;    // metres
    float age, life; // seconds; it is gone once they meet
} mote;

// Starts zeroed.
typedef struct effects {
    mote motes[MAX_MOTES]; // a ring: the oldest gives way
    int next;
    float shake;   // metres
    uint64_t luck; // apart from the sea's, so that watching changes nothing
} effects;

// effects.c
// Takes in the tick that has just run.
void effects_tick(effects *fx, const sea *s);
void effects_sound(const sea *s, rp_player *player);
// `flashes` is from 0 to 1. Like the functions below, it draws `lag` seconds before the last tick.
void effects_draw(const effects *fx, rp_renderer *renderer, float lag, float flashes);

// picture.c
// An image of the pack, `width` metres wide, that covers what was drawn before it.
rp_sprite picture_sprite(const char *image, rp_vec3 position, float width);
// `tilt` is in radians, clockwise.
rp_sprite picture_of(thing_kind kind, rp_vec3 position, float tilt);
void picture_draw_things(rp_renderer *renderer, const sea *s, float seconds, float lag);

// scenery.c
// It shows the whole sea, whatever the window's shape.
rp_lens scenery_lens(float aspect, rp_vec3 shake);
void scenery_draw_behind(rp_renderer *renderer, float seconds);
void scenery_draw_in_front(rp_renderer *renderer, float seconds);
