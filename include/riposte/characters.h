// Characters: their bodies, shapes and stats, and the effects that change them. See rules.h.
#pragma once

#include "actions.h"
#include "anim.h"
#include "collide.h"

enum {
    RP_MAX_STATS = 26,     // of one character
    RP_MAX_EFFECTS = 12,   // on one actor at once
    RP_MAX_HURTBOXES = 96, // of one character
};

typedef struct rp_stat_def {
    const char *name;
    float max;
    rp_formula start; // NULL is full
    rp_formula regen; // each tick
    int delay;        // ticks after a loss before it regenerates
    rp_formula loss;  // what a hit costs it; NULL is the hit's damage of the same name
    const char *plus; // a variable that is added to `max`, as for levelling up
} rp_stat_def;

typedef struct rp_modifier_def {
    const char *name; // a stat, or "STAT.max"
    float value;      // added
} rp_modifier_def;

// A poison, a cooldown, a stance or a piece of equipment.
typedef struct rp_effect_def {
    const char *name;
    int ticks;        // 0 lasts until removed
    const char *slot; // it replaces any effect in the same slot
    rp_names tags;    // "!name" takes one away
    RP_LIST(rp_modifier_def) modify;
    rp_aliases set;        // slot to move, over the character's
    rp_aliases clips;      // likewise; a clip that the model lacks falls back on the character's
    rp_links links;        // before the character's
    rp_hit_rules when_hit; // likewise
    int every;             // ticks between runs of `action`; 0 never runs it
    rp_action_def action;
} rp_effect_def;

// A segment on a joint. With a radius alone it is a sphere, with a span alone a ray, and with
// both a capsule. `size` makes it a box, and `fan` a sector.
typedef struct rp_shape_def {
    const char *name;
    const char *joint; // NULL is the actor itself
    rp_vec3 at;        // one end, in the joint's space
    rp_vec3 span;      // to the other
    float radius;
    float size[2]; // across the span: along the joint's X and Z, for a span along Y
    float fan;     // degrees through which it is spread, about the joint's Y
} rp_shape_def;

// Some joints, with all below them: a mask, or a part of the body that hit rules can name.
typedef struct rp_region_def {
    const char *name;
    RP_LIST(rp_modifier_def) joints; // each with its weight; a lower joint overrides a higher
} rp_region_def;

typedef struct rp_bulk_def {
    rp_vec3 at;
    float radius;
} rp_bulk_def;

typedef struct rp_body_def {
    float radius;              // 0: nothing stops it, and it cannot be a target, as befits an arrow
    float height;              // 0 selects 1.8
    float step;                // 0 selects 0.35
    float slope;               // degrees; 0 selects 45
    float mass;                // kilograms; 0 selects 80
    RP_LIST(rp_bulk_def) more; // further upright capsules, for a long body
} rp_body_def;

typedef struct rp_hurtbox {
    int joint;
    rp_box box; // in the joint's space
} rp_hurtbox;

// What a character's model gives the core. The rig and clips must outlive the rules.
typedef struct rp_figure {
    const char *name; // of its file, for messages
    const rp_rig *rig;
    RP_LIST(const rp_clip *) clips;
    RP_LIST(rp_hurtbox) hurtboxes;
} rp_figure;

typedef struct rp_character_def {
    const char *name;
    rp_figure figure; // optional
    float scale;      // 0 selects 1
    rp_body_def body;
    RP_LIST(rp_vec3) lock_points; // none: one, at the chest
    RP_LIST(rp_stat_def) stats;
    RP_LIST(rp_shape_def) shapes;
    RP_LIST(rp_region_def) regions;
    rp_aliases clips; // the name that moves use, to the model's; "*": "sword_*" renames all
    rp_aliases set;   // slot to move; "" leaves a slot empty, so that links to it never fire
    rp_links links;
    rp_hit_rules when_hit;
    rp_names effects;  // that it starts with
    const char *start; // its first move, and the next after any that ends; NULL selects "ready"
    const char *brain;
    // Names that its rules use though the game may never supply them, as a template's do: a tag,
    // "hit.TRAIT" or "on.SIGNAL". Any other unknown name is a fault.
    rp_names mentions;
    float sight; // metres within which it finds a target; 0 selects 20
} rp_character_def;
