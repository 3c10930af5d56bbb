// The editor's frame, and all that it offers a workspace. Everything is an edit to a document:
// the frame undoes, saves and recovers those, and loads the game again from them before each pass.
#pragma once

#include "document.h"
#include "entries.h"
#include "json_values.h"
#include "run.h"
#include "ui/gui.h"

#include <riposte/fields.h>

typedef struct rp_editor rp_editor;

// A tab. Only the one on show is run. To add one, give it a row in tabs/workspaces.c.
typedef struct rp_workspace {
    const char *name;
    size_t size; // of its state, which starts zeroed
    // Describes it, in every pass of the gui.
    void (*run)(rp_editor *editor, void *state, rp_rect area);

    // The rest may be NULL.
    void (*open)(rp_editor *editor, void *state); // before a scene is chosen
    void (*close)(void *state);
    // Goes to a value of some file, such as one with a fault. False if that is not its business.
    bool (*reveal)(void *state, rp_entry *entry);
    // Just before playing: changes how that begins, and then the run itself.
    void (*set_up_play)(rp_editor *editor, void *state, rp_setup *setup);
    void (*begin_play)(void *state, rp_run *run);
} rp_workspace;

enum { RP_MAX_WORKSPACES = 8 };

typedef struct rp_workspaces {
    const rp_workspace *const *items;
    int count;
} rp_workspaces;

// For workspaces to read.
struct rp_editor {
    rp_gui gui;
    rp_project *project;
    rp_setup setup; // its `game` and `assets`, and the `scene` that is being edited
    // As the edits have it, faults and all; it has no rules unless it is sound. It is replaced only
    // between passes, and then `loads` changes: keep names from pass to pass, not pointers.
    rp_game *game;
    rp_game *sound; // the last that had rules, so that a fault blanks no preview; or NULL
    int loads;
    // The models that have been asked for. They last until one changes on disk, and `library_loads`
    // with it.
    rp_bundle *library;
    int library_loads;
    rp_window *window;      // both are NULL in an editor that is never drawn
    rp_renderer *renderer;  // list models with it only while `gui.drawing`
    struct rp_audio *audio; // NULL until a preview opens it; the frame closes it
    rp_rect menu_bar;       // what is left of it, for rp_gui_menu
    struct rp_editor_state *state;
};

typedef struct rp_editor_def {
    rp_setup setup;     // its texts must outlive the editor
    rp_workspaces tabs; // at least one
    rp_window *window;  // these two may be NULL
    rp_canvas *canvas;
    const char *recovery; // the folder to keep unsaved work in, or NULL for none
    const char *record;   // a file that each play is recorded to, or NULL
} rp_editor_def;

// Sets the search path.
rp_editor *rp_editor_open(const rp_editor_def *def, rp_error *error);
// Accepts NULL. Unsaved work stays to be recovered, unless the user has given it up.
void rp_editor_close(rp_editor *editor);
void rp_editor_handle(rp_editor *editor, const SDL_Event *event);
// Looks after files and baking, by a steady clock. True if the picture is out of date.
bool rp_editor_poll(rp_editor *editor, double seconds);
bool rp_editor_draw(rp_editor *editor, float seconds, rp_error *error);
bool rp_editor_has_quit(const rp_editor *editor);
// Brings a workspace forward, and returns its state. NULL if there is none of that name.
void *rp_editor_show(rp_editor *editor, const char *workspace);

// Begins an undo step; call it before every edit. Those of one drag become one step.
void rp_editor_step(rp_editor *editor, const char *name);
// Asks for another picture soon, as a preview that is playing must in each.
void rp_editor_animate(rp_editor *editor);
// A line in the status bar.
void rp_editor_say(rp_editor *editor, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

typedef struct rp_question {
    const char *text;
    const char *answers[3]; // Enter gives the first, and Esc the last
    const char *typed;      // what a field to type in starts with, or NULL for no field
    void (*answered)(rp_editor *editor, int answer, const char *typed, void *context); // or NULL
    void *context;
} rp_question;

// Covers all else until it is answered. It copies `text` and `typed`.
void rp_editor_ask(rp_editor *editor, const rp_question *question);
// One that only needs to be read.
void rp_editor_tell(rp_editor *editor, const char *text);

// A file's document, or NULL if there is no such file. Saving writes to the game's folder, so an
// edit to a stock file would make a copy of it there.
rp_document *rp_editor_file(rp_editor *editor, const char *path);
// That, or else an empty data file, which reaches the disk once something is saved in it.
rp_document *rp_editor_need_file(rp_editor *editor, const char *path);
bool rp_editor_is_unsaved(const rp_editor *editor, const rp_document *document);
// False, and the user has been told why, if any file is left unsaved.
bool rp_editor_save(rp_editor *editor);

// The cause of a fault in this very value, or with `within` anywhere in it. Otherwise NULL.
const char *rp_editor_fault(const rp_editor *editor, const rp_entry *entry, bool within);
// Waits until the faults of every edit so far are known.
void rp_editor_finish_checks(rp_editor *editor);
// Goes to whichever workspace shows it. False if none does.
bool rp_editor_reveal(rp_editor *editor, rp_entry *entry);

// NULL if it does not load.
const rp_model *rp_editor_model(rp_editor *editor, const char *path);
// Of a model of the library or of the game. NULL for NULL, and in an editor that is never drawn.
const rp_visual *rp_editor_visual(rp_editor *editor, const rp_model *model);
// The files on the search path that end in one of some suffixes, parted by spaces: ".glb .gltf".
// An array of texts, which lasts until the next pass.
const json_t *rp_editor_assets(rp_editor *editor, const char *suffixes);

// Scenes go by the NAME of their scenes/NAME.json.

bool rp_is_scene_file(const char *path);
// Of the game's own, as an array to be freed.
json_t *rp_editor_scenes(rp_editor *editor);
// Makes it the one that is being edited. NULL is none.
void rp_editor_choose_scene(rp_editor *editor, const char *name);
// Adds an empty one and chooses it, or tells the user why not.
void rp_editor_add_scene(rp_editor *editor, const char *name);
// The top object of the edited scene's file, or NULL.
rp_entry *rp_editor_scene_root(rp_editor *editor);

typedef struct rp_scene_bake {
    const rp_navmesh *navmesh; // either may be NULL
    const rp_octree *octree;
    bool is_running; // so newer ones may be on their way
} rp_scene_bake;

// The edited scene as it was last baked. It lasts until the next pass.
rp_scene_bake rp_editor_baked(const rp_editor *editor);
// Bakes it in the background, whatever the cache holds.
void rp_editor_rebake(rp_editor *editor);
