// A scene's cutscenes: what the core plays, and the shots and captions that go with it.
#pragma once

#include <riposte/cutscene.h>

// A place that may ride on one of the cast, and drift through a shot.
typedef struct rp_track_point {
    const char *of; // NULL is the scene itself
    rp_vec3 at;
    rp_vec3 drift;
} rp_track_point;

typedef struct rp_take_def {
    int at, blend; // ticks
    rp_track_point eye, aim;
    float fov; // degrees
} rp_take_def;

typedef struct rp_caption_def {
    int from, to; // ticks
    const char *text;
    bool title;
} rp_caption_def;

typedef struct rp_film {
    rp_cutscene_def def; // first, since it starts with the name
    RP_LIST(rp_take_def) shots;
    RP_LIST(rp_caption_def) captions;
    int blend_out; // ticks
    const char *file;
} rp_film;
