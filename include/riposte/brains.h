// Brains: behaviour trees that play a character with a stick and buttons. See rules.h.
#pragma once

#include "actions.h"

typedef enum rp_destination {
    RP_TO_TARGET,
    RP_TO_MEMORY, // where it last saw or heard an enemy
    RP_TO_ROUTE,  // the next point of its route
    RP_TO_POST,   // where it began
} rp_destination;

typedef struct rp_choice_def rp_choice_def;
typedef RP_LIST(rp_choice_def) rp_choices;

// A node of a behaviour tree. A leaf does something for a while, with a player's stick and buttons;
// any other holds choices.
struct rp_choice_def {
    const char *name;
    rp_condition when;
    rp_formula score; // its odds against the others that hold; NULL is 1
    bool urgent;      // it may cut another choice short, with its score as the chance
    float stick[2];   // to the left of the target, and toward it
    rp_names hold;    // buttons
    rp_names press;   // buttons, one after another
    int every;        // ticks between those presses; 0 selects 12
    rp_formula ticks; // how long it lasts; NULL is long enough for the presses
    rp_condition until;
    int hook;          // if not 0, passed to the game's own `think` hook
    rp_destination to; // what the stick's "toward" means; a leaf ends as it gets to a place
    float scatter;     // metres by which a memory or a post is moved, at random
    bool turn;         // it needs one of the turns on its target

    rp_choices first;    // the first that can start, with its score as the chance
    rp_choices choices;  // failing those, one by its odds
    rp_choices sequence; // or else each in order, until one cannot start
    const char *use;     // or else the choices of this brain
};

typedef struct rp_brain_def {
    const char *name;
    rp_choices first, choices, sequence; // as in a choice
    rp_choices links;    // how it crosses the navmesh's links of the kind that each is named for
    rp_formula reaction; // ticks that it takes to notice an enemy, or a blow; NULL is 6
    rp_formula cone;     // degrees, from edge to edge, in which it notices an enemy; NULL is 360
    rp_formula hearing;  // metres within which it hears the other; NULL is 0
    rp_formula turns;    // how many may have a turn on its target, itself included; NULL is 1
} rp_brain_def;
