// Moves: their phases, their windows and the hits in those. See rules.h.
#pragma once

#include "actions.h"
#include "anim.h"

enum {
    RP_MAX_WINDOWS = 32, // in one move
    RP_MAX_MOVE_TICKS = 30000,
};

typedef struct rp_hit_def {
    const char *shape; // NULL: the window does not hit
    int group;         // 0 to 7; each group of a move hits each victim once
    rp_amounts damage; // read as hit.NAME, and lost from the victim's stat of that name
    rp_amounts traits; // read as hit.NAME only
    rp_names give;     // effects for a victim that takes any of it
    rp_formula stop;   // ticks of hit-stop, for both
    float slow;        // the clocks' rate meanwhile: 0 freezes
    rp_formula push;   // metres that the victim slides
    rp_formula reach;  // metres added to the shape's far end, against this victim
    rp_formula margin; // metres added all round this victim's hurtboxes
    const char *cue;   // names the kind of blow, for sound and effects
} rp_hit_def;

// Bends a move's path so that, as the window closes, the actor stands `gap` from the other or, in
// a move that an anchor drives, at a goal in that anchor's frame.
typedef struct rp_warp_def {
    rp_formula left, up, ahead; // metres from the anchor; with all three NULL there is no goal
    bool stand;                 // there must be ground at the goal

    float gap;       // metres between their centres; 0: no anchor
    float max_slide; // metres that it may add or take away; 0 selects 1
    float facing;    // in a pair, degrees by which it ends up turned from its partner
} rp_warp_def;

typedef enum rp_rail_end { RP_RAIL_NEAREST, RP_RAIL_START, RP_RAIL_END } rp_rail_end;

// The anchor that a move takes hold of as it starts. A link to the move fails if there is none, or
// if the body has no room on the way to each of the move's goals.
typedef struct rp_search_def {
    rp_names to;       // kinds of placed anchor; "ledge" is found by probing the level
    rp_vec3 from;      // where to search from, in the actor's space
    float reach;       // metres from there along the ground; 0 selects 1
    float low, high;   // metres above the actor's feet
    rp_rail_end end;   // which point of a rail
    float inset;       // metres to keep from a rail's ends
    rp_condition when; // read as if the actor held it already
} rp_search_def;

typedef enum rp_face {
    RP_FACE_STEER, // the locked target, or else the stick
    RP_FACE_OTHER, // the same, but helped toward an enemy near that heading
    RP_FACE_STICK,
    RP_FACE_LOOK,
} rp_face;

// A span of a move. Each end is a tick, a share of the move or a phase's name, with an optional
// offset: "12", "60%", "recover+4".
typedef struct rp_window_def {
    const char *in;   // a whole phase
    const char *from; // NULL is the move's start
    const char *to;   // NULL is its end; "end-5" is short of it
    rp_condition when;
    rp_names tags; // "!name" takes one away
    rp_links links;
    rp_hit_def hit;
    const char *expose; // a shape that counts as a hurtbox, and as a part of that name
    float turn;         // degrees a tick
    rp_face face;
    rp_warp_def anchor;
    rp_vec3 velocity;     // metres a second added to the drive, in the actor's space
    float lift;           // the share of gravity that it cancels
    float height;         // metres to which the body's capsule shrinks; 0 leaves it
    rp_action_def action; // as it opens
    rp_action_def other;
} rp_window_def;

typedef enum rp_input_mode {
    RP_INPUT_AUTO,   // ignore before the move's first hit, hold until its last, then accept
    RP_INPUT_ACCEPT, // a press is buffered for a few ticks
    RP_INPUT_HOLD,   // a press is kept until the move ends
    RP_INPUT_IGNORE,
} rp_input_mode;

// Plays part of a clip over some ticks.
typedef struct rp_phase_def {
    const char *name;
    float ticks;      // 0 plays the part at the clip's own speed
    const char *clip; // starts another clip; NULL carries on
    float clip_from;  // the tick at which that clip starts
    float clip_to;    // 0 selects `ticks` further on or, in a clip's last phase, its end
    rp_formula speed; // read on every tick; NULL is 1
    bool loop;
    rp_condition during; // the phase is left as soon as this fails
    rp_input_mode input;
} rp_phase_def;

// Clips for one speed of travel. All begin as the same foot lands.
typedef struct rp_gait_def {
    rp_names clips; // ahead first, then evenly round to the left: 1, 2, 4 or 8 of them
    float speed;    // metres a second, for clips that stay in place; 0 reads their root motion
} rp_gait_def;

// How much each part of a match counts, once it is divided by its spread among the frames. 0
// selects 2 for the path, and 1 for the others.
typedef struct rp_feature_weights {
    float path, facing, velocity, pose;
} rp_feature_weights;

// Locomotion that plays whichever moment of some takes best fits the pose and the path ahead.
typedef struct rp_matching_def {
    rp_names clips;  // with root motion; a "*" in a name stands for any text
    rp_names joints; // two feet and the hips; none selects "foot_l", "foot_r" and "pelvis"
    int every;       // ticks between searches; 0 selects 6
    float blend;     // ticks over which a moment fades in; 0 selects 12
    rp_feature_weights weights;
} rp_matching_def;

typedef enum rp_drive {
    RP_DRIVE_ROOT,      // the clip's root motion
    RP_DRIVE_STICK,     // the command
    RP_DRIVE_BALLISTIC, // keeps its velocity
    RP_DRIVE_ANCHOR,    // root motion in its anchor's frame, warped to goals; no gravity
} rp_drive;

// Everything that an actor does is a move: running, striking, flinching, dying.
typedef struct rp_move_def {
    const char *name;
    const char *clip;
    RP_LIST(rp_phase_def) phases; // none: one phase, as long as the clip
    RP_LIST(rp_gait_def) gaits; // slowest first; a move with gaits has no end, and idles on `clip`
    rp_matching_def matching;   // in place of gaits, if it has clips
    RP_LIST(rp_window_def) windows;
    rp_condition when; // must hold for it to start
    rp_amounts cost;   // must be there, and is paid, as it starts
    rp_drive drive;
    rp_search_def anchor; // with no kinds, a move that needs an anchor keeps the last one
    rp_formula speed;     // metres a second at full stick
    float acceleration;   // metres a second, each second; 0 selects 30
    float blend;          // ticks over which it fades in; 0 selects 6, and 1 cuts
    const char *mask;     // with a mask, or additive, it plays over the main move
    bool additive;
    bool optional; // a character that lacks its clips does without it, as if its slot were empty
} rp_move_def;
