// The occluders that a scene's nodes and its models' parts ask for. Judging one takes milliseconds,
// so it is left to whatever draws the stage.
#pragma once

#include "game.h"
#include "occluders.h"

typedef struct rp_placed_occluder {
    rp_matrix matrix;
    rp_occluder shape;
} rp_placed_occluder;

// Those that are wholly inside opaque scenery. Any other is a harmless fault of the bundle.
typedef struct rp_authored_occluders {
    RP_LIST(rp_placed_occluder) placed;
    rp_bundle *bundle; // holds them; NULL for want of memory
} rp_authored_occluders;

// It only reads the stage, so any thread may call it.
rp_authored_occluders rp_stage_judge_occluders(const rp_stage *stage);
// Leaves it zeroed.
void rp_authored_occluders_free(rp_authored_occluders *occluders);
