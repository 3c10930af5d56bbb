// The data that changes no outcome: how characters look, how events feel, the HUD and the controls.
#pragma once

#include "fixtures.h"
#include "ik_def.h"
#include "model.h"

#include <riposte/rules.h>

// A model that a character holds or wears.
typedef struct rp_item_def {
    const char *name;
    const rp_model *model;
    const char *part;  // NULL is the whole model
    const char *joint; // NULL is the actor itself
    rp_vec3 at;
    rp_vec3 rotation; // degrees
    float scale;
    rp_names when; // tags that the actor must have; "!name" is one that it must lack
} rp_item_def;

typedef struct rp_look {
    const char *title; // NULL selects the character's name
    RP_LIST(rp_item_def) items;
    rp_ik_def ik;
    rp_names hide; // parts of its model
    rp_vec3 dye;   // 0 selects its team's colour
    const char *surface;
    rp_names trails; // shapes
    rp_vec3 trail_color;
} rp_look;

typedef enum rp_occasion {
    RP_OCCASION_CUE,
    RP_OCCASION_HIT,
    RP_OCCASION_WALL,
    RP_OCCASION_WIN,
    RP_OCCASION_LOSE,
    RP_OCCASION_MENU,
} rp_occasion;

typedef struct rp_trail_def {
    rp_vec3 color;
    int ticks; // 0 is no change
} rp_trail_def;

typedef struct rp_screen_def {
    rp_vec3 color;                // sRGB
    float edge, desaturate, blur; // 0 to 1, at first
    float ticks;                  // 0 is no effect
} rp_screen_def;

typedef struct rp_mark_def {
    rp_decal_def decal;
    float ticks;
} rp_mark_def;

typedef struct rp_number_def {
    rp_vec3 color; // sRGB
    float size;    // pixels on a screen 720 high; 0 is no number
} rp_number_def;

// What the player must be in an event.
typedef enum rp_player_part { RP_PLAYER_ANY, RP_PLAYER_ACTOR, RP_PLAYER_VICTIM } rp_player_part;

typedef struct rp_feedback_def {
    const char *name;
    rp_occasion on;
    rp_names cue, blow, surface, ground;
    rp_player_part player;
    rp_vec3 at; // from the event's point, in the actor's space
    rp_names sounds;
    float volume, pitch;
    int voices;
    RP_LIST(rp_burst_def) particles;
    rp_vec3 flash;
    float shake, rumble; // 0 to 1
    rp_trail_def trail;
    rp_screen_def screen;
    rp_mark_def mark;
    rp_number_def number;
} rp_feedback_def;

typedef enum rp_gauge_kind { RP_GAUGE_BAR, RP_GAUGE_COUNT, RP_GAUGE_HIDDEN } rp_gauge_kind;

typedef struct rp_gauge_def {
    const char *name; // of a stat
    rp_gauge_kind kind;
    const char *label;
    rp_vec3 color; // sRGB
    int order;
    bool foes;
} rp_gauge_def;

typedef enum rp_mouse_input {
    RP_MOUSE_LEFT, // these five are in SDL's order
    RP_MOUSE_MIDDLE,
    RP_MOUSE_RIGHT,
    RP_MOUSE_BACK,
    RP_MOUSE_FORWARD,
    RP_MOUSE_WHEEL_UP,
    RP_MOUSE_WHEEL_DOWN,
    RP_MOUSE_INPUTS,
} rp_mouse_input;

// The buttons come first, in SDL's order.
typedef enum rp_pad_input {
    RP_PAD_BUTTONS = 15,
    RP_PAD_LEFT_TRIGGER = RP_PAD_BUTTONS,
    RP_PAD_RIGHT_TRIGGER,
    RP_PAD_FLICK_LEFT,
    RP_PAD_FLICK_RIGHT,
    RP_PAD_INPUTS,
} rp_pad_input;

// What data files call each input. Each list ends with NULL.
extern const char *const rp_key_words[], *const rp_mouse_words[], *const rp_pad_words[];

typedef struct rp_binding_def {
    const char *name;  // of one of the game's buttons
    const char *label; // NULL keeps it off the screen
    RP_LIST(int) keys; // into rp_key_words
    RP_LIST(rp_mouse_input) mouse;
    RP_LIST(rp_pad_input) pad;
} rp_binding_def;
