// Gathers a scene's anchors, and checks that they lead somewhere.
#pragma once

#include "game.h"

// Where each of a stage's anchors was written.
typedef struct rp_anchor_source {
    const char *file, *key;
} rp_anchor_source;
typedef RP_LIST(rp_anchor_source) rp_anchor_sources;

void rp_place_anchor(rp_stage *stage, rp_anchor_sources *sources, const rp_placement *placement,
                     const char *file, const char *key);
// Adds a harmless fault for each anchor that a move could not leave.
void rp_audit_anchors(rp_stage *stage, const rp_rules *rules, rp_anchor_sources sources);
