// The rules of a game: characters, their moves, and what happens when they meet.
//
// These defs mirror the data files key for key, and a host with no files fills them in directly.
// Zero is the default throughout. Things refer to each other by name; rp_rules_create checks and
// resolves every name, and keeps no pointer into the defs.
#pragma once

#include "brains.h"
#include "characters.h"
#include "moves.h"

enum {
    RP_MAX_BUTTONS = 16,
    RP_MAX_INPUTS = 32,     // buttons and gestures together
    RP_MAX_TAGS = 128,      // in a game
    RP_MAX_SIGNALS = 256,   // in a game
    RP_MAX_REGIONS = 32,    // in a game, by name; exposed shapes count
    RP_MAX_SHAPES = 32,     // in a game, by name
    RP_MAX_NAMES = 4096,    // of any other one kind
    RP_MAX_VARIABLES = 256, // in a game
};

// A number of the whole world, which formulas read as "var.NAME" and only orders set.
typedef struct rp_variable_def {
    const char *name;
    float start;
    bool timer; // it falls by 1 at the end of each tick, down to 0
    bool kept;  // for the host: it lasts across death, scenes and saves
} rp_variable_def;

typedef enum rp_gesture_kind {
    RP_GESTURE_PRESS,
    RP_GESTURE_TAP,  // let go within `ticks`
    RP_GESTURE_HOLD, // still down after `ticks`
    RP_GESTURE_RELEASE,
    RP_GESTURE_CHORD, // two buttons within `ticks`; either alone is then late by as much
} rp_gesture_kind;

typedef enum rp_direction {
    RP_DIRECTION_ANY,
    RP_DIRECTION_AHEAD,
    RP_DIRECTION_LEFT,
    RP_DIRECTION_BACK,
    RP_DIRECTION_RIGHT,
    RP_DIRECTION_NONE,
} rp_direction;

// A signal made from buttons. Each button's own press is already a signal of its name.
typedef struct rp_gesture_def {
    const char *name;
    rp_gesture_kind kind;
    rp_names buttons;
    int ticks;          // 0 selects 3 for a chord, otherwise 12
    rp_direction stick; // relative to the actor's facing
} rp_gesture_def;

// Something wrong in a def, at `section`.`name`.`key`.
typedef struct rp_fault {
    rp_status code;
    bool harmless;       // the rules still work: a move that nothing reaches, say
    const char *section; // "moves", "characters", "effects", "brains", "gestures" or "buttons"
    const char *name;
    const char *key; // as in the data files: "windows[2].hit.shape"; may be empty
    const char *cause;
} rp_fault;

typedef struct rp_rules_def {
    rp_names buttons; // in the order of a command's bits
    RP_LIST(rp_gesture_def) gestures;
    RP_LIST(rp_move_def) moves;
    RP_LIST(rp_effect_def) effects;
    RP_LIST(rp_character_def) characters;
    RP_LIST(rp_brain_def) brains;
    RP_LIST(rp_variable_def) variables;
    // Ticks a press is remembered. Longer forgives early presses, but fires attacks that the
    // player no longer wants. 0 selects 8.
    int input_buffer;
    float gravity; // metres a second, each second; 0 selects 20
    // If set, hears of every fault, not only the first. The strings last for the call.
    void (*report)(const rp_fault *fault, void *context);
    void *report_context;
} rp_rules_def;

typedef struct rp_rules rp_rules;

// Fails if any fault is not harmless. Free it with rp_free, after the worlds that use it.
RP_API rp_rules *rp_rules_create(const rp_rules_def *def, const rp_allocator *allocator,
                                 rp_error *error);
// Covers the rigs and clips too. Equal hashes play equal games.
RP_API uint64_t rp_rules_hash(const rp_rules *rules);

// Commands, views and events refer to things by index. Buttons, moves, effects, characters, brains
// and variables keep the order of their defs; an input signal's index is its button's, or follows
// them.
typedef enum rp_name_kind {
    RP_NAME_BUTTON,
    RP_NAME_SIGNAL,
    RP_NAME_MOVE,
    RP_NAME_EFFECT,
    RP_NAME_CHARACTER,
    RP_NAME_BRAIN,
    RP_NAME_TAG,
    RP_NAME_STAT,
    RP_NAME_SHAPE,
    RP_NAME_CUE,
    RP_NAME_PHASE,
    RP_NAME_REGION,
    RP_NAME_TRAIT, // what follows "hit."
    RP_NAME_SLOT,  // the moves, then the other names that a link may go to
    RP_NAME_CHOICE,
    RP_NAME_ANCHOR, // the kinds that moves search for
    RP_NAME_VARIABLE,
    RP_NAME_KINDS,
} rp_name_kind;

enum { RP_NO_NAME = -1 };

// Indices of that kind run from 0 up to this.
RP_API int rp_rules_count(const rp_rules *rules, rp_name_kind kind);
// The empty string for an index that is out of range. It lives as long as the rules.
RP_API const char *rp_rules_name(const rp_rules *rules, rp_name_kind kind, int index);
// The index of a name, or RP_NO_NAME.
RP_API int rp_rules_find(const rp_rules *rules, rp_name_kind kind, const char *name);
// The same, with an error that suggests another name.
RP_API int rp_rules_resolve(const rp_rules *rules, rp_name_kind kind, const char *name,
                            rp_error *error);
