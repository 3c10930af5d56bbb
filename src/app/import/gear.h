// Weapons and shields: what a rigid model is, where it is held, and how it goes into a hand.
#pragma once

#include "importing.h"

typedef enum rp_gear_kind { RP_GEAR_NONE, RP_GEAR_WEAPON, RP_GEAR_SHIELD } rp_gear_kind;

// In its model's space and units.
typedef struct rp_gear {
    rp_gear_kind kind; // as its shape alone suggests
    rp_vec3 grip;
    // From a stock item's axes to its own: a weapon points along Y and cuts along Z, and a shield
    // faces along Z.
    rp_quat turn;
    float length, reach; // end to end, and from the grip to the tip
    float width;         // at its broadest
} rp_gear;

// gear_shape.c

// Of the parts with this name, or with NULL of them all. Its length is 0 if there is nothing.
rp_gear rp_gear_measure(const rp_model *model, const char *part, bool as_shield);
rp_gear_kind rp_gear_named(const char *name);
// The part that is best named for that kind, where a file holds several things; or NULL.
const char *rp_gear_part(const rp_model *model, rp_gear_kind kind);
// By name, or else by shape.
rp_gear_kind rp_gear_in(const rp_import_source *source, const char *part);

// holding.c

// Stages a file of gear. Returns the start of an item, its `model` and any `part`, or NULL.
json_t *rp_gear_stage(rp_importing *job, const rp_import_source *source, rp_gear_kind kind);
// Completes such an item for a body of this height whose own file has `unit` metres to a unit. A
// weapon's shape goes in `blade`.
bool rp_gear_hold(rp_importing *job, json_t *item, rp_gear_kind kind, float height, float unit,
                  rp_shape_def *blade);
json_t *rp_json_shape(const rp_shape_def *shape);
