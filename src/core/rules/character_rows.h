// The rows of the tables that say what a character is: its effects, body, brain and controls.
#pragma once

#include "rules/move_rows.h"

// Rows are hashed, so none may hide padding.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

typedef struct rp_binding {
    int32_t slot, move;
} rp_binding;

typedef struct rp_modifier {
    int32_t stat, of_max;
    float value;
} rp_modifier;

typedef struct rp_effect {
    rp_tag_change tags;
    rp_span modifiers, bindings, links, hit_rules;
    int32_t ticks, every, action;
    int32_t slot;  // the first effect that shares it, or RP_NO_NAME
    int32_t style; // counts the effects that rename clips, from 1; or 0
    int32_t padding;
} rp_effect;

typedef struct rp_stat {
    int32_t name;
    int32_t trait;                     // the hit's damage of the same name, or RP_NO_NAME
    int32_t empty_signal, full_signal; // RP_NO_NAME if no link listens
    float max;
    int32_t delay;
    int32_t plus;       // a variable, or RP_NO_NAME
    int32_t only_grows; // its regeneration is never negative, so a full one can be skipped
    rp_span start, regen, loss;
} rp_stat;

typedef struct rp_variable {
    float start;
    int32_t is_timer;
} rp_variable;

typedef struct rp_shape {
    int32_t exists, joint;
    rp_box box; // its Y axis runs along the span
    float radius;
    float fan; // radians
} rp_shape;

typedef struct rp_body_box {
    rp_hurtbox hurtbox;
    float bound; // metres from its centre to a corner
    uint32_t regions;
} rp_body_box;

// Lengths are scaled already, except those in a joint's space.
typedef struct rp_character {
    float scale, mass, sight;
    float bulk;  // metres along the ground that its capsules reach
    float reach; // metres from its origin that any hurtbox can, in any blend
    rp_capsule capsule;
    rp_span bulks, lock_points, stats, hurtboxes, links, hit_rules;
    rp_span effects; // indices
    rp_span clips;
    // The first of a run with one row for every name of that kind in the game.
    int32_t roles; // and then another run for each style
    int32_t shapes;
    int32_t slot_moves, stat_places; // indices
    int32_t own_effects;             // indices: whether its own rules can give it each
    int32_t start, brain;
    int32_t health;                // the place of the stat whose loss a hit reports
    int32_t masks[RP_MAX_REGIONS]; // where in `masks` each region's is, or -1
} rp_character;

typedef struct rp_choice {
    int32_t name, urgent, every, hook;
    rp_span when, score, ticks, until;
    rp_span presses; // indices of buttons
    uint32_t hold;
    float left, toward, scatter;
    int32_t to, turn;
    int32_t parent; // or RP_NO_NAME
    int32_t use;    // the brain whose choices its children are copies of, or RP_NO_NAME
    int32_t ranked; // it is tried in its order, and not drawn by odds
    int32_t is_sequence;
    rp_span children;
} rp_choice;

enum { RP_MAX_CROSSINGS = 16 };

// The tree by which a brain crosses one kind of link.
typedef struct rp_crossing {
    uint32_t kind;
    int32_t root;
} rp_crossing;

typedef struct rp_brain {
    int32_t root; // a choice
    rp_span crossings;
    rp_span reaction, cone, hearing, turns;
} rp_brain;

typedef struct rp_gesture {
    int32_t kind, ticks, stick;
    uint32_t buttons;
} rp_gesture;

typedef struct rp_settings {
    float gravity;
    rp_time input_buffer;
    int32_t input_count;
    uint32_t chord_buttons;
    uint8_t chord_gaps[RP_MAX_BUTTONS];
} rp_settings;

#pragma GCC diagnostic pop
