// Brings a downloaded file into a game: a character, clips, a weapon, bone boxes, a prop or a
// level.
#pragma once

#include <jansson.h>
#include <riposte/base.h>

typedef enum rp_import_kind {
    RP_IMPORT_AUTO,
    RP_IMPORT_CHARACTER,
    RP_IMPORT_CLIPS,
    RP_IMPORT_WEAPON,
    RP_IMPORT_SHIELD,
    RP_IMPORT_BOXES,
    RP_IMPORT_PROP,
    RP_IMPORT_LEVEL,
    RP_IMPORT_KINDS,
} rp_import_kind;

// What the command line calls each: "auto", "character".
extern const char *const rp_import_kind_names[RP_IMPORT_KINDS];

// Files and folders are named as the system names them.
typedef struct rp_import_def {
    const char *file; // or a folder with one for each clip
    const char *into; // the game's folder
    // Of what it makes or, for clips, boxes and a weapon, of the character that gets them.
    // NULL selects the file's.
    const char *name;
    rp_import_kind kind;
    const char *top;    // as rp_model_pack takes it
    const char *weapon; // a file for the character's right hand, or "none"
    const char *part;   // the one node to take from a weapon's file
    const char *boxes;  // a file of bone boxes
    const char *pose;   // the clip in which those were exported; NULL selects the bind pose
    double at;          // seconds into it
    double height;      // metres; 0 has it guessed
    bool no_sheet;      // drawing one opens a window of its own
    void (*progress)(float share, const char *step, void *context);
    void *context;
} rp_import_def;

// If it fails, the game is as it was. Otherwise `account` gets an object, to json_decref: `kind`,
// `name`, `files` (the paths that it wrote) and `decisions` (each a `topic` and a `text`).
// It leaves the game mounted with no further assets, and takes away any draft of those files.
bool rp_import(const rp_import_def *def, json_t **account, rp_error *error);
