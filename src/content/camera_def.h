// A way of following the player. Lengths suit a body of 1.8 m, and scale with its height.
#pragma once

#include <riposte/math.h>

typedef struct rp_camera_def {
    const char *name;
    const char *label;
    bool first_person;
    bool steers;     // turning the view turns the fighter
    float arm;       // metres
    rp_vec3 pivot;   // from the feet, in the view's axes
    float fov;       // degrees
    float lag;       // seconds
    float pitch;     // degrees down, at first
    float limits[2]; // of the pitch
    float kick;      // degrees by which a hard blow turns the view
} rp_camera_def;

// What a game with no cameras of its own gets.
rp_camera_def rp_default_camera(void);
