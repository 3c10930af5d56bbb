// A 3D view with Godot's camera, and handles that move, turn and scale whatever a workspace likes.
// In a pass: rp_viewport_steer; while drawing, list things and rp_viewport_render; then handles;
// then whatever else takes the left button.
#pragma once

#include "editor.h"

// Zeroed, it looks at the origin from a few metres away.
typedef struct rp_viewport {
    rp_vec3 pivot;
    float yaw, pitch; // radians, of the way from the pivot to the eye
    float distance;   // metres
    bool is_flat;     // it has no perspective
    bool is_flying;
    float haste; // doublings of the speed of flight
    rp_rect rect;
    rp_lens lens;
    rp_projection projection;
} rp_viewport;

// The middle button, or Alt and the left, orbits; with Shift it pans; the wheel zooms. While the
// right button is held, the mouse looks and W A S D Q E fly. The keypad looks along axes.
void rp_viewport_steer(rp_editor *editor, rp_viewport *view, rp_rect rect);
// Moves so that all of some bounds is in view.
void rp_viewport_frame(rp_viewport *view, rp_bounds bounds);
// Lists lines on the ground, a metre apart.
void rp_viewport_grid(rp_editor *editor, const rp_viewport *view);
// The time by which flames and emitters move in it.
float rp_viewport_seconds(void);
// Draws what has been listed with the editor's renderer. NULL selects plain daylight.
void rp_viewport_render(rp_editor *editor, const rp_viewport *view, const rp_atmosphere *air);
// What that renders, for a caller that would change it.
rp_shot rp_viewport_shot(const rp_gui *gui, const rp_viewport *view, const rp_atmosphere *air);

// Where a point shows. False if it is behind the eye.
bool rp_viewport_place(const rp_viewport *view, rp_vec3 point, float *x, float *y);
// How many metres one unit of the screen covers there.
float rp_viewport_scale(const rp_viewport *view, rp_vec3 point);
// A line over the picture, which nothing hides.
void rp_viewport_line(rp_gui *gui, const rp_viewport *view, rp_vec3 from, rp_vec3 to, float width,
                      rp_color color);

typedef struct rp_sight_line {
    rp_vec3 from, way; // the second has unit length
} rp_sight_line;

rp_sight_line rp_viewport_ray(const rp_viewport *view, float x, float y);
// False if it does not meet the plane, ahead and within reason.
bool rp_sight_line_meets(rp_sight_line ray, rp_vec3 point, rp_vec3 normal, rp_vec3 *met);

// Of X, Y and Z.
extern const rp_color rp_axis_colors[3];

typedef enum rp_tool { RP_TOOL_MOVE, RP_TOOL_TURN, RP_TOOL_SCALE } rp_tool;

// Starts zeroed, which moves along the world's axes and does not snap.
typedef struct rp_handles {
    rp_tool tool;
    bool is_local, snaps; // holding Ctrl does the opposite of the second
    double metres;        // that a move snaps to; 0 selects 0.25
    int part;             // that is held
    rp_frame start;
    rp_vec3 grip;
    struct rp_handle_drag {
        bool held;
        bool began, moved, ended; // in this very pass
        // All since it began, in the world, about `pivot`. Scale is along the frame's own axes.
        rp_vec3 pivot, move;
        rp_quat turn;
        rp_vec3 scale;
    } drag;
} rp_handles;
typedef struct rp_handle_drag rp_handle_drag;

// Cuts their buttons off the left of a bar, and takes their keys: W, E, R, T and Y.
void rp_handles_toolbar(rp_editor *editor, rp_handles *handles, rp_rect *bar);
// Shows them on a frame. As a drag begins, note how things stand; as it moves, edit from that.
rp_handle_drag rp_handles_run(rp_editor *editor, rp_handles *handles, const rp_viewport *view,
                              rp_frame frame);
// A length as the handles would snap it now.
float rp_handles_snap(const rp_editor *editor, const rp_handles *handles, float metres);
