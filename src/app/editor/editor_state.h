// The inside of the frame.
#pragma once

#include "editor.h"
#include "files.h"
#include "growing.h"
#include "progress.h"
#include "show/show.h"

#include <pthread.h>
#include <stdatomic.h>

enum { RP_QUESTION_SIZE = 4096 };

// What is known of a document's file.
typedef struct rp_open_file {
    struct rp_open_file *next;
    rp_document *document;
    uint64_t saved, drafted, kept; // revisions: on disk, laid over it, and kept for recovery
    uint64_t stamp, contents;      // of the file on disk; both are 0 if there is none
    uint64_t blank;   // the revision at which it was no file, if nobody else has written one since
    bool made_folder; // saving it did
    bool is_damaged;  // on disk, so it may not be written over
    bool is_disputed; // it has changed both there and here, and the user must choose
} rp_open_file;

typedef struct rp_listed_fault {
    const char *file, *key, *cause;
    bool harmless;
    rp_entry *entry; // as near as its key leads, or NULL
} rp_listed_fault;

// Loads one scene at a time on a thread of its own, as `check` would, which also bakes it.
typedef struct rp_checker {
    json_t *pending; // the names of scenes; the empty one stands for the game's tests
    json_t *found;   // by those names, the faults as checking.h keeps them
    int done;        // since nothing was pending
    bool rebakes;    // the next load of the edited scene ignores the cache
    bool is_running;
    pthread_t thread;
    atomic_bool has_ended;
    atomic_int step;      // that the thread has reached
    rp_bake_step shown;   // as it was when last polled
    struct rp_check_job { // the thread's alone while it runs
        char scene[RP_PATH_SIZE];
        bool is_edited, rebakes;
        json_t *faults;
        rp_shelf shelf;
        rp_game *game;
        rp_stage *stage;
    } job;
    // Of the edited scene, as it was last baked. Either may be NULL.
    rp_navmesh *navmesh;
    rp_octree *octree;
} rp_checker;

typedef struct rp_asked {
    struct rp_asked *next;
    rp_question question;
    char text[RP_QUESTION_SIZE], typed[RP_PATH_SIZE];
    bool has_begun;
} rp_asked;

typedef struct rp_editor_state {
    rp_shelf shelf;
    char folder[RP_PATH_SIZE];   // the game's, in full
    char recovery[RP_PATH_SIZE]; // the file, or empty
    char scene[RP_PATH_SIZE];    // that `setup.scene` names
    char dropped[RP_PATH_SIZE];  // the file that the user is being asked about
    int dropped_kind;
    const char *record;
    bool owns_recovery;   // that file is this editor's to replace or remove
    bool offers_recovery; // it holds older work, which the user has been asked about
    rp_open_file *files;
    json_t *assets;  // by suffixes
    uint64_t others; // a stamp of the files that only the checker reads
    RP_GROWING(rp_upload) uploads;
    rp_checker checker;
    rp_arena fault_memory;
    RP_LIST(rp_listed_fault) faults;

    rp_workspaces tabs;
    void *workspaces[RP_MAX_WORKSPACES]; // the state of each
    int current;
    rp_asked *questions;
    bool shows_faults;
    float faults_height;
    rp_gui_scroll fault_scroll;
    char status[512], title[512];

    double now, said_at, edited_at, looked_at; // seconds
    uint64_t seen;                             // the sum of all revisions, when last polled
    bool is_stale, has_quit, wants_play, plays_from_here;
} rp_editor_state;

// frame.c
void rp_editor_describe(void *context);
void rp_editor_ask_to_quit(rp_editor *editor);
// Shows only a bar, at once, for work that holds up the editor. `context` is the editor.
void rp_editor_show_progress(float share, const char *step, void *context);
// questions.c
void rp_editor_describe_question(rp_editor *editor);
// faults.c
void rp_editor_list_faults(rp_editor *editor);
void rp_editor_describe_faults(rp_editor *editor, rp_rect area);

// saving.c
// Lays edits over the search path, and loads the game again if they are to it. Printing a scene
// takes a while, so those wait unless `all` is set.
void rp_editor_publish(rp_editor *editor, bool all);
// Reloads files that have changed outside, as one step, or asks. `thorough` reads even those whose
// stamps, which count whole seconds, are the same.
void rp_editor_look_outside(rp_editor *editor, bool thorough);
// Makes one step of the data files among some that have just been written, an array of paths. Any
// that was there before must be open already.
void rp_editor_adopt(rp_editor *editor, const char *step, const json_t *paths);
// Asks which side to take.
void rp_editor_dispute(rp_editor *editor, rp_open_file *file);
rp_open_file *rp_editor_find_file(const rp_editor *editor, const rp_document *document);
// recovery.c
void rp_editor_keep_work(rp_editor *editor);
void rp_editor_offer_recovery(rp_editor *editor);
void rp_editor_forget_work(rp_editor *editor);

// loading.c
bool rp_editor_load(rp_editor *editor, rp_error *error);
// Loads again if some file has changed on disk.
void rp_editor_freshen(rp_editor *editor);
void rp_editor_forget_assets(rp_editor *editor);
void rp_editor_unload(rp_editor *editor);

// checker.c
// Has the edited scene checked and baked, and with `all` the rest of the game after it.
void rp_editor_check(rp_editor *editor, bool all);
// Takes in what is done, and starts on what is next. With `wait` it starts nothing, and leaves the
// thread idle. True if there is something new to show.
bool rp_checker_poll(rp_editor *editor, bool wait);
void rp_checker_close(rp_checker *checker);

// playing.c
void rp_editor_play(rp_editor *editor);
// dropping.c
void rp_editor_import(rp_editor *editor, const char *file);
void rp_editor_describe_import(rp_editor *editor);
