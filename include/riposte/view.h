// What a renderer, a HUD or a test sees of an actor. A view holds no pointers and spans both ends
// of the last tick, so it can be kept, and drawn at any `fraction` of that tick.
#pragma once

#include "world.h"

enum {
    RP_MAX_FADES = 4,        // clips fading over one another, on each of the two tracks
    RP_MAX_VIEW_LAYERS = 24, // that those can come to, since gaits blend up to five
};

// A clip, or a move's gaits, fading in over those below.
typedef struct rp_fade {
    int16_t clip;              // of the figure, or RP_NO_NAME
    int16_t move;              // RP_NO_NAME fades out what is below
    int32_t role;              // the move as this character plays it
    float time, step;          // ticks into the clip, and how many of them the last tick added
    float pace;                // ticks of the clip for each of the actor's clock
    float share, share_before; // 0 to 1
    float rate;                // share a tick
    // The clip that it fades from, and how far through that and its own it will be halfway, in
    // 255ths.
    int16_t from;
    uint8_t from_part, own_part;
} rp_fade;

// Where a walk is in its cycle.
typedef struct rp_stride {
    float phase;   // 0 as the first foot lands, 0.5 as the second does
    float speed;   // metres a second
    float heading; // that the legs go in, from the actor's facing
    float gait;    // 0 is the idle, 1 the slowest gait, and so on
} rp_stride;

// All that a pose depends on.
typedef struct rp_motion {
    rp_vec3 position_before;
    float yaw_before;
    rp_stride stride, stride_before;
    uint16_t fade_counts[2];
    rp_fade fades[2][RP_MAX_FADES]; // the main move's, then the masked move's; oldest first
} rp_motion;

typedef struct rp_tags {
    uint64_t bits[RP_MAX_TAGS / 64];
} rp_tags;

// The point of an anchor that an actor holds. All zeros if it holds none.
typedef struct rp_hold {
    rp_vec3 position;
    float yaw;
    float from_start, to_end; // metres along a rail
    float depth, drop;        // of a ledge: across its top, and from there down to the far side
    int16_t kind;             // an RP_NAME_ANCHOR, or RP_NO_NAME
    int16_t held;
} rp_hold;

typedef struct rp_view {
    rp_actor_id id;
    int character, team;
    bool player, dead, grounded, locked;
    rp_vec3 position, velocity;
    float yaw, pitch; // only what has no body pitches, along its flight
    float scale, radius, height;
    rp_hold anchor;
    rp_actor_id target;
    rp_vec3 target_point; // the lock point that it aims at

    int move, masked_move;       // the second may be RP_NO_NAME
    int phase;                   // an RP_NAME_PHASE, or RP_NO_NAME
    float move_time, move_ticks; // a move with gaits has 0 ticks
    int stop;                    // ticks of hit-stop left
    uint32_t striking;           // a bit for each shape that could hit during the last tick
    rp_command command;
    int choice; // an RP_NAME_CHOICE, or RP_NO_NAME

    rp_tags tags;
    int effect_count;
    int16_t effects[RP_MAX_EFFECTS];
    int stat_count; // in the order of the character's def
    struct {
        int name;
        float value, max;
    } stats[RP_MAX_STATS];

    rp_motion motion;
} rp_view;

// False, and a zeroed view, if the actor is gone.
RP_API bool rp_actor_view(const rp_world *world, rp_actor_id id, rp_view *view);
// Writes the views of up to `capacity` actors, in the order of slots, and returns how many.
RP_API int rp_world_views(const rp_world *world, rp_view *views, int capacity);

// By name. A tag or stat that the actor lacks is false, or 0.
RP_API bool rp_view_has(const rp_rules *rules, const rp_view *view, const char *tag);
// Likewise.
RP_API float rp_view_stat(const rp_rules *rules, const rp_view *view, const char *stat);

// From the actor's model space to the world's.
RP_API rp_matrix rp_view_matrix(const rp_view *view, float fraction);
// Fills at most RP_MAX_VIEW_LAYERS layers for rp_pose_blend, and returns how many.
RP_API int rp_view_layers(const rp_rules *rules, const rp_view *view, float fraction,
                          rp_layer *layers);
// Poses the character's rig exactly as hits see it. Does nothing for a character with no rig.
RP_API void rp_view_pose(const rp_rules *rules, const rp_view *view, float fraction, rp_pose *pose);

// A shape in the world: a box, rounded by `radius`, whose Y axis runs along the span.
typedef struct rp_placed_shape {
    rp_box box;
    float radius;
    float fan; // radians through which it is spread
} rp_placed_shape;

// Both take the pose that rp_view_pose made for the same view and fraction.
// False if the character has no such shape.
RP_API bool rp_view_shape(const rp_rules *rules, const rp_view *view, float fraction,
                          const rp_pose *pose, int shape, rp_placed_shape *placed);
// Fills at most RP_MAX_HURTBOXES boxes in world space, and returns how many.
RP_API int rp_view_hurtboxes(const rp_rules *rules, const rp_view *view, float fraction,
                             const rp_pose *pose, rp_box *boxes);
