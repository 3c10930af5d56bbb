// What a character's model gives the core.
#pragma once

#include "game.h"
#include "library.h"

// Replaces its model with what its `skeleton` and `animations` make of it, or on a fault with NULL.
void rp_figure_adapt(rp_bundle *bundle, rp_character *character, const rp_definition *definition);
// Fits boxes to the model's skin, and applies the character's own over them.
rp_figure rp_figure_make(rp_bundle *bundle, const rp_character *character,
                         const rp_definition *definition);
// The joint of that name; or RP_NO_JOINT, and a fault at `key`.
int rp_figure_joint(rp_bundle *bundle, const rp_figure *figure, const rp_definition *definition,
                    const char *key, const char *name);
// Reports each joint, part and shape that a look names and its character lacks.
void rp_look_check(rp_bundle *bundle, const rp_character *character,
                   const rp_definition *definition);
// Likewise reports those that its IK names.
rp_ik_joints rp_ik_find_joints(rp_bundle *bundle, const rp_character *character,
                               const rp_definition *definition);
// Once the rules are made: reports each tag that a look waits for and nothing gives.
void rp_look_check_tags(rp_bundle *bundle, const rp_rules *rules, const rp_look *look,
                        const rp_definition *definition);
// As rp_model_fit_boxes, but once for as long as the model is on the bundle's shelf.
int rp_bundle_fit_boxes(rp_bundle *bundle, const rp_model *model, int *joints, rp_box *boxes);
