#include "tables.h"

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
    RP_VECTOR(rp_look, dye, RP_GLOW,
              .help = "For materials named \"dye\". By default, a colour for its team."),
    RP_TEXT(rp_look, surface, .help = "What blows land on, for feedback: \"armour\", say."),
    RP_TEXTS(rp_look, trails, .help = "Shapes that leave a trail while they strike."),
    RP_VECTOR(rp_look, trail_color, RP_GLOW, .fallback = {0.9f, 0.95f, 1.1f},
              .help = "Their light."),
};
const rp_table rp_look_table =
    RP_TABLE(rp_look, look_fields, "look", "How a character is shown. It changes no outcome.");

static const rp_field trail_fields[] = {
    RP_VECTOR(rp_trail_def, color, RP_GLOW, .fallback = {1, 1, 1}, .help = "Its light."),
    RP_INT(rp_trail_def, ticks, RP_TICKS(1, 600), .required = true,
           .help = "For so long, the weapon leaves it whether or not it is striking."),
};
static const rp_table trail_table =
    RP_TABLE(rp_trail_def, trail_fields, "trail", "A change to the actor's weapon trail.");

static const rp_field screen_fields[] = {
    RP_VECTOR(rp_screen_def, color, RP_SHARE, .unit = "sRGB", .help = "Of the edges."),
    RP_FLOAT(rp_screen_def, edge, RP_SHARE, .help = "How much of that colour they take."),
    RP_FLOAT(rp_screen_def, desaturate, RP_SHARE, .help = "1 is grey."),
    RP_FLOAT(rp_screen_def, blur, RP_SHARE, .help = "A smear from the middle outward."),
    RP_FLOAT(rp_screen_def, ticks, RP_TICKS(1, 600), .required = true, .help = "To die away."),
};
static const rp_table screen_table =
    RP_TABLE(rp_screen_def, screen_fields, "screen effect", "A change to the whole picture.");

static const rp_field mark_fields[] = {
    RP_EMBED(rp_mark_def, decal, rp_decal_table),
    RP_FLOAT(rp_mark_def, ticks, RP_TICKS(1, 216000), .fallback = {1200}, .help = "Its life."),
};
static const rp_table mark_table =
    RP_TABLE(rp_mark_def, mark_fields, "mark", "A decal on the wall or floor beside an event.");

static const rp_field number_fields[] = {
    RP_VECTOR(rp_number_def, color, RP_SHARE, .unit = "sRGB", .fallback = {1, 1, 1},
              .help = "Of the digits."),
    RP_FLOAT(rp_number_def, size, .min = 1, .max = 200, .required = true,
             .unit = "pixels on a screen 720 high", .help = "Of several rows, the largest shows."),
};
static const rp_table number_table =
    RP_TABLE(rp_number_def, number_fields, "number", "The damage, rising from where it was done.");

static const rp_field feedback_fields[] = {
    RP_EXTENDS,
    RP_ENUM(rp_feedback_def, on, RP_WORDS("cue", "hit", "wall", "win", "lose", "menu"),
            .help = "The kind of event."),
    RP_TEXTS(rp_feedback_def, cue,
             .help = "The cue of the action or hit rule: any of these, and none that is \"!name\". "
                     "\"none\" stands for no cue."),
    RP_TEXTS(rp_feedback_def, blow, .help = "Likewise, the hit's own cue."),
    RP_TEXTS(
        rp_feedback_def, surface,
        .help =
            "Likewise, the victim's surface, a wall's material, or for a cue the actor's surface."),
    RP_TEXTS(rp_feedback_def, ground, .help = "Likewise, the material under a cue."),
    RP_ENUM(rp_feedback_def, player, RP_WORDS("any", "actor", "victim"),
            .help = "What the player must be in the event."),
    RP_VECTOR(rp_feedback_def, at, RP_METRES(-100, 100),
              .help = "From the event's point, in the actor's space. A cue's point is the feet."),
    RP_ARRAY(rp_feedback_def, sounds, RP_FIELD_PATH, .help = "Variants, of which one plays."),
    RP_FLOAT(rp_feedback_def, volume, RP_SHARE, .fallback = {1}, .help = "Of the sound."),
    RP_INT(rp_feedback_def, voices, .min = 1, .max = 32, .fallback = {6},
           .help = "How many of its sounds play at once. The oldest gives way."),
    RP_FLOAT(rp_feedback_def, pitch, .min = 0.25, .max = 4, .fallback = {1},
             .help = "Its speed: 2 is an octave up."),
    RP_OBJECTS(rp_feedback_def, particles, rp_burst_table, .help = "All are thrown."),
    RP_VECTOR(rp_feedback_def, flash, RP_GLOW, .help = "Light on the victim, or else the actor."),
    RP_FLOAT(rp_feedback_def, shake, RP_SHARE, .help = "Of the camera; less from afar."),
    RP_FLOAT(rp_feedback_def, rumble, RP_SHARE,
             .help = "Of the gamepad, if the player is involved."),
    RP_OBJECT(rp_feedback_def, trail, trail_table, .help = "On the actor's weapon."),
    RP_OBJECT(rp_feedback_def, screen, screen_table, .help = "If the player is involved."),
    RP_OBJECT(rp_feedback_def, mark, mark_table, .help = "On the world."),
    RP_OBJECT(rp_feedback_def, number, number_table, .help = "If damage was done."),
};
const rp_table rp_feedback_table = RP_TABLE(rp_feedback_def, feedback_fields, "feedback",
                                            "How an event is felt. Every row that matches plays.");

static const rp_field gauge_fields[] = {
    RP_EXTENDS,
    RP_ENUM(rp_gauge_def, kind, RP_WORDS("bar", "count", "hidden"), .help = "How it is shown."),
    RP_TEXT(rp_gauge_def, label, .help = "Beside a count. By default, the stat's name."),
    RP_VECTOR(rp_gauge_def, color, RP_SHARE, .unit = "sRGB", .fallback = {0.8f, 0.8f, 0.8f},
              .help = "Of the bar or the count's badge."),
    RP_INT(rp_gauge_def, order, .min = -1000, .max = 1000, .fallback = {100},
           .help = "The least comes first. Of equals, `health` does, and then the rest by name."),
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
    "Right Alt", "Up",       "Down",       "Left",        "Right",     NULL};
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
