// Watches a recording, in a window or as one picture.
#pragma once

#include "play/play.h"
#include "replay/replay.h"

// A camera that goes where the viewer steers it, through walls too.
typedef struct rp_roamer {
    bool is_on;
    rp_vec3 eye;
    float yaw, pitch; // radians; positive looks down
} rp_roamer;

// Takes over from where the show's camera is, or hands back to it.
void rp_roamer_switch(rp_roamer *roamer, const rp_camera *camera);
// Moves by the keys that are down, and puts the show's camera there.
void rp_roamer_fly(rp_roamer *roamer, rp_camera *camera, float seconds);

// The play's show is of the reel's run. Of its options, `ticks` is the tick to start at.
bool rp_watch_reel(rp_reel *reel, const rp_play *play, rp_error *error);
