// All that is seen and heard of a run. It only reads the run: call rp_show_tick after each tick,
// and rp_show_follow and rp_show_draw for each frame.
#pragma once

#include "audio/audio.h"
#include "authored_occluders.h"
#include "camera/cinema.h"
#include "effects/aftermath.h"
#include "effects/particles.h"
#include "effects/trails.h"
#include "ik/ik.h"
#include "ragdolls/ragdolls.h"
#include "run.h"

// What is remembered of an actor from tick to tick.
typedef struct rp_actor_memory {
    rp_actor_id id;
    rp_vec3 flash;   // light on it, dying away
    rp_vec3 shudder; // the direction of the blow, while its hit-stop lasts
    float fade;      // 1 is gone
    struct {
        uint32_t shapes; // that struck last
        int move, ticks; // in which they did, and how much longer they leave a trail
    } swing;
    rp_trail_def trail; // from feedback, with the ticks that are left
    struct {
        float value; // where the bar's trailing chunk ends
        float last;  // the stat, a tick ago
        int wait;    // ticks before the chunk shrinks
    } chunks[RP_MAX_STATS];
    rp_ik ik;
} rp_actor_memory;

typedef struct rp_upload {
    const rp_model *model;
    rp_visual *visual;
    const char *path; // of the model, for warnings
} rp_upload;

// What a player may turn down, from 0, which is as the game has it, to 1, which is none at all.
typedef struct rp_comfort {
    float less_shake; // the camera's, and the smear of the screen
    float less_flash; // on bodies, at the screen's edges, and of glowing particles
} rp_comfort;

// The ways in which an event can be felt, besides those that are rules.
enum {
    RP_FELT_SOUND = 1,
    RP_FELT_PARTICLES = 2,
    RP_FELT_TRAIL = 4,
    RP_FELT_FLASH = 8,
    RP_FELT_SHAKE = 16,
    RP_FELT_RUMBLE = 32,
    RP_FELT_SCREEN = 64,
    RP_FELT_MARK = 128,
    RP_FELT_NUMBER = 256,
};

typedef struct rp_show {
    rp_run *run;
    rp_renderer *renderer;
    rp_audio *audio;
    rp_camera camera;
    rp_cinema cinema;
    int scheme;           // which of the game's cameras
    float scheme_seconds; // for which its name still shows
    rp_vec3 eyes;         // the player's
    struct rp_felt {      // the player, a tick ago
        rp_vec3 velocity;
        int move;
        bool falling;
    } felt;
    rp_particles particles;
    rp_trails trails;
    rp_ragdolls ragdolls;
    rp_aftermath aftermath;
    rp_comfort comfort;
    rp_culling culling;
    rp_render_stats stats; // of the last picture
    double time;           // ticks that it has seen
    float seconds;         // that it has followed; these go on through a pause
    float stage_began;     // at so many of them
    float rumble;          // the strongest since its reader last zeroed it
    uint64_t luck;
    const char *last_sound; // so that no variant plays twice running
    rp_error fault;         // a sound that could not be read, or a want of memory

    rp_upload *uploads; // sorted by model
    int upload_count;
    struct rp_arrival *arrival; // a scene that is being made ready to draw, or NULL
    rp_authored_occluders occluders;
    int *lively; // the placements that move or have fixtures; the renderer keeps the rest
    int lively_count;
    struct rp_rider *riders; // the nodes that ride on fighters
    int rider_count;
    struct rp_held_pose **held; // by slot: the last poses of far fighters
    int held_count;
    int arrivals;              // of the run, when it was last loaded
    rp_actor_memory *memories; // by slot
    int memory_count;
    rp_pose *pose; // these three are scratch
    rp_matrix joints[RP_MAX_JOINTS];
    bool *hidden;
} rp_show;

// Needs an open window. `audio` may be NULL; it and the run must outlive the show.
rp_show *rp_show_create(rp_run *run, rp_quality quality, rp_audio *audio, rp_error *error);
// The same in two parts. The first needs no window, and leaves a thread making the models ready to
// draw while one opens. If the second fails, the show can only be freed.
rp_show *rp_show_begin(rp_run *run, rp_error *error);
bool rp_show_open(rp_show *show, rp_quality quality, rp_audio *audio, rp_error *error);
// Accepts NULL.
void rp_show_free(rp_show *show);
// Call it as soon as the run has reloaded. If it fails, the show can only be freed.
bool rp_show_load(rp_show *show, rp_error *error);
// Makes a new renderer. If it fails, the show can only be freed.
bool rp_show_set_quality(rp_show *show, rp_quality quality, rp_error *error);
// Has the driver compile every shader that the game and scene may need, so that none stalls a
// fight.
void rp_show_rehearse(rp_show *show);
// Forgets the fight so far, as after a restart or a rewind.
void rp_show_forget(rp_show *show);
// That, and the camera jumps to its place.
void rp_show_cut(rp_show *show);

// Takes in the tick that has just run.
void rp_show_tick(rp_show *show);
// Plays the feedback for one event, as rp_show_tick does for each. Returns the RP_FELT_ ways used.
unsigned rp_show_feel(rp_show *show, const rp_event *event);
// Plays the feedback for something that happens outside the world. `cue` may be NULL.
void rp_show_announce(rp_show *show, rp_occasion occasion, const char *cue);

// Likewise for a cue that no actor made, at a point of the world.
void rp_show_cue(rp_show *show, const char *cue, rp_vec3 point);

// Moves the camera and the listener to `fraction` of the last tick. A spectator sees the fight
// from the side, whether or not the player is locked on.
void rp_show_follow(rp_show *show, float fraction, float seconds, bool spectator);

// One of the game's cameras, by name; NULL selects the one that it starts with.
bool rp_show_pick_camera(rp_show *show, const char *name, rp_error *error);
void rp_show_next_camera(rp_show *show);
// The one in use. Its texts last until a reload.
rp_camera_def rp_show_camera(const rp_show *show);
// As rp_camera_kick, but no more than the player's comfort allows.
void rp_show_kick(rp_show *show, rp_vec3 push);
// Runs the rest of a cutscene unseen, if one is playing, and fades in from black.
void rp_show_skip(rp_show *show);

typedef struct rp_show_frame {
    float fraction;
    rp_rect rect; // of the canvas
    float desaturate;
    bool boxes; // draws hurtboxes, and the shapes that are striking
} rp_show_frame;

// Also renders whatever else the caller has listed with the show's renderer.
void rp_show_draw(rp_show *show, rp_canvas *canvas, const rp_show_frame *frame);

// NULL if the actor is gone.
const rp_view *rp_show_view(const rp_show *show, rp_actor_id actor);
const rp_character *rp_show_character(const rp_show *show, const rp_view *view);
// A blank one for an actor that no tick has shown yet.
const rp_actor_memory *rp_show_memory(const rp_show *show, const rp_view *view);
// Where its feet are at `fraction` of the last tick.
rp_vec3 rp_view_feet(const rp_view *view, float fraction);
