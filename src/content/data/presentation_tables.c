#include "tables.h"

#define GLOW .min = 0, .max = 100, .unit = "linear RGB"
#define SHARE .min = 0, .max = 1

static const rp_field item_fields[] = {
    RP_MODEL(rp_item_def, model, .required = true, .help = "A .glb or .gltf file."),
    RP_TEXT(rp_item_def, part,
            .help = "The one node to draw, where the file holds several things."),
    RP_TEXT(rp_item_def, joint, .help = "That carries it. By default, the actor itself."),
    RP_VECTOR(rp_item_def, at, RP_METRES(-100, 100), .help = "In the joint's space."),
    RP_VECTOR(rp_item_def, rotation, RP_ANGLE(-3600, 3600),
              .help = "It rolls about Z, then pitches about X, then yaws about Y."),
    RP_FLOAT(rp_item_def, scale, .min = 0.001, .max = 1000, .fallback = {1}, .help = "Its size."),
    RP_TEXTS(rp_item_def, when, .key = "if",
             .help = "It shows while the actor has all these tags, and none that is \"!name\"."),
};
static const rp_table item_table =
    RP_TABLE(rp_item_def, item_fields, "item", "A model that a character holds or wears.");

static const rp_field look_fields[] = {
    RP_TEXT(rp_look, title, .help = "What the HUD calls it. By default, its name."),
    RP_NAMED(rp_look, items, item_table, .help = "What it holds or wears."),
    RP_OBJECT(rp_look, ik, rp_ik_table, .help = "How its pose is bent to suit the scene."),
    RP_TEXTS(rp_look, hide, .help = "Parts of its model that are not drawn, by their nodes."),
    RP_VECTOR(rp_look, dye, GLOW,
              .help = "For materials named \"dye\". By default, a colour for its team."),
    RP_TEXT(rp_look, surface, .help = "What blows land on, for feedback: \"armour\", say."),
    RP_TEXTS(rp_look, trails, .help = "Shapes that leave a trail while they strike."),
    RP_VECTOR(rp_look, trail_color, GLOW, .fallback = {0.9f, 0.95f, 1.1f}, .help = "Their light."),
};
const rp_table rp_look_table =
    RP_TABLE(rp_look, look_fields, "look", "How a character is shown. It changes no outcome.");

static const rp_field burst_fields[] = {
    RP_ENUM(rp_burst_def, shape,
            RP_WORDS("spark", "glow", "smoke", "drop", "ring", "ripple", "light"),
            .help = "Smoke and drops cover what is behind them; the rest add light."),
    RP_INT(rp_burst_def, count, .min = 1, .max = 256, .fallback = {1}, .help = "How many."),
    RP_VECTOR(rp_burst_def, color, GLOW, .fallback = {1, 1, 1}, .help = "It may pass 1."),
    RP_FLOAT(rp_burst_def, alpha, SHARE, .fallback = {1}, .help = "At first; it then fades."),
    RP_FLOAT(rp_burst_def, radius, RP_METRES(0.001, 100), .fallback = {0.02f}, .help = "At first."),
    RP_FLOAT(rp_burst_def, grow, .min = 0, .max = 100, .fallback = {1},
             .help = "How many times that radius it has by the end."),
    RP_FLOAT(rp_burst_def, ticks, RP_TICKS(1, 600), .fallback = {20}, .help = "The longest life."),
    RP_FLOAT(rp_burst_def, along, RP_VELOCITY, .help = "With the blow, or where the actor faces."),
    RP_FLOAT(rp_burst_def, scatter, RP_VELOCITY, .help = "Added in a random direction."),
    RP_FLOAT(rp_burst_def, rise, RP_VELOCITY, .help = "Added upward."),
    RP_FLOAT(rp_burst_def, gravity, .min = -100, .max = 100, .unit = "metres a second, each second",
             .help = "How fast they fall."),
    RP_FLOAT(rp_burst_def, drag, .min = 0.1, .max = 100, .fallback = {3},
             .help = "How fast they slow: 3 leaves a third of their speed after 20 ticks."),
};
static const rp_table burst_table =
    RP_TABLE(rp_burst_def, burst_fields, "burst", "Particles that are thrown at once.");

