// What shows a developer the inside of a run: views in the world, and an overlay of figures.
#pragma once

#include "hud/hud.h"

typedef enum rp_debug_view {
    RP_VIEW_BOXES,
    RP_VIEW_OVERLAY,
    RP_VIEW_SWEEPS, // a key steps through these
    RP_VIEW_SKELETONS,
    RP_VIEW_OCTREE,
    RP_VIEW_OCCLUSION,
    RP_VIEW_NAVMESH,
    RP_VIEW_BRAINS,
    RP_VIEWS,
} rp_debug_view;

// As --show takes them, and then NULL.
extern const char *const rp_view_words[];

// What a frame's time is spent on, after the phases of the tick.
enum { RP_LAP_RUN = RP_PHASES, RP_LAP_SHOW, RP_LAP_DRAW, RP_LAP_FORMS, RP_LAP_WAIT, RP_LAPS };
enum { RP_KEPT_SWINGS = 64 };

// Starts zeroed.
typedef struct rp_debug {
    unsigned views; // a bit for each
    struct {
        rp_view view;
        double time;
    } swings[RP_KEPT_SWINGS];
    int next_swing;

    bool untimed; // as when only chosen ticks are drawn, and a rate would mean nothing
    int lap;
    uint64_t lap_began, counts[RP_LAPS]; // of SDL's counter
    int frames;
    float ms[RP_LAPS], frame_rate; // means over the last half second
} rp_debug;

static inline bool rp_debug_shows(const rp_debug *debug, rp_debug_view view) {
    return debug->views >> view & 1;
}

// Turns the next of the stepped views on, and the others off.
void rp_debug_next_view(rp_debug *debug);
// Takes in the tick that has just run.
void rp_debug_tick(rp_debug *debug, const rp_show *show);
// Lists the views with the show's renderer. Call it before rp_show_draw.
void rp_debug_list(const rp_debug *debug, rp_show *show);
// What is drawn flat: skeletons, the occlusion buffer, and with the overlay each fighter's state.
void rp_debug_draw(const rp_debug *debug, const rp_hud *hud, const rp_show *show, float fraction);

// From now on, time counts toward this lap.
void rp_debug_lap(rp_debug *debug, int lap);
// Has the world time the phases of its ticks, if the overlay shows.
void rp_debug_watch(rp_debug *debug, rp_world *world);
// Ends a frame, and sets the values of the form "debug".
void rp_debug_publish(rp_debug *debug, rp_ui *ui, const rp_show *show);

// Both list only what is within `reach` metres of a point, and accept NULL.
void rp_list_navmesh(rp_renderer *renderer, const rp_navmesh *mesh, rp_vec3 near, float reach);
void rp_list_octree(rp_renderer *renderer, const rp_octree *tree, rp_vec3 near, float reach);

// For this folder.
void rp_debug_list_minds(rp_show *show);
// False if no brain is playing it.
bool rp_debug_describe_mind(const rp_show *show, const rp_view *view, char lines[3][128]);
// In a corner: the nearer, the whiter.
void rp_debug_draw_occlusion(const rp_hud *hud, const rp_show *show);
