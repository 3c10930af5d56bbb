// What blows leave for a while: marks on the world, damage numbers, and effects on the screen.
// All are in fixed pools, where the oldest make way.
#pragma once

#include "presentation.h"
#include "render/renderer.h"

enum { RP_MAX_MARKS = 24, RP_MAX_NUMBERS = 32, RP_MAX_SCREEN_EFFECTS = 4 };

typedef struct rp_mark {
    rp_decal decal;
    double born, ends; // ticks
    uint64_t cause;    // the id of an event, or 0; likewise below
} rp_mark;

typedef struct rp_damage_number {
    rp_number_def def;
    rp_vec3 point;
    float value;
    double born;
    uint64_t cause;
} rp_damage_number;

typedef struct rp_screen_effect {
    rp_screen_def def;
    double born;
    uint64_t cause;
} rp_screen_effect;

// Starts zeroed.
typedef struct rp_aftermath {
    rp_mark marks[RP_MAX_MARKS];
    rp_damage_number numbers[RP_MAX_NUMBERS];
    rp_screen_effect screens[RP_MAX_SCREEN_EFFECTS];
    unsigned mark_count, number_count, screen_count; // ever added
} rp_aftermath;

// The place of the next in one of the pools.
#define RP_AFTERMATH_ADD(aftermath, pool, count)                                                   \
    ((aftermath)->pool[(aftermath)->count++ % (unsigned)RP_COUNT((aftermath)->pool)])

// Removes all of that cause.
void rp_aftermath_withdraw(rp_aftermath *aftermath, uint64_t cause);
// Lists the marks, and adds the screen's effects to a shot that has yet to be rendered.
void rp_aftermath_draw(const rp_aftermath *aftermath, rp_renderer *renderer, double time,
                       rp_shot *shot);
