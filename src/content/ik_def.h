// Which of a character's joints are bent to suit the ground, a target and the things that it holds.
#pragma once

#include <riposte/rules.h>

enum { RP_MAX_LEGS = 8, RP_MAX_HANDS = 4, RP_MAX_GAZE_JOINTS = 8 };

// Each `when` lists tags that the actor must have; "!name" is one that it must lack.
typedef struct rp_legs_def {
    rp_names ankles;
    rp_names when;
} rp_legs_def;

typedef struct rp_gaze_def {
    RP_LIST(rp_modifier_def) joints; // each with its share of the turn
    float limit;                     // degrees
    float range;                     // metres
    rp_names when;
} rp_gaze_def;

typedef struct rp_shift_def {
    rp_vec3 by; // in model space
    rp_names when;
} rp_shift_def;

typedef struct rp_hand_def {
    const char *name;  // of the wrist
    const char *palm;  // NULL selects the wrist
    const char *grips; // a joint along whose Y axis a haft lies, or NULL
    rp_names reaches;  // tags; with none, it never does
    rp_shift_def first_person;
} rp_hand_def;

typedef struct rp_eyes_def {
    const char *joint; // or NULL
    rp_vec3 at;        // from the joint, along the actor's own axes
    rp_names hides;    // further joints that would fill the view
    bool carry;        // the body is drawn turned with the view
} rp_eyes_def;

// A limb, named by its last joint.
typedef struct rp_chain {
    int base, middle, tip;
    int end;        // the toe or the palm; the tip if there is none
    int haft;       // of a hand, or RP_NO_JOINT
    rp_vec3 rest;   // the tip, in model space
    float end_rest; // the height of the end, likewise
    float length;   // metres
} rp_chain;

// The defs' names as joints, filled in as the game loads.
typedef struct rp_ik_joints {
    int leg_count, hand_count, gaze_count;
    rp_chain legs[RP_MAX_LEGS], hands[RP_MAX_HANDS];
    struct {
        int joint;
        float share;            // of the turn that those before it leave
    } gaze[RP_MAX_GAZE_JOINTS]; // parents first
    rp_vec3 face;               // the way ahead, in the space of the last of those
    bool has_eyes;
    int eyes;
} rp_ik_joints;

typedef struct rp_ik_def {
    rp_legs_def legs;
    rp_gaze_def gaze;
    RP_LIST(rp_hand_def) hands;
    rp_eyes_def eyes;
    rp_ik_joints joints;
} rp_ik_def;

// What draws an actor to a scene node. Each is a range in metres, or 0.
typedef struct rp_interest {
    float gaze, hand;
} rp_interest;