static const rp_field feedback_fields[] = {
    RP_EXTENDS,
    RP_ENUM(rp_feedback_def, on, RP_WORDS("cue", "hit", "wall", "win", "lose", "menu"),
            .help = "The kind of event."),
    RP_TEXTS(rp_feedback_def, cue,
             .help = "The cue of the action or hit rule: any of these, and none that is \"!name\". "
                     "\"none\" stands for no cue."),
    RP_TEXTS(rp_feedback_def, blow, .help = "Likewise, the hit's own cue."),
    RP_TEXTS(rp_feedback_def, surface, .help = "Likewise, the victim's or else actor's surface."),
    RP_VECTOR(rp_feedback_def, at, RP_METRES(-100, 100),
              .help = "From the event's point, in the actor's space. A cue's point is the feet."),
    RP_ARRAY(rp_feedback_def, sounds, RP_FIELD_PATH, .help = "Variants, of which one plays."),
    RP_FLOAT(rp_feedback_def, volume, SHARE, .fallback = {1}, .help = "Of the sound."),
    RP_FLOAT(rp_feedback_def, pitch, .min = 0.25, .max = 4, .fallback = {1},
             .help = "Its speed: 2 is an octave up."),
    RP_OBJECTS(rp_feedback_def, particles, burst_table, .help = "All are thrown."),
    RP_VECTOR(rp_feedback_def, flash, GLOW, .help = "Light on the victim, or else the actor."),
    RP_FLOAT(rp_feedback_def, shake, SHARE, .help = "Of the camera; less from afar."),
    RP_FLOAT(rp_feedback_def, rumble, SHARE, .help = "Of the gamepad, if the player is involved."),
};
const rp_table rp_feedback_table = RP_TABLE(rp_feedback_def, feedback_fields, "feedback",
                                            "How an event is felt. Every row that matches plays.");

static const rp_field gauge_fields[] = {
    RP_EXTENDS,
    RP_ENUM(rp_gauge_def, kind, RP_WORDS("bar", "count", "hidden"), .help = "How it is shown."),
    RP_TEXT(rp_gauge_def, label, .help = "Beside a count. By default, the stat's name."),
    RP_VECTOR(rp_gauge_def, color, SHARE, .unit = "sRGB", .fallback = {0.8f, 0.8f, 0.8f},
              .help = "Of the bar or the count's badge."),
    RP_BOOL(rp_gauge_def, foes, .help = "Other fighters show this bar too."),
};
const rp_table rp_gauge_table =
    RP_TABLE(rp_gauge_def, gauge_fields, "gauge", "How the HUD shows the stat of its name.");

// SDL's names for places on a US keyboard.
const char *const rp_key_words[] = {
    "A",         "B",        "C",          "D",           "E",         "F",          "G",
    "H",         "I",        "J",          "K",           "L",         "M",          "N",
    "O",         "P",        "Q",          "R",           "S",         "T",          "U",
    "V",         "W",        "X",          "Y",           "Z",         "0",          "1",
    "2",         "3",        "4",          "5",           "6",         "7",          "8",
    "9",         ",",        ".",          "/",           ";",         "Space",      "Tab",
    "Backspace", "CapsLock", "Left Shift", "Right Shift", "Left Ctrl", "Right Ctrl", "Left Alt",
    "Right Alt", NULL};
const char *const rp_mouse_words[] = {"left",    "middle",   "right",      "back",
                                      "forward", "wheel up", "wheel down", NULL};
const char *const rp_pad_words[] = {"A",     "B",        "X",          "Y",          "Back",
                                    "Guide", "Start",    "LS",         "RS",         "LB",
                                    "RB",    "D-pad up", "D-pad down", "D-pad left", "D-pad right",
                                    "LT",    "RT",       "RS left",    "RS right",   NULL};
_Static_assert(RP_COUNT(rp_mouse_words) == RP_MOUSE_INPUTS + 1, "a word for each");
_Static_assert(RP_COUNT(rp_pad_words) == RP_PAD_INPUTS + 1, "a word for each");

static const rp_field binding_fields[] = {
    RP_EXTENDS,
    RP_TEXT(rp_binding_def, label, .help = "For the screen. With none, it is not listed."),
    RP_ARRAY(rp_binding_def, keys, RP_FIELD_ENUM, .words = rp_key_words,
             .help = "By their places on a US keyboard."),
    RP_ARRAY(rp_binding_def, mouse, RP_FIELD_ENUM, .words = rp_mouse_words,
             .help = "Its buttons and wheel."),
    RP_ARRAY(rp_binding_def, pad, RP_FIELD_ENUM, .words = rp_pad_words,
             .help =
                 "As on an Xbox pad. LS and RS are the sticks' clicks; \"RS left\" is a flick."),
};
const rp_table rp_binding_table = RP_TABLE(rp_binding_def, binding_fields, "binding",
                                           "What presses the game's button of its name.");
