// The inside of a run, for this folder and for what drives a run in its own way: matches, replays
// and trials.
#pragma once

#include "files.h"
#include "order_list.h"
#include "recording/recording.h"
#include "run/progress_state.h"
#include "run/room.h"
#include "run_scripts.h"

#include <pthread.h>
#include <stdatomic.h>

// One fight, from its start to a restart.
typedef struct rp_round {
    rp_world *world;
    const rp_level *level;
    bool outgrew_level; // it is fought on an endless floor instead
    int capacity;       // of the world
    rp_actor_id *cast;  // who began it
    int cast_count;
    rp_actor_id player;
    rp_actor_id seats[RP_MAX_PLAYERS]; // every player, in netplay
    const rp_netplay *netplay;         // while `world` is its guess
    char prompt[RP_PROMPT_SIZE];       // a guest's, from the host's scripts
    int team;                          // the player's
    bool has_enemies;                  // as it began; with none, there is nothing to win
    rp_outcome outcome;
    rp_physics *physics;   // made when first asked for, so never by a replay
    rp_scripts *scripts;   // likewise
    bool has_scripts;      // they have been asked for, though they may have failed
    rp_order_list orders;  // of the last tick
    rp_order_list opening; // for the next: what was kept, and then the scripts'
    rp_view *views;        // made when first asked for
    int view_count;        // or -1 while they are out of date
} rp_round;

// What was last read from disk. It is what is in play, unless it has faults.
typedef struct rp_watch {
    rp_game *failed_game; // these two are kept for the files that they watch
    rp_stage *failed_stage;
    rp_error fault;
    bool started;
    double loaded_at, polled_at; // seconds
    bool settled;                // stamps alone now show every change
    double glanced_at;
    bool is_in_doubt; // a glance has found a change
    int edits;
} rp_watch;

// A change of scene.
typedef struct rp_travel_state {
    enum { RP_TRAVEL_NONE, RP_TRAVEL_ASKED, RP_TRAVEL_LOADING } phase;
    char to[RP_PATH_SIZE], arrive[RP_PATH_SIZE];
    bool is_afresh; // nothing of the player carries over
    bool is_return; // to a checkpoint, as `heir` unless that is empty
    char heir[RP_PATH_SIZE];
    pthread_t thread;
    bool has_thread;
    atomic_bool is_loaded; // until then, the next three are the thread's
    rp_shelf shelves[2];
    rp_stage *stage;
    rp_error error;
    char hero[RP_PATH_SIZE]; // the setup's, since the last arrival
    const char *first_hero;  // and before any
    int arrivals;
} rp_travel_state;

// Who hears from the scripts.
typedef struct rp_scripting {
    rp_request_fn *screen;
    void (*report)(const char *fault, void *context); // NULL makes notices
    void *context;
    rp_request_fn *relay; // also hears what is for a screen, while a match is hosted
    void *match;
} rp_scripting;

struct rp_run {
    rp_run_def def;
    rp_shelf shelf;
    rp_game *game;
    rp_stage *stage;
    rp_stage *trial_stage; // of the last scenario that had one
    rp_round round;
    uint64_t restarts;
    char entered[256]; // the setup's scene, after rp_run_enter
    rp_room *room;     // NULL unless it is a training room
    rp_watch watch;
    rp_travel_state travel;
    rp_progress progress;
    rp_scripting scripting;
    rp_recorder recorder;
    rp_error notice;
    bool has_notice;
};

// A run with its game, and as yet no scene or world.
rp_run *rp_run_load(const rp_run_def *def, rp_error *error);
// Makes a world on this content with the run's seed and threads.
rp_world *rp_run_make_world(const rp_run *run, const rp_game *game, const rp_stage *stage,
                            const rp_level *level, int capacity, rp_error *error);
// Makes a world and fills it from the scene. The run's own round is left alone.
bool rp_round_begin(rp_run *run, rp_round *round, rp_error *error);
void rp_round_end(rp_round *round);
// Room for arrows, and for those whom scripts bring.
int rp_stage_spare_actors(const rp_stage *stage);
// Replaces the round with a new one, and leaves the progress alone. A failure is a notice.
bool rp_run_begin_again(rp_run *run);

// scripting.c
// What the next tick must be given. They last until the next call.
rp_orders rp_run_script_orders(rp_run *run);
// After each tick that is final.
void rp_run_scripts_react(rp_run *run);
// After the world has moved to new content.
void rp_run_scripts_follow(rp_run *run);
// party.c: adds the setup's party, if it has one, to a round that has been filled.
bool rp_round_seat_party(const rp_run *run, rp_round *round, rp_error *error);

// The scene to play: the setup's, or else the game's.
const char *rp_run_scene_name(const rp_run *run, const rp_game *game);
// Whether the setup's hero, if it has one, is in the game.
bool rp_run_check_hero(const rp_run *run, const rp_game *game, rp_error *error);
// Ticks the world and records it.
void rp_run_apply(rp_run *run, const rp_input *input);
// Asks to travel if the last tick took the player into an exit.
void rp_run_notice_exits(rp_run *run);
// Begins a scene afresh, and takes it over. If it fails, the stage is still the caller's.
bool rp_run_begin_stage(rp_run *run, rp_stage *stage, rp_error *error);
// Travels to the checkpoint's scene, whether or not the player lives. A NULL `hero` is the scene's.
void rp_run_return(rp_run *run, const char *scene, const char *hero);
// Puts an actor on a node, facing as that does.
rp_order rp_order_to_spot(rp_actor_id actor, const rp_placement *spot);
// Moves a change of scene on. True if it has arrived.
bool rp_run_poll_travel(rp_run *run);
// Waits for the load, if there is one, and throws it away.
void rp_run_end_travel(rp_run *run);

void rp_run_notify(rp_run *run, const char *text);

// props.c
bool rp_props_exist(const rp_stage *stage, const rp_world *world);
rp_physics *rp_props_create(const rp_game *game, const rp_stage *stage, const rp_world *world,
                            rp_error *error);
// Lets the program's own code push them, and steps them. NULL gives no orders.
rp_orders rp_props_step(rp_physics *physics, const rp_game *game, const rp_world *world);

// record.c
rp_in_play rp_run_in_play(const rp_run *run);
// Starts its recorder. `path` must outlive that.
bool rp_run_record(rp_run *run, const char *path, rp_error *error);
// Call these on either side of each tick. If the recorder gives up, the run has a notice.
void rp_run_record_before(rp_run *run);
void rp_run_record_after(rp_run *run, const rp_input *input);
// False if the recorder ever gave up.
bool rp_run_end_recording(rp_run *run, rp_error *error);
rp_fingerprint rp_run_fingerprint(const rp_run *run);
