// A game's own tests, from tests/*.json: who stands where, what they press, and what must follow.
#pragma once

#include "game.h"

#include <riposte/world.h>

// What a number holds when its key is left out. It is below every range.
enum { RP_UNSET = -1000000 };

typedef struct rp_cast_member {
    const char *name;
    const char *character, *brain;
    rp_vec3 position;
    float yaw; // degrees
    int team;
} rp_cast_member;
typedef RP_LIST(rp_cast_member) rp_cast;

// How many events of one sort there must be.
typedef struct rp_count {
    const char *name; // as written: "hit.parry"
    int wanted;

    rp_event_kind kind;
    bool as_victim;
    int subject; // the cue, move, signal or character after the dot, or RP_NO_NAME
} rp_count;

typedef struct rp_scenario_step {
    int at, from, to; // once read, [from, to) is its span however it was written
    const char *who, *other;

    rp_names press, hold, release;
    float stick[2], look, pitch;
    RP_LIST(rp_modifier_def) set;
    rp_names give;
    const char *go;
    rp_vec3 place, impulse;

    rp_condition expect, sometime;
    RP_LIST(rp_count) count;

    // Worked out from the above.
    int actor, other_actor; // places in the cast; the second is RP_NO_NAME in a cast of one
    bool lasts;             // what it holds is not let go as its span ends
    uint16_t pressed, held, released;
    RP_LIST(rp_order) orders; // for the runner to address
} rp_scenario_step;

typedef struct rp_scenario {
    const char *name, *file;
    const char *scene; // NULL is an endless floor
    const char *player;
    rp_cast cast; // with every key filled in; the first is the player
    RP_LIST(rp_scenario_step) steps;
    int ticks, seed;
    bool scripts;     // those of the game and the scene run
    rp_names answers; // to their questions and forms, in turn
} rp_scenario;
typedef RP_LIST(rp_scenario) rp_scenarios;

typedef struct rp_test_file {
    const char *scene, *player;
    rp_cast cast;
    rp_scenarios scenarios;
} rp_test_file;

// Reads every test of a game that has rules. They last as long as the game, and their faults go to
// its bundle: ask rp_bundle_is_sound before running them.
rp_scenarios rp_game_read_tests(rp_game *game);
