// A running game with no window: its data, a scene and a world. Whatever simulates drives this.
#pragma once

#include "in_play.h"

#include <riposte/netplay.h>

// All that decides how a run begins.
typedef struct rp_setup {
    const char *game;  // as rp_game_mount takes it
    rp_names assets;   // likewise
    const char *scene; // NULL selects the game's own
    const char *hero;  // the player's character; NULL keeps the scene's
    bool bot;          // a brain plays for the player, whose commands are ignored
    bool train;        // makes any scene a training room
    // 0 plays the scene as written. Otherwise nobody is the player: this many fight, each with a
    // brain and each a `hero` if there is one, at the scene's spawns if it has as many.
    int fighters;
    uint64_t seed;
    // In netplay: the characters of the players who join the first, where "" is the same as its.
    rp_names party;
    bool versus; // they fight one another, and the scene's other spawns stay away
    int seat;    // which of them is "the player"; 0 is the first
} rp_setup;

// What a change of scene waits for, once that has loaded. rp_run_poll makes both calls.
typedef struct rp_awaited {
    bool (*is_ready)(void *context, const rp_stage *coming);
    void (*drop)(void *context); // the change is called off, and that stage is about to go
    void *context;
} rp_awaited;

typedef struct rp_run_def {
    rp_setup setup;            // its texts must outlive the run
    const char *record;        // a file to record to, as the system names it, or NULL
    const rp_level *level;     // in place of the scene's; it must outlive the run
    const rp_kernels *kernels; // NULL selects the widest
    rp_tasks tasks;
    bool no_shortcuts;  // as in rp_world_def
    unsigned log;       // the RP_LOG_ categories to print on standard error
    rp_awaited awaited; // all zero waits for nothing
} rp_run_def;

typedef struct rp_run rp_run;

// Sets the search path, so a program has one run at a time.
rp_run *rp_run_create(const rp_run_def *def, rp_error *error);
// Ends the recording and frees the run. False if the recording could not be written. Accepts NULL.
bool rp_run_close(rp_run *run, rp_error *error);

// A reload may replace any of the three.
const rp_game *rp_run_game(const rp_run *run);
const rp_stage *rp_run_stage(const rp_run *run);
rp_world *rp_run_world(const rp_run *run);
// What the world collides with, or NULL for an endless floor.
const rp_level *rp_run_level(const rp_run *run);
// The scene's first spawn that is marked as the player, or else its first.
rp_actor_id rp_run_player(const rp_run *run);

// Who began at one of the scene's spawns, or nobody.
rp_actor_id rp_run_spawned(const rp_run *run, int spawn);

// Where a node of the stage is at `fraction` of the last tick. False while it is switched off.
bool rp_run_locate(const rp_run *run, const rp_placement *placement, float fraction,
                   rp_matrix *matrix);

// The props' rigid bodies, or NULL if there are none. A restart or a reload replaces them.
rp_physics *rp_run_physics(rp_run *run);
// The orders that the last tick was given, its props' among them.
rp_orders rp_run_last_orders(const rp_run *run);

// Runs one tick, whose events rp_world_events then gives. `command` is the player's, or NULL.
// If the player respawns, the tick is the first of a new world.
void rp_run_tick(rp_run *run, const rp_command *command, rp_orders orders);
// Runs the ticks that are left of a cutscene, so its outcome is the same as if it were watched.
void rp_run_skip_cutscene(rp_run *run);
// The NAME of each scenes/NAME.json. They last as long as the game.
rp_names rp_run_scenes(rp_run *run);
// Begins another scene. If it fails, the old scene plays on.
bool rp_run_enter(rp_run *run, const char *scene, rp_error *error);
// Begins again, with other luck and nothing kept.
void rp_run_restart(rp_run *run);

// What to show of the last tick. In netplay these are not just the world's events.
rp_news rp_run_news(const rp_run *run);
rp_events rp_run_events(const rp_run *run);

// Every actor, in the order of their slots. Valid until the next tick, restart or reload.
rp_views rp_run_views(rp_run *run);

typedef enum rp_outcome { RP_OUTCOME_OPEN, RP_OUTCOME_WON, RP_OUTCOME_LOST } rp_outcome;

// For the player's team, once it or all its enemies are dead. It then stands until a restart.
// A training room has none, and a scene with an exit cannot be won. One with scripts of its own
// is won when they say so, and lost when the player is dead.
rp_outcome rp_run_outcome(rp_run *run);
// How many of those who began the fight are dead or gone.
int rp_run_deaths(const rp_run *run);

// Asks for another scene, unless one is on its way. rp_run_poll loads it in the background, and
// then changes to it as if it had reloaded; a failure is a notice. The
// player keeps its character, stats and effects. Its death, or a restart, calls the change off.
void rp_run_travel(rp_run *run, const rp_exit *exit);
// The same, but it begins there afresh, as with rp_run_enter, and calls off any other change.
void rp_run_enter_soon(rp_run *run, const char *scene);
bool rp_run_is_travelling(const rp_run *run);
// In place of rp_run_poll: loads on this thread, so the change takes no ticks. True if it arrived.
bool rp_run_await_travel(rp_run *run);

// Replaces that of its def.
void rp_run_wait_for(rp_run *run, rp_awaited awaited);
// How often it has changed scene in that way.
int rp_run_arrivals(const rp_run *run);

// Reloads what has changed on disk, and carries the fight over. Call it every frame with a steady
// clock: it looks four times a second. True if it reloaded; what was read from the old game, stage
// and world is then gone, except for models that have not changed.
bool rp_run_poll(rp_run *run, double seconds);
// How often that has taken in a change to the data or to a script.
int rp_run_edits(const rp_run *run);
// Why the files on disk are not the ones in play, or NULL.
const char *rp_run_fault(const rp_run *run);
// Something else that the user should be told, or NULL. Each is given once.
const char *rp_run_notice(rp_run *run);
