// A fighter and an opponent on an endless floor, under the rules of the editor's last sound game.
#pragma once

#include "vocabulary.h"

enum { RP_SPARRING_ACTORS = 6 }; // with what they shoot

typedef struct rp_sparring_def {
    int character, stance; // the second is an effect to give it, or RP_NO_NAME
    int opponent;          // a character, or RP_NO_NAME
    float distance;        // metres to that, along Z
    uint16_t held;         // by the opponent, from the start
} rp_sparring_def;

// The fighter, the opponent, and then the rest. One that is not there is zeroed.
typedef struct rp_sparring_views {
    rp_view items[RP_SPARRING_ACTORS];
} rp_sparring_views;

// Starts zeroed. Begin it again after each of the editor's loads.
typedef struct rp_sparring {
    rp_world *world; // or NULL; free it with rp_free
    rp_actor_id actors[2];
    rp_sparring_views views;
    float owed; // ticks
} rp_sparring;

// Both stand at rest. False if there is no such character.
bool rp_sparring_begin(rp_sparring *sparring, const rp_game *game, rp_sparring_def def);
// With a NULL command, that one follows its brain. `order` may be NULL.
void rp_sparring_tick(rp_sparring *sparring, const rp_command *fighter, const rp_command *opponent,
                      const rp_order *order);
// True while this picture is owed another tick. `owed` is then the fraction to draw at.
bool rp_sparring_is_due(rp_sparring *sparring);
