// What all rules are written in: formulas, actions, and the links and hit rules that run them.
#pragma once

#include "math.h"

typedef RP_LIST(const char *) rp_names;

// Arithmetic over the actor, the `other` and the `hit`, as text: "20 + 2 * other.burning".
typedef const char *rp_formula;
// Formulas that must all be true, that is, not zero. An empty list holds.
typedef rp_names rp_condition;

typedef struct rp_amount_def {
    const char *name;
    rp_formula value;
} rp_amount_def;
typedef RP_LIST(rp_amount_def) rp_amounts;

typedef struct rp_alias_def {
    const char *name;
    const char *value;
} rp_alias_def;
typedef RP_LIST(rp_alias_def) rp_aliases;

typedef enum rp_lock { RP_LOCK_KEEP, RP_LOCK_ON, RP_LOCK_OFF, RP_LOCK_LEFT, RP_LOCK_RIGHT } rp_lock;

typedef struct rp_spawn_def {
    const char *character; // joins its maker's team
    rp_vec3 at;            // in its maker's space
    rp_vec3 velocity;      // metres a second, likewise
    float aim;             // degrees by which the velocity may bend to reach the maker's target
    rp_formula lead;       // the share of that target's travel meanwhile that it allows for
    bool sighted;          // the velocity is turned by its maker's look and pitch, not its facing
} rp_spawn_def;

// What happens to one actor when a window opens, a link fires or a hit rule matches.
typedef struct rp_action_def {
    rp_amounts change; // added to stats
    rp_names remove;   // effects
    rp_names give;     // effects
    const char *cue;   // an event for sound and effects
    rp_vec3 launch;    // a new velocity in metres a second; +Z is ahead, or toward the attacker
    rp_spawn_def spawn;
    rp_lock lock;
    const char *go;  // the move or slot to start
    const char *via; // a transition move to play first
    float blend;     // ticks, in place of the move's own
    const char *signal;
    bool vanish; // removes the actor
} rp_action_def;

// Of the links that answer a signal, the first whose condition holds and whose move can start
// fires.
typedef struct rp_link_def {
    const char *on; // NULL is tried on every tick
    rp_condition when;
    rp_action_def action;
    rp_action_def other; // if both start moves, they are a pair
} rp_link_def;
typedef RP_LIST(rp_link_def) rp_links;

// The victim's first matching rule decides a hit, on the state before any of the tick's hits.
typedef struct rp_hit_rule_def {
    rp_condition when;
    bool miss;       // the blow passes through, and may still land later
    rp_formula take; // the share of the damage; NULL is 1
    rp_formula stop; // in place of the hit's
    rp_formula push; // likewise
    rp_action_def action;
    rp_action_def other; // for the attacker
} rp_hit_rule_def;
typedef RP_LIST(rp_hit_rule_def) rp_hit_rules;
