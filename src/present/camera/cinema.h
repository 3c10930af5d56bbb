// Shows the cutscene that the world is playing: its shots take the camera from play and hand it
// back.
#pragma once

#include "camera.h"
#include "run.h"

// Zeroed, it shows none.
typedef struct rp_cinema {
    int number;      // the stage's cutscene plus 1, or 0
    float time;      // ticks into it
    float letterbox; // 0 to 1
    float blackout;  // 1 as a cutscene is skipped, and then fading
    float turns[2];  // radians round which the last frame blended: between shots, and back to play
    int shot;        // for which the first of those holds
} rp_cinema;

// Call it before rp_camera_follow. It holds the camera and, while no one can see, puts it behind a
// player who faces `yaw`.
void rp_cinema_begin(rp_cinema *cinema, rp_camera *camera, const rp_run *run, float yaw,
                     float fraction, float seconds);
// Call it after. It moves the camera's eye to the shot.
void rp_cinema_shoot(rp_cinema *cinema, rp_camera *camera, const rp_run *run, float fraction);
// NULL if none is showing.
const rp_film *rp_cinema_film(const rp_cinema *cinema, const rp_run *run);
